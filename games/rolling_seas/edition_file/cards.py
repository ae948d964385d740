"""The two decks of an edition file."""

from contextlib import suppress
from itertools import pairwise

from games.grid import Square
from games.rolling_seas.deck import DEALT_OF_EACH_TYPE, SETUP_CARDS
from games.rolling_seas.edition import Adventure, Enemy, Kind, Side, SmoothSailing
from games.rolling_seas.edition_file.values import name_of, reward_of, table
from games.toml_file import Setting, quoted

LONGEST_NAME = 24
MOST_CARDS = 60
MOST_AMBUSHES = 2
"""The sheet has boxes for so many battles on each side."""
WIDEST_SHAPE, MOST_SQUARES = 4, 6
KINDS_ON_A_CARD = 2
PASSED = (Kind.ROCKS, Kind.AMBUSH)


def adventures(setting: Setting, columns: int, rows: int) -> tuple[Adventure, ...]:
    listed = setting.items(1, MOST_CARDS)
    deck = tuple(_adventure(table(each, "name", "kind", "shape", "at", "passes"), columns, rows) for each in listed)
    ambushes = [each for each, card in zip(listed, deck, strict=True) if card.kind is Kind.AMBUSH]
    if len(ambushes) > MOST_AMBUSHES:
        raise ambushes[-1].mistake(f"The sheet has boxes for {MOST_AMBUSHES} ambushes. Take one of these cards out.")
    if (short := SETUP_CARDS + DEALT_OF_EACH_TYPE - len(deck) + len(ambushes)) > 0:
        raise setting.mistake(
            f"A game takes {SETUP_CARDS} adventures for its set-up and {DEALT_OF_EACH_TYPE} for its deck, "
            f"not counting ambushes. Add {short} more."
        )
    return deck


def _adventure(card: Setting, columns: int, rows: int) -> Adventure:
    name, kind = name_of(card["name"], LONGEST_NAME), Kind(card["kind"].one_of(list(Kind)))
    if kind is Kind.AMBUSH and card["at"].is_given:
        raise card["at"].mistake("An ambush goes wherever the ship cannot see it. Remove its `at`.")
    if kind not in PASSED and card["passes"].is_given:
        raise card["passes"].mistake("Only rocks and ambushes are drawn by a neighbour. Remove this `passes`.")
    at = None if kind is Kind.AMBUSH else _bearings(card["at"], columns, rows)
    passes = Side(card["passes"].one_of(list(Side))) if kind in PASSED else None
    adventure = Adventure(name, kind, _rows(card["shape"]), at, passes)
    if problem := _fault_in_shape(adventure):
        raise card["shape"].mistake(problem)
    return adventure


def _bearings(setting: Setting, columns: int, rows: int) -> str:
    words, last = setting.of_kind(str), Square(columns - 1, rows - 1)
    with suppress(ValueError):
        square = Square.parse(words.replace(" ", "").upper())
        if square.column <= last.column and square.row <= last.row:
            return str(square)
    raise setting.mistake(
        f'`at` cannot be {quoted(words)}. Give a column and a row of the chart, from "A1" to "{last}".'
    )


def _rows(setting: Setting) -> tuple[str, ...]:
    """Short rows end in gaps."""
    rows = [row.of_kind(str).replace(" ", ".") for row in setting.items(1, WIDEST_SHAPE)]
    return tuple(row.ljust(max(map(len, rows)), ".") for row in rows)


def _fault_in_shape(card: Adventure) -> str | None:
    signs = "".join(sorted("".join(card.shape).replace(".", "")))
    if len(card.shape[0]) > WIDEST_SHAPE:
        return f"This shape is {len(card.shape[0])} squares wide. Keep it to {WIDEST_SHAPE}."
    if card.kind is Kind.AMBUSH:
        return None if card.shape == ("#",) else 'An ambush is one square. Give it the shape ["#"].'
    if card.kind is Kind.CURRENT:
        if signs == "123" and all(one.is_beside(other) for one, other in pairwise(card.squares)):
            return None
        return 'A current runs through 1, 2 and 3, each beside the last. Draw it like ["123"] or ["12", ".3"].'
    if stray := signs.replace("#", ""):
        return f"This shape has {quoted(stray[0])} in it. Use # for a square and . for a gap."
    return (
        None if 0 < len(signs) <= MOST_SQUARES else f"This shape has {len(signs)} squares. Give it 1 to {MOST_SQUARES}."
    )


def smooth_sailing(setting: Setting) -> tuple[SmoothSailing, ...]:
    deck = tuple(_calm(table(each, "name", "count", "gain", "stronger")) for each in setting.items(1, MOST_CARDS))
    if not DEALT_OF_EACH_TYPE <= (count := sum(card.count for card in deck)) <= MOST_CARDS:
        raise setting.mistake(
            f"These counts make {count} cards, and a game deals {DEALT_OF_EACH_TYPE}. "
            f"Make them add up to between {DEALT_OF_EACH_TYPE} and {MOST_CARDS}."
        )
    return deck


def _calm(card: Setting) -> SmoothSailing:
    name, count = name_of(card["name"], LONGEST_NAME), card["count"].number(1, MOST_CARDS)
    gain = reward_of(card["gain"], KINDS_ON_A_CARD, renown=False)
    stronger = tuple(dict.fromkeys(Enemy(each.one_of(list(Enemy))) for each in card["stronger"].items(0, len(Enemy))))
    if bool(gain.goods) == bool(stronger):
        raise card.mistake(
            f"{name} must either give goods or make an enemy stronger. "
            'Give it just one of `gain = { gold = 1 }` and `stronger = ["pirates"]`.'
        )
    return SmoothSailing(name, count, gain, stronger)


def check_names(*decks: Setting) -> None:
    """The draws know a card by its name alone."""
    seen: dict[str, Setting] = {}
    for name in (card["name"] for deck in decks for card in deck.items(1, MOST_CARDS)):
        if (first := seen.setdefault(name.words(LONGEST_NAME).casefold(), name)) is not name:
            line = first.file.line_of(first.path)
            raise name.mistake(f"The card on line {line} is called {quoted(name.value)} too. Give each its own name.")
