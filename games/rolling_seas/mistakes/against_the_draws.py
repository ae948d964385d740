"""Slips that only the draws reveal. Each is named for the rule that it breaks, and works on any legal sheet."""

from collections.abc import Iterable, Iterator

from games.chance import Chance
from games.errors import OptionError
from games.grid import Square
from games.reading import Score
from games.rolling_seas.battle import Result
from games.rolling_seas.checks.room import has_room, never_used
from games.rolling_seas.edition import Enemy, Kind
from games.rolling_seas.logbook import AMBUSHES_LAID, Logbook
from games.rolling_seas.matching import Demand, Drawing, exact_match, line_of, places
from games.rolling_seas.mistakes.slip import Changes, Slip
from games.rolling_seas.mistakes.spoiling import redrawn, tally_of
from games.rolling_seas.symbols import Symbol
from games.rolling_seas.tally import Dealt
from games.rolling_seas.waters import Area

PLAIN_SHAPES = (Kind.MONSTER, Kind.PERIL, Kind.ROCKS)


def shape_wrong(log: Logbook, score: Score, chance: Chance) -> Slip:
    """No card has just one square, so no skipped card could explain one too few."""
    dealt, area = _shapes(log, chance)[0]
    square = chance.choice(log.waters.squares(area))
    return Slip(f"{dealt} was drawn without its square at {square}.", _signs([square], None))


def shape_off_line(log: Logbook, score: Score, chance: Chance) -> Slip:
    """It is moved well clear of its kind, from a line that is left with room for it."""
    waters, empty = log.waters, never_used(log)
    for dealt, area in _shapes(log, chance):
        card, line = dealt.card, line_of(waters, dealt.card)
        clear = empty & ~line & ~waters.around(log.areas[card.kind] & ~area)
        for elsewhere in chance.shuffled(places(waters, card, clear)):
            old, new, sign = waters.squares(area), waters.squares(elsewhere), Symbol(card.kind.value)
            moved = redrawn(log, old, dict.fromkeys(new, sign))
            if has_room(moved, card, never_used(moved), line):
                return Slip(f"{dealt} was drawn off its column and row.", _signs(old, None) | _signs(new, sign))
    raise OptionError("This game's chart has no room to draw a shape off its line. Try another seed.")


def shape_missing(log: Logbook, score: Score, chance: Chance) -> Slip:
    dealt, area = _shapes(log, chance)[0]
    return Slip(f"{dealt} was never drawn.", _signs(log.waters.squares(area), None))


def shape_extra(log: Logbook, score: Score, chance: Chance) -> Slip:
    """A monster alone in the sea is part of no card's shape."""
    waters, empty = log.waters, never_used(log)
    square = chance.choice(waters.squares(empty & ~waters.around(log.areas[Kind.MONSTER]) or empty))
    return Slip(f"A monster was drawn at {square}, with no card for it.", _signs([square], Symbol.MONSTER))


def ambushes_match(log: Logbook, score: Score, chance: Chance) -> Slip:
    cards = len(tally_of(log).adventures[Kind.AMBUSH])
    if cards < len(AMBUSHES_LAID) and chance.below(2):
        ticks: Changes = {name: log.battles.get(name, Result.LOST).value for name in AMBUSHES_LAID[: cards + 1]}
        return Slip("A battle was ticked for an ambush that was never laid.", ticks)
    square = chance.choice(log.waters.squares(never_used(log)))
    return Slip(f"An ambush was drawn at {square}, with no card for it.", _signs([square], Symbol.AMBUSH))


def enemy_marks(log: Logbook, score: Score, chance: Chance) -> Slip:
    """A card spent on an enemy at full strength leaves no mark, so there one mark too few might be legal."""
    marks = {enemy: count for enemy, count in zip(Enemy, log.enemy_marks, strict=True) if count}
    if any(log.edition.strength(enemy).start + n >= log.edition.strength(enemy).cap for enemy, n in marks.items()):
        return Slip("The enemies' boxes were never crossed.", {f"{enemy}.marks": None for enemy in Enemy})
    enemy = chance.choice(list(marks))
    return Slip(f"A card that strengthened the {enemy} was not marked.", {f"{enemy}.marks": marks[enemy] - 1 or None})


def _shapes(log: Logbook, chance: Chance) -> list[tuple[Dealt, Area]]:
    """Cards with their squares. Those that the ship never entered come first, since no reward hangs on them."""
    return sorted(chance.shuffled(placed(log)), key=lambda shape: bool(shape[1] & log.waters.area(log.visited)))


def placed(log: Logbook) -> Iterator[tuple[Dealt, Area]]:
    for kind in PLAIN_SHAPES:
        drawing, cards = Drawing(log.waters, log.areas[kind]), tally_of(log).adventures[kind]
        match = exact_match(drawing, tuple(Demand(dealt.card) for dealt in cards)) or ()
        yield from ((dealt, piece.area) for dealt, piece in zip(cards, match, strict=False))


def _signs(squares: Iterable[Square], sign: Symbol | None) -> Changes:
    return {f"symbol.{square}": sign.value if sign else None for square in squares}
