"""Where cards go on a sheet of paper, so that each back lands behind its front. Geometry alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from games.errors import OptionError
from sheets.cards.options import Backs, Size
from sheets.geometry import Box, Point
from sheets.paper import Paper

MARGIN_MM = 6.3
"""Just under the quarter inch that nine poker cards leave on Letter."""
GUTTER_MM = 3
"""From the fold to the nearest ink. The crease is cut away."""
MARK_GAP_MM, MARK_MM = 0.5, 5


class Place(NamedTuple):
    box: Box
    """The cut card, as it lies on the page."""
    degrees: int
    """How far it is turned, clockwise."""


@dataclass(frozen=True)
class Imposition:
    page: Box
    backs: Backs
    bleed_mm: float
    fronts: tuple[Place, ...]
    turns_sideways: bool
    """Whether the paper is turned or folded about its upright middle, as a book's page is."""

    def behind(self, front: Place) -> Place:
        """Where that card's back goes, with its top at the same edge of the card."""
        box = front.box
        if self.turns_sideways:
            return Place(box._replace(x=self.page.width - box.right), -front.degrees % 360)
        return Place(box._replace(y=self.page.height - box.bottom), (180 - front.degrees) % 360)

    @property
    def fold(self) -> tuple[Point, Point]:
        inner = self.page.inset(MARGIN_MM / 2)
        return (inner.at(0.5, 0), inner.at(0.5, 1)) if self.turns_sideways else (inner.at(0, 0.5), inner.at(1, 0.5))

    @property
    def block(self) -> Box:
        """All that cards may cover, with their bleed. Its middle is the page's."""
        places = self.fronts + tuple(map(self.behind, self.fronts))
        return Box.enclosing(place.box for place in places).inset(-self.bleed_mm)

    def cut_marks(self, places: list[Place]) -> Iterator[tuple[Point, Point]]:
        """Both ends of each cut that those cards need. They lie in the margins, so no card carries a trace."""
        near, far = self.block.inset(-MARK_GAP_MM), self.block.inset(-MARK_GAP_MM - MARK_MM)
        for x in sorted({round(x, 3) for box, _ in places for x in (box.x, box.right)}):
            yield (x, far.y), (x, near.y)
            yield (x, near.bottom), (x, far.bottom)
        for y in sorted({round(y, 3) for box, _ in places for y in (box.y, box.bottom)}):
            yield (far.x, y), (near.x, y)
            yield (near.right, y), (far.right, y)


def impose(size: Size, paper: Paper, backs: Backs, bleed_mm: float = 0) -> Imposition:
    """The way that fits most cards. The page stays upright, so that its long edge means the same to every printer."""
    turnings = (True, False) if backs is Backs.FOLD else (backs is not Backs.SHORT_EDGE,)
    ways = (
        Imposition(paper.page, backs, bleed_mm, _grid(size, degrees, bleed_mm, paper.page, backs, sideways), sideways)
        for degrees in (0, 90)
        for sideways in turnings
    )
    best = max(ways, key=lambda way: len(way.fronts))
    if not best.fronts:
        room = f"half a page of {paper.title()}" if backs is Backs.FOLD else paper.title()
        raise OptionError(f"A card of {size} with {bleed_mm:g} mm of bleed does not fit {room}. Make it smaller.")
    return best


def _grid(size: Size, degrees: int, bleed_mm: float, page: Box, backs: Backs, sideways: bool) -> tuple[Place, ...]:
    width, height = reversed(size) if degrees else size
    across, down = width + 2 * bleed_mm, height + 2 * bleed_mm
    room, anchor = page.inset(MARGIN_MM), (0.5, 0.5)
    if backs is Backs.FOLD and sideways:
        room, anchor = room._replace(width=room.width / 2 - GUTTER_MM), (1, 0.5)
    elif backs is Backs.FOLD:
        room, anchor = room._replace(height=room.height / 2 - GUTTER_MM), (0.5, 1)
    columns, rows = int(room.width / across), int(room.height / down)
    x = room.x + (room.width - columns * across) * anchor[0] + bleed_mm
    y = room.y + (room.height - rows * down) * anchor[1] + bleed_mm
    return tuple(
        Place(Box(x + column * across, y + row * down, width, height), degrees)
        for row in range(rows)
        for column in range(columns)
    )
