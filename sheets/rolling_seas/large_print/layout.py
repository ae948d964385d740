"""Where everything is on the large-print sheet. Once released, a change here is a new layout version.

Its fields are the usual sheet's, moved and enlarged, so the two can never differ in what they hold. Places are given
from the top left of each page's frame as it lies, 265 mm by 196.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from games.rolling_seas.edition import Good
from games.rolling_seas.logbook import GAINED
from sheets.code import SheetCode
from sheets.fields import ChoiceField, Field, NameField, NumberField, PlaceField, RouteField, SymbolsField, TrackField
from sheets.geometry import Box, Grid
from sheets.layout import Layout
from sheets.rolling_seas.layout import SUMS, sheet_layout
from sheets.rolling_seas.map_art import grid_of
from sheets.spread import Leaf

PAGES = ("the chart", "the ship’s log")
CHART = Box(25.3, 10.9, 201, 174.2)
"""Where the rim's markers fall between the letters of fifteen columns."""
LETTERS_MM = 6
"""A chart of another width has its letters on a line of their own, below the markers."""
COLUMNS_AMONG_MARKERS = 15
TALE = Box(233.5, 43, 21.8, 17.8)
UPGRADE_MM = 13
DANGER_MM = 10.5
TRACK_BOX_MM = 11.1
TRACK_COLUMNS = 20
TRACKS_X = 33.3
TRACKS_Y = {Good.STORY: 57.6, Good.PROVISIONS: 103.4, Good.GOLD: 138.1, Good.WIND: 175.3}
SUM = Box(101.6, 161, 20.5, 13)
SUM_PITCH_MM = 33.3
NAME = Box(113, 186.8, 56, 9.2)
ROWS = {
    "ship": (Box(25.5, 14.4, UPGRADE_MM, UPGRADE_MM), 21.2),
    "cannons": (Box(88, 14.4, UPGRADE_MM, UPGRADE_MM), 13.4),
    "monolith.marks": (Box(172.4, 14.4, UPGRADE_MM, UPGRADE_MM), 13.6),
    "monolith.rank": (Box(201, 14.4, UPGRADE_MM, UPGRADE_MM), 13.8),
    **{
        name: (Box(x, 44.8, DANGER_MM, DANGER_MM), DANGER_MM)
        for name, x in {
            "monsters.marks": 10.5,
            "pirates.marks": 75,
            "ambush.laid.1": 129,
            "ambush.laid.2": 161.3,
            "ambush.met.1": 195,
            "ambush.met.2": 227.3,
        }.items()
    },
}
"""On page 2: the first box of each row, and how far apart they are."""


def large_layout(code: SheetCode) -> Layout:
    usual = sheet_layout(code)
    chart, log = (Leaf(code.paper, page).frame for page in (1, 2))
    grid, places = _grid(chart, grid_of(usual)), dict(_places(chart, log, usual))
    fields = [_moved(field, grid, places) for field in usual.fields]
    return Layout(code, (*fields, NameField("name", log.part(*NAME))), pages=PAGES)


def _grid(frame: Box, usual: Grid) -> Grid:
    room = frame.part(*CHART)
    if usual.columns != COLUMNS_AMONG_MARKERS:
        room = room.part(0, LETTERS_MM, room.width, room.height - LETTERS_MM)
    pitch = min(room.width / usual.columns, room.height / usual.rows)
    return replace(usual, x=room.centre[0] - pitch * usual.columns / 2, y=room.y, pitch=pitch)


def _places(chart: Box, log: Box, usual: Layout) -> Iterator[tuple[str, tuple[Box, ...]]]:
    """For each field that is not on the grid, boxes enough."""
    yield "name", (chart.part(*NAME),)
    for row, name in enumerate(name for name in usual.entries if name.startswith("tale.")):
        yield name, (chart.part(*TALE._replace(y=TALE.y + row * TALE.height)),)
    for part, box in zip(SUMS, log.part(*SUM).repeated(len(SUMS), SUM_PITCH_MM), strict=True):
        yield f"sum.{part}", (box,)
    for name, (first, pitch) in ROWS.items():
        yield name, log.part(*first).repeated(TRACK_COLUMNS, pitch)
    for good, y in TRACKS_Y.items():
        firsts = (log.part(TRACKS_X, y + row * TRACK_BOX_MM, TRACK_BOX_MM, TRACK_BOX_MM) for row in range(4))
        yield GAINED[good], tuple(box for first in firsts for box in first.repeated(TRACK_COLUMNS))


def _moved(field: Field, grid: Grid, places: Mapping[str, tuple[Box, ...]]) -> Field:
    match field:
        case TrackField():
            return replace(field, boxes=places[field.name][: len(field.boxes)])
        case ChoiceField():
            options = zip(field.options, places[field.name], strict=False)
            return replace(field, options=tuple(replace(option, box=box) for option, box in options))
        case NumberField() | NameField():
            return replace(field, box=places[field.name][0])
        case SymbolsField() | PlaceField() | RouteField():
            return replace(field, grid=grid)
    raise AssertionError(f"{field.name} is of a kind that this sheet does not have")
