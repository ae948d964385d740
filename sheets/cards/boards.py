"""A board that is larger than the paper, as pages that overlap and are glued together."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

from games.errors import OptionError
from sheets.canvas import Align
from sheets.cards.cells import column_letters
from sheets.cards.contents import BODY, HEADING, draw_ruler, draw_steps
from sheets.cards.deck import CardCanvas
from sheets.cards.options import Size
from sheets.cards.wording import TEXT_FONTS, printable
from sheets.geometry import Box, Point
from sheets.lettering import Font, Type
from sheets.palette import BLACK, SOFT_INK, WHITE
from sheets.paper import Paper
from sheets.paths import line, rectangle, rounded

MARGIN_MM, OVERLAP_MM, JOIN_MM, MARK_MM = 11, 10, 0.3, 3.8
SMALLEST_MM, LARGEST_MM = 30, 2000
_STEPS = (
    "Print at *actual size* (100%), with each part of the board on a leaf of its own.",
    "On each page, cut off the *top and left* margins, from mark to mark.",
    f"Start with A1. Glue each next page over the {OVERLAP_MM} mm that it repeats, so that its cut edge just hides "
    "the dashed line beneath. Then trim the outside.",
)


@dataclass(frozen=True)
class Board:
    size: Size
    draw: Callable[[CardCanvas, Box], object]
    """Fills the whole board's box."""
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Tile:
    name: str
    shown: Box
    """The part of the board that is on this page."""
    joins_right: bool
    joins_below: bool


def tiles_of(size: Size, page: Box) -> list[Tile]:
    """As few as will do, and all of a size, so that none is a sliver."""
    room = page.inset(MARGIN_MM)
    columns, rows = (
        max(1, math.ceil((side - OVERLAP_MM) / (most - OVERLAP_MM)))
        for side, most in zip(size, (room.width, room.height), strict=True)
    )
    across, down = (size.width - OVERLAP_MM) / columns, (size.height - OVERLAP_MM) / rows
    return [
        Tile(
            f"{column_letters(column)}{row + 1}",
            Box(column * across, row * down, across + OVERLAP_MM, down + OVERLAP_MM),
            column < columns - 1,
            row < rows - 1,
        )
        for row, column in product(range(rows), range(columns))
    ]


def print_board(title: str, board: Board, paper: Paper, low_ink: bool) -> bytes:
    """The pages lie whichever way takes fewer. If there are several, a plan of them comes first."""
    size = board.size
    if not all(SMALLEST_MM <= side <= LARGEST_MM for side in size):
        raise OptionError(f"A board cannot be {size}. Each side must be {SMALLEST_MM} to {LARGEST_MM} mm.")
    upright = paper.page
    page = min(upright, Box(0, 0, upright.height, upright.width), key=lambda page: len(tiles_of(size, page)))
    tiles = tiles_of(size, page)
    canvas = CardCanvas(page, printable(title, TEXT_FONTS), low_ink=low_ink)
    canvas.pdf.prefer("Duplex", "Simplex")
    if len(tiles) > 1:
        canvas.pdf.bookmark("Plan", 0)
        _draw_plan(canvas, board, tiles)
    for tile in tiles:
        if len(tiles) > 1:
            canvas.next_page()
        canvas.pdf.bookmark(tile.name, 0)
        place = Box(MARGIN_MM, MARGIN_MM, tile.shown.width, tile.shown.height)
        with canvas.clipped(rectangle(place)), canvas.moved(tile.shown.at(0, 0), place.at(0, 0)):
            board.draw(canvas, size.box)
        _draw_marks(canvas, tile, place)
    return canvas.finish()


def _draw_plan(canvas: CardCanvas, board: Board, tiles: list[Tile]) -> None:
    column, size = canvas.page.inset(20), board.size
    canvas.text(f"A board of {size}, on {len(tiles)} pages", column.at(0, 0), Type(HEADING.size_pt, Font.BOLD))
    y = draw_steps(canvas, "Print and join", _STEPS, column._replace(y=column.y + 12))
    BODY.draw(canvas, "This ruler must measure *100 mm*.", column._replace(y=y + 2))
    draw_ruler(canvas, (column.x, y + 10))
    top = y + 26
    scale = min(column.width / size.width, (column.bottom - top) / size.height)
    with canvas.moved((0, 0), (column.x, top), scale), canvas.clipped(rectangle(size.box)):
        board.draw(canvas, size.box)
    for tile in tiles:
        x, y, width, height = (part * scale for part in tile.shown)
        place = Box(column.x + x, top + y, width, height)
        canvas.draw(rectangle(place), stroke=BLACK)
        canvas.draw(rounded(Box.around(place.centre, 9, 6), 1), WHITE)
        canvas.label(tile.name, Box.around(place.centre, 8, 6), Type(11, Font.BOLD))


def _draw_marks(canvas: CardCanvas, tile: Tile, place: Box) -> None:
    """A join line lies just inside the strip that the next page covers, so it is hidden once that is glued."""
    cuts = [*_across(place, place.y), *_down(place, place.x)]
    joins: list[tuple[Point, Point]] = []
    if tile.joins_right:
        x = place.right - OVERLAP_MM + JOIN_MM / 2
        joins.append(((x, place.y - MARK_MM), (x, place.bottom + MARK_MM)))
    else:
        cuts += _down(place, place.right)
    if tile.joins_below:
        y = place.bottom - OVERLAP_MM + JOIN_MM / 2
        joins.append(((place.x - MARK_MM, y), (place.right + MARK_MM, y)))
    else:
        cuts += _across(place, place.bottom)
    canvas.draw("".join(line(*mark) for mark in cuts), stroke=BLACK, weight=0.15)
    for colour, dash in ((WHITE, 0), (BLACK, 1.5)):
        canvas.draw("".join(line(*join) for join in joins), stroke=colour, weight=JOIN_MM, dash=dash)
    canvas.text(tile.name, (place.centre[0], place.y - 1.5), Type(9, Font.BOLD, SOFT_INK), Align.CENTRE)


def _across(place: Box, y: float) -> list[tuple[Point, Point]]:
    return [((place.x - MARK_MM, y), (place.x - 0.5, y)), ((place.right + 0.5, y), (place.right + MARK_MM, y))]


def _down(place: Box, x: float) -> list[tuple[Point, Point]]:
    return [((x, place.y - MARK_MM), (x, place.y - 0.5)), ((x, place.bottom + 0.5), (x, place.bottom + MARK_MM))]
