"""Which card each drawn square belongs to, where shapes of one kind may touch."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from math import inf
from typing import NamedTuple, TypeAlias

from games.grid import Square
from games.rolling_seas.edition import Adventure, Kind
from games.rolling_seas.shapes import is_turn_of, rotations
from games.rolling_seas.waters import Area, Waters

MOST_TRIES = 20_000
MOST_MATCHES = 24
"""For the nearest matches only, which word a fault and never decide one. They bound the work on a scribbled chart."""
FORGOTTEN = 1.5
"""In slips: a whole card left out is less likely than one square, and likelier than two."""


class Demand(NamedTuple):
    card: Adventure
    anywhere: bool = False
    """Whether it may miss its column and row."""
    optional: bool = False


class Drawing(NamedTuple):
    """All the squares of one kind on a chart."""

    waters: Waters
    area: Area
    currents: tuple[tuple[Square, ...], ...] = ()
    """Those whose arrows are in order, which shows which way they bend."""


class Flaw(Enum):
    OFF_LINE = auto()
    MIRRORED = auto()


class Piece(NamedTuple):
    """Where a card is taken to lie. An area of 0 is nowhere."""

    area: Area
    flaw: Flaw | None = None


Match: TypeAlias = tuple[Piece, ...]
"""A piece for each demand."""


@lru_cache(maxsize=512)
def exact_match(drawing: Drawing, demands: tuple[Demand, ...]) -> Match | None:
    """Every square in one card's shape, and every card that must be there in its place."""
    if drawing.area.bit_count() > sum(len(demand.card.squares) for demand in demands):
        return None
    options = [
        (index, piece)
        for index, demand in enumerate(demands)
        for piece in _whole_pieces(drawing, demand)
        if not piece.flaw
    ]

    def covers(left: Area, match: Match) -> Iterator[Match]:
        if not left and all(piece.area or demand.optional for piece, demand in zip(match, demands, strict=True)):
            yield match
        first = left & -left
        for index, piece in options:
            if piece.area & first and not piece.area & ~left and not match[index].area:
                yield from covers(left ^ piece.area, (*match[:index], piece, *match[index + 1 :]))

    return next(covers(drawing.area, (Piece(0),) * len(demands)), None)


@lru_cache(maxsize=512)
def nearest_matches(drawing: Drawing, demands: tuple[Demand, ...]) -> tuple[Match, ...]:
    """Those that take the fewest slips to explain. Looking for few slips first keeps the usual case short."""
    options = [sorted(_costed_pieces(drawing, demand), key=lambda option: option[0]) for demand in demands]
    return next(filter(None, (_cheapest(drawing, demands, options, slips) for slips in (1, 2, 3.5, inf))))


def _cheapest(
    drawing: Drawing, demands: tuple[Demand, ...], options: list[list[tuple[float, Piece]]], most_slips: float
) -> tuple[Match, ...]:
    sizes = [len(demand.card.squares) for demand in demands]
    later = [(sum(sizes[index:]), sum(row[0][0] for row in options[index:])) for index in range(len(demands) + 1)]
    least, tries, matches = most_slips, 0, list[Match]()

    def extend(match: Match, used: Area, cost: float) -> None:
        nonlocal least, tries, matches
        room, floor = later[len(match)]
        bound = cost + floor + max(0, (drawing.area & ~used).bit_count() - room)
        if bound > least or (bound == least and len(matches) >= MOST_MATCHES):
            return
        if len(match) == len(demands):
            least, matches = bound, [*matches, match] if bound == least else [match]
            return
        for more, piece in options[len(match)]:
            tries += 1
            if cost + more > least or (least < inf and tries > MOST_TRIES):
                break
            if not piece.area & used:
                extend((*match, piece), used | piece.area, cost + more)

    extend((), 0, 0)
    return tuple(matches)


def _costed_pieces(drawing: Drawing, demand: Demand) -> Iterator[tuple[float, Piece]]:
    """A square that is lacking is one slip, as is one left over, or a flaw."""
    card, waters, size = demand.card, drawing.waters, len(demand.card.squares)
    yield from ((bool(piece.flaw), piece) for piece in _whole_pieces(drawing, demand))
    yield 0 if demand.optional else FORGOTTEN, Piece(0)
    if not demand.optional:
        line = waters.sea if demand.anywhere else line_of(waters, card)
        for area in places(waters, card, waters.sea & ~waters.pirates, drawing.area):
            if area & line and 0 < (lacking := (area & ~drawing.area).bit_count()) <= size / 2:
                yield lacking, Piece(area)


def _whole_pieces(drawing: Drawing, demand: Demand) -> Iterator[Piece]:
    card, waters = demand.card, drawing.waters
    line = drawing.area if demand.anywhere else line_of(waters, card)
    bent_wrongly = [waters.area(current) for current in drawing.currents if not is_turn_of(card, current)]
    for area in places(waters, card, drawing.area):
        if area not in bent_wrongly:
            yield Piece(area, None if area & line else Flaw.OFF_LINE)
        elif area & line:
            yield Piece(area, Flaw.MIRRORED)
    if card.kind is not Kind.CURRENT and (image := _mirror_image(card)):
        yield from (Piece(area, Flaw.MIRRORED) for area in places(waters, image, drawing.area) if area & line)


def places(waters: Waters, card: Adventure, within: Area, meeting: Area = -1) -> Iterator[Area]:
    """Each way that the card's shape lies wholly within one area, with a square in another."""
    for shape, offsets, corners in _stencils(card, waters.chart.columns, waters.chart.rows):
        met = 0
        for offset in offsets:
            corners &= within >> offset
            met |= meeting >> offset
        corners &= met
        while corners:
            corner = corners & -corners
            corners ^= corner
            yield shape * corner


def line_of(waters: Waters, card: Adventure) -> Area:
    """The card's column and row, or everywhere if it names none."""
    return _line(card.at, waters.chart.columns, waters.chart.rows) if card.at else -1


@lru_cache(maxsize=256)
def _line(at: str, columns: int, rows: int) -> Area:
    column, row = Square.parse(at)
    return _block(1, rows, rows) << column * (rows + 1) | _block(columns, 1, rows) << row


@lru_cache(maxsize=256)
def _stencils(card: Adventure, columns: int, rows: int) -> list[tuple[Area, list[int], Area]]:
    """For each turn: its area at the top left, the bits of that area, and where its corner keeps it on the grid."""
    stencils = {}
    for turn in rotations(card):
        offsets = [square.column * (rows + 1) + square.row for square, _ in turn]
        right, bottom = max(square.column for square, _ in turn), max(square.row for square, _ in turn)
        shape = sum(1 << offset for offset in offsets)
        stencils[shape] = shape, offsets, _block(columns - right, max(0, rows - bottom), rows)
    return list(stencils.values())


def _block(width: int, height: int, rows: int) -> Area:
    return sum((1 << height) - 1 << column * (rows + 1) for column in range(width))


@lru_cache(maxsize=256)
def _mirror_image(card: Adventure) -> Adventure | None:
    """Unless turning the card gives the same."""
    width = max(map(len, card.shape))
    image = Adventure(card.name, card.kind, tuple(line.ljust(width, ".")[::-1] for line in card.shape))
    return None if rotations(image)[0] in rotations(card) else image
