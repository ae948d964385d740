"""The Year sheet as data."""

from dataclasses import dataclass
from functools import cache

from games.king_of_home.edition import SHELF
from games.king_of_home.grid import HEX_NAMES, SEA, Corner, Edge, Hex, grid
from games.king_of_home.houses import NAMES
from games.king_of_home.pencil import FORCES_FIELDS, MOST_WRITTEN, SPENT_FIELDS, line_field
from sheets.code import SheetCode
from sheets.fields import Field, LinesField, NumberField, SpotsField, Stretch
from sheets.geometry import Box, Point
from sheets.layout import Frame, Layout


@dataclass(frozen=True)
class Island:
    """Where the map lies on a page."""

    centre: Point
    radius: float

    def at(self, place: complex) -> Point:
        return self.centre[0] + place.real * self.radius, self.centre[1] + place.imag * self.radius

    def corner(self, corner: Corner) -> Point:
        return self.at(grid().corners[corner])

    def middle(self, cell: Hex) -> Point:
        return self.at(grid().centre(cell))

    def ends(self, edge: Edge) -> tuple[Point, Point]:
        return self.corner(edge[0]), self.corner(edge[1])


def island_on(frame: Frame) -> Island:
    return Island(frame.box.part(98, 116, 0, 0).centre, 88)


def ledger_on(frame: Frame) -> tuple[Box, ...]:
    """A column for each house."""
    return frame.box.part(0, 211, 30.4, 33).repeated(5, 31.8)


def spent_box(column: Box) -> Box:
    return column.part(11.4, 20, 17, 11)


def year_sheet(code: SheetCode) -> Layout:
    SHELF.find(code.edition)
    frame = Frame(code.paper)
    return Layout(code, _fields(frame), stamp=frame.box.part(162.5, 208, 33.5, 33.5))


@cache
def _fields(frame: Frame) -> tuple[Field, ...]:
    island = island_on(frame)
    stretches = (Stretch(line_field(edge), _edge_label(edge), island.ends(edge)) for edge in grid().sides)
    spots = (
        NumberField(name, f"Forces at {HEX_NAMES[cell]}", Box.around(island.middle(cell), 9.5), range(1, 100))
        for cell, name in enumerate(FORCES_FIELDS)
    )
    spent = (
        NumberField(name, f"Presence that {house} spent", spent_box(column), range(MOST_WRITTEN + 1))
        for name, house, column in zip(SPENT_FIELDS, NAMES, ledger_on(frame), strict=True)
    )
    return LinesField("line", "Borders", tuple(stretches)), SpotsField("forces", "Forces", tuple(spots)), *spent


def _edge_label(edge: Edge) -> str:
    one, other = grid().sides[edge]
    return f"Border between {HEX_NAMES[one]} and {'the sea' if other == SEA else HEX_NAMES[other]}"
