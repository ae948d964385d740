"""Sets a design out on one page: its rows in panels, and the panels on shelves, as large as will fit.

Once released, a change here is a new layout version.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from typing import TypeAlias

from games.own_game.design import Design, Legend
from sheets.geometry import Box
from sheets.own_game.rows import Chart, Ladder, Line, Row, Step

ROOM = Box(10, 11, 176, 231.5)
"""Within the frame, clear of its markers and its QR."""
BANNER_MM = (17, 34, 62)
"""The least, what is enough, and the most."""
GAP_MM = 3.5
PADDING_MM = 2.5
HEADING_MM = 7.5
LEADING_MM = (1.8, 8)
"""The least and the most between rows."""
COLUMNS = (1, 2, 3, 4)
ZOOMS = (1.5, 1.4, 1.3, 1.2, 1.1, 1)


@dataclass(frozen=True)
class Panel:
    heading: str
    colour: int
    rows: tuple[Row, ...]
    columns: int = 1

    @property
    def lines(self) -> int:
        return math.ceil(len(self.rows) / self.columns)

    def least_width(self, zoom: float) -> float:
        widest = max(row.least_width(zoom) for row in self.rows)
        return min(self.columns * (widest + 2 * PADDING_MM), ROOM.width)

    def height(self, width: float, zoom: float) -> float:
        return self._top + sum(self._heights(width, zoom)) + PADDING_MM / 2

    def placed(self, box: Box, zoom: float) -> Iterator[tuple[Row, Box]]:
        """Down the first column, and then down the next."""
        extra = (box.height - self.height(box.width, zoom)) / self.lines
        heights, pitch = [height + extra for height in self._heights(box.width, zoom)], box.width / self.columns
        for number, row in enumerate(self.rows):
            column, line = divmod(number, self.lines)
            top = self._top + sum(heights[:line])
            yield row, box.part(column * pitch + PADDING_MM, top, pitch - 2 * PADDING_MM, heights[line])

    @property
    def _top(self) -> float:
        return HEADING_MM * bool(self.heading) + PADDING_MM / 2

    def _heights(self, width: float, zoom: float) -> list[float]:
        inner = width / self.columns - 2 * PADDING_MM
        lines = (self.rows[line :: self.lines] for line in range(self.lines))
        return [max(row.height(inner, zoom) for row in rows) + LEADING_MM[0] for rows in lines]


Shelf: TypeAlias = list[tuple[Panel, float]]
"""Panels side by side, each with its width."""


@dataclass(frozen=True)
class Page:
    zoom: float
    banner: Box
    panels: tuple[tuple[Panel, Box], ...]
    foot: Box
    """What is left over."""

    @property
    def rows(self) -> Iterator[tuple[Row, Box]]:
        return (placed for panel, box in self.panels for placed in panel.placed(box, self.zoom))


def page_of(design: Design, frame: Box) -> Page:
    """Raises `FileMistakeError` if it cannot be made to fit."""
    fields, ending = _field_panels(design), _ending(design)
    _check_widths(fields)

    @cache
    def stacked(columns: int, zoom: float) -> tuple[list[Shelf], list[float]]:
        shelves = [shelf for panels in (fields, ending) for shelf in _lowest(panels, columns, zoom)]
        return shelves, [_height(shelf, zoom) for shelf in shelves]

    is_hopeless = sum(stacked(COLUMNS[-1], ZOOMS[-1])[1]) > 1.25 * ROOM.height
    ways = product(BANNER_MM[1::-1], COLUMNS, ZOOMS)
    over = math.inf
    for banner, columns, zoom in [(BANNER_MM[0], COLUMNS[-1], ZOOMS[-1])] if is_hopeless else ways:
        shelves, heights = stacked(columns, zoom)
        spare = ROOM.height - banner - sum(heights) - GAP_MM * len(shelves)
        if spare >= 0 and all(_is_wide_enough(*placed, zoom) for shelf in shelves for placed in shelf):
            return _spread(shelves, heights, spare, frame.part(*ROOM)._replace(height=banner), zoom)
        over = min(over, -spare) if spare < 0 else over
    advice = "Remove or shrink a field, use fewer headings, or shorten the hints and `how_to_play`."
    tallest = max((row for panel in fields for row in panel.rows), key=lambda row: row.height(ROOM.width, 1))
    place = design.fields[tallest.entry].place if isinstance(tallest, Line | Chart) else design.place
    excess = f"The sheet is {math.ceil(over)} mm too long for one page"
    raise place.mistake(f"{excess}, and this is its tallest field. {advice}")


def _field_panels(design: Design) -> list[Panel]:
    panels: list[Panel] = []
    for field in design.fields.values():
        sharing = tuple(each for each in design.fields.values() if each.area and each.area is field.area)
        if sharing and sharing[0] is not field:
            continue
        row = Chart(field.area, sharing) if field.area else Line(field.legend, field.name, field)
        if field.heading or not panels:
            panels.append(Panel(field.heading, field.legend.colour, ()))
        panels[-1] = replace(panels[-1], rows=(*panels[-1].rows, row))
    return panels


def _ending(design: Design) -> list[Panel]:
    """How to play, and the score."""
    colour, only = design.legend.colour, design.parts[0].legend
    ties = ", then ".join(part.legend.label.lower() for part in design.ties)
    hint = " ".join(filter(None, (only.hint * (len(design.parts) == 1), ties and f"A tie goes by {ties}.")))
    total = Legend("Total", hint, "card_icons/crown", colour)
    sums = tuple(Line(part.legend if part else total, entry) for entry, part in design.sums.items())
    rules: list[Row] = [Step(number, words) for number, words in enumerate(design.steps, 1)]
    rules += map(Ladder, design.tables)
    return [Panel("How to play", colour, tuple(rules))] * bool(rules) + [Panel("Score", colour, sums)]


def _check_widths(panels: Sequence[Panel]) -> None:
    for row in (row for panel in panels for row in panel.rows):
        if isinstance(row, Chart) and row.least_width(1) > ROOM.width - 2 * PADDING_MM:
            most = int(row.area.columns * (ROOM.width - 2 * PADDING_MM) / row.least_width(1))
            raise row.fields[0].place.mistake(f"This grid is too wide for the page. Give it {most} columns at most.")


def _is_wide_enough(panel: Panel, width: float, zoom: float) -> bool:
    """A line of boxes can wrap, but a grid cannot."""
    return all(row.least_width(zoom) <= width - 2 * PADDING_MM + 1e-6 for row in panel.rows if isinstance(row, Chart))


def _height(shelf: Shelf, zoom: float) -> float:
    return max(panel.height(width, zoom) for panel, width in shelf)


def _lowest(panels: Sequence[Panel], columns: int, zoom: float) -> list[Shelf]:
    """With up to so many columns in a panel. Fewer may take less room, by letting two panels share a shelf."""
    ways = (list(_shelves(panels, count, zoom)) for count in range(1, columns + 1))
    return min(ways, key=lambda shelves: sum(_height(shelf, zoom) + GAP_MM for shelf in shelves))


def _shelves(panels: Sequence[Panel], columns: int, zoom: float) -> Iterator[Shelf]:
    """Neighbours share a shelf while there is room, equally if they can."""
    left = [_in_columns(panel, columns, zoom) for panel in panels]
    while left:
        widths = [panel.least_width(zoom) + GAP_MM for panel in left]
        count = max(n for n in range(1, len(left) + 1) if n == 1 or sum(widths[:n]) <= ROOM.width + GAP_MM)
        shelf, left, widths, equal = left[:count], left[count:], widths[:count], (ROOM.width + GAP_MM) / count
        widths = [equal if max(widths) <= equal else width + equal - sum(widths) / count for width in widths]
        yield [(panel, width - GAP_MM) for panel, width in zip(shelf, widths, strict=True)]


def _in_columns(panel: Panel, most: int, zoom: float) -> Panel:
    fitting = int(ROOM.width / panel.least_width(zoom))
    return replace(panel, columns=min(most, max(fitting, 1), math.ceil(len(panel.rows) / 2)))


def _spread(shelves: Sequence[Shelf], heights: Sequence[float], spare: float, banner: Box, zoom: float) -> Page:
    """Spare height goes to the banner and between the rows. If there is much more, it is left at the foot."""
    lines = [max(panel.lines for panel, _ in shelf) for shelf in shelves]
    leading = min(0.6 * spare / sum(lines), LEADING_MM[1] - LEADING_MM[0])
    tallest = banner.height + spare - leading * sum(lines)
    banner = banner._replace(height=tallest if tallest < BANNER_MM[2] + BANNER_MM[0] + GAP_MM else BANNER_MM[2])
    placed, y = [], banner.bottom + GAP_MM
    for shelf, height, count in zip(shelves, heights, lines, strict=True):
        x = banner.x
        for panel, width in shelf:
            placed.append((panel, Box(x, y, width, height + leading * count)))
            x += width + GAP_MM
        y += height + leading * count + GAP_MM
    return Page(zoom, banner, tuple(placed), Box(banner.x, y, banner.width, banner.y + ROOM.height - y))
