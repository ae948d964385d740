"""Slips on the chart that only a search for the voyage shows. Each docstring says why no game could leave it."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from games.chance import Chance
from games.grid import Leg, Square
from games.rolling_seas.checks.room import has_room, never_used
from games.rolling_seas.deck import ROUNDS
from games.rolling_seas.edition import Adventure, Good, Kind
from games.rolling_seas.logbook import Current, Logbook
from games.rolling_seas.matching import line_of, places
from games.rolling_seas.mistakes.against_the_draws import placed
from games.rolling_seas.mistakes.slip import around, open_sea
from games.rolling_seas.mistakes.spoiling import Spoilt, Ways, redrawn, sailed, tally_of
from games.rolling_seas.shapes import figure, is_turn_of, rotations
from games.rolling_seas.symbols import Symbol
from games.rolling_seas.waters import steps_apart

MOST_FREE_STEPS = 3
"""Of one current: a ride from its second arrow, and later one from its first."""


def too_far(log: Logbook, chance: Chance) -> Ways:
    """The route gains a dead end, which is sailed out and back, until even the best of winds would need more rounds."""
    fresh, trail = set(open_sea(log) - log.visited), chance.shuffled(sorted(log.visited))
    while trail and _fewest_rounds(log, set()) <= ROUNDS:
        if onward := sorted(fresh.intersection(around(trail[-1]))):
            trail.append(chance.choice(onward))
            fresh.remove(trail[-1])
            log = sailed(log, trail[-2:])
        else:
            trail.pop()
    if trail:
        yield Spoilt(f"The route wanders farther than {ROUNDS} rounds can sail.", log)


def drawn_on_route(log: Logbook, chance: Chance) -> Ways:
    """A current lands on the route, and there is too much beyond its landing to do after its card came up."""
    cards = tally_of(log).adventures[Kind.CURRENT]
    needed = {at: _fewest_rounds(log, _short_of(log, at)) for at in sorted(log.visited & open_sea(log) - {log.start})}
    for dealt in reversed(cards):
        landings = [at for at, rounds in needed.items() if dealt.round + rounds > ROUNDS + 1]
        for old in (one for one in log.currents if log.visited.isdisjoint(one[:2]) and is_turn_of(dealt.card, one)):
            free = (open_sea(log) | set(old)) - log.visited
            for new in (one for at in chance.shuffled(landings) for one in _landing_on(at, dealt.card)):
                if free.issuperset(new[:2]):
                    moved = redrawn(log, old, dict(figure(Kind.CURRENT, new)))
                    if min((one.round for one in cards if _may_be(moved, one.card, new)), default=0) == dealt.round:
                        yield Spoilt(f"{dealt} was drawn to land at {new.landing}, where the ship had been.", moved)


def rocks_not_nearest(log: Logbook, chance: Chance) -> Ways:
    """Wherever on its route the ship was, the rocks could have gone nearer, on sea that is empty even at the end."""
    if tally_of(log).draws.players > 1:
        return
    for dealt, old in placed(log):
        if dealt.card.kind is Kind.ROCKS and dealt.round:
            line = line_of(log.waters, dealt.card)
            for new in chance.shuffled(places(log.waters, dealt.card, never_used(log), line)):
                moved = redrawn(log, log.waters.squares(old), dict.fromkeys(log.waters.squares(new), Symbol.ROCKS))
                if _could_be_nearer(moved, dealt.card):
                    yield Spoilt(f"{dealt} was drawn farther from the ship than it had to be.", moved)


def _fewest_rounds(log: Logbook, done: set[Square]) -> int:
    """For all that the ship cannot do from these squares, if every step cost its last ship just one movement."""
    calls = sum(done.isdisjoint(log.chart.sea_beside(land)) for land in log.crossed & log.chart.land)
    steps = sum(not done.issuperset(leg) for leg in (*log.legs, *_dead_ends(log)))
    ridden = sum(not log.visited.isdisjoint(current[:2]) for current in log.currents)
    free = log.spent[Good.WIND] + log.spent[Good.PROVISIONS] + MOST_FREE_STEPS * ridden
    return calls + -(-max(0, steps - free) // log.edition.ships[log.ship].move)


def _dead_ends(log: Logbook) -> Iterator[Leg]:
    """Legs that lead to neither the start nor the end, and from which the only way on is back."""
    links = {square: set(others) for square, others in log.links.items()}
    waiting = list(links)
    for square in waiting:
        if len(links[square]) == 1 and square not in (log.start, log.end):
            back = links[square].pop()
            links[back].remove(square)
            waiting.append(back)
            yield Leg.between(square, back)


def _short_of(log: Logbook, barred: Square) -> set[Square]:
    """The squares of the route that the ship can reach without entering that one."""
    assert log.start
    reached = [log.start]
    for square in reached:
        reached += [onward for onward in log.links[square] if onward != barred and onward not in reached]
    return set(reached)


def _landing_on(landing: Square, card: Adventure) -> Iterator[Current]:
    for turn in rotations(card):
        (last_column, last_row), _ = turn[-1]
        across, down = landing.column - last_column, landing.row - last_row
        yield Current(*(Square(column + across, row + down) for (column, row), _ in turn))


def _may_be(log: Logbook, card: Adventure, current: Current) -> bool:
    line = line_of(log.waters, card)
    return is_turn_of(card, current) and bool(
        log.area_of(current) & line or not has_room(log, card, never_used(log), line)
    )


def _could_be_nearer(log: Logbook, card: Adventure) -> bool:
    """Whichever of the rocks on the chart are this card's."""
    waters, line = log.waters, line_of(log.waters, card)
    room = reduce(or_, (area for area in places(waters, card, never_used(log), line) if has_room(log, card, area)), 0)
    return bool(room) and all(
        room & waters.within(ship, min(steps_apart(ship, rock) for rock in waters.squares(area)) - 1)
        for area in places(waters, card, log.areas[Kind.ROCKS], line)
        for ship in log.visited
    )
