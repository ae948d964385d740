"""What the camera knows each piece by. The printer, the reader and the simulated table all measure from here.

A seal is an ArUco marker on a white ground. Their numbers are above those of any sheet, and none depends on colour.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from games.king_arthur.pieces import Card, Deed, Livery, Reaction
from games.king_arthur.realm import BOARD_MM
from sheets.canvas import Canvas
from sheets.geometry import Box
from sheets.landmarks import draw_marker
from sheets.lettering import Font, Type
from sheets.palette import BLACK, INK, WHITE, Colour
from sheets.paths import circle, rectangle, rounded

GROUND_MM = 3
"""The white around a marker."""
BOARD = Box(0, 0, *BOARD_MM)
KNIGHT_MM, KNIGHT_TALL_MM = 26, 32
"""A knight is a pillar with its seal on the roof, where no other knight can hide it."""
ACTION_BOARD = Box(0, 0, 132, 72)
SYMBOL_MM = 24
TRAY = Box(0, 0, 150, 110)
"""Its floor."""
TRAY_WALL_MM = 12
FELT = Colour(0x6F8F6A).wash(0.3)

_RIM_CENTRES = (
    *((x, y) for y in (13, BOARD.bottom - 13) for x in (13, 112, BOARD.right - 112, BOARD.right - 13)),
    *((x, y) for y in (100, BOARD.bottom - 100) for x in (13, BOARD.right - 13)),
)
BOARD_SEALS = {number: Box.around(centre, 20) for number, centre in enumerate(_RIM_CENTRES, 16)}
"""Three on each page. These boxes, like those below, are the markers without their ground."""
KNIGHT_SEALS = {livery: number for number, livery in enumerate(Livery, 28)}
KNIGHT_SEAL_MM = KNIGHT_MM - 2 * GROUND_MM
CARD_SEALS = {card: number for number, card in enumerate(Card, 32)}
CARD_SEAL_MM = 16
TRAY_SEALS = {number: Box.around(centre, 18) for number, centre in enumerate(TRAY.inset(16).corners, 39)}


@dataclass(frozen=True, eq=False)
class Side:
    """One face of an action board: a seal in each top corner, and symbols along the edge where the thumb is."""

    seals: Mapping[int, Box]
    symbols: Mapping[Deed | Reaction, Box]


def _side(first_seal: int, symbols: tuple[Deed | Reaction, ...], pitch: float) -> Side:
    corners = ACTION_BOARD.inset(15).corners[:2]
    first = Box.around((ACTION_BOARD.centre[0] - pitch * (len(symbols) - 1) / 2, ACTION_BOARD.bottom - 16), SYMBOL_MM)
    return Side(
        {number: Box.around(centre, 18) for number, centre in enumerate(corners, first_seal)},
        dict(zip(symbols, first.repeated(len(symbols), pitch), strict=True)),
    )


CHOICES, REACTIONS = _side(35, tuple(Deed), 60), _side(37, tuple(Reaction), 32)


def draw_board_marks(canvas: Canvas, board: Box) -> None:
    _draw_seals(canvas, board, BOARD_SEALS)


def draw_knight_mark(canvas: Canvas, roof: Box, livery: Livery) -> None:
    canvas.draw(rectangle(roof), WHITE)
    draw_marker(canvas, KNIGHT_SEALS[livery], Box.around(roof.centre, KNIGHT_SEAL_MM))


def draw_card_marks(canvas: Canvas, card: Box, kind: Card) -> None:
    for mark in card_marks(card):
        _draw_seal(canvas, CARD_SEALS[kind], mark.inset(GROUND_MM))


def card_marks(card: Box) -> list[Box]:
    """Two, since a knight may stand in front of one."""
    side = CARD_SEAL_MM + 2 * GROUND_MM
    return [Box.around(centre, side) for centre in card.inset(side / 2 + 2).corners[::2]]


def draw_action_marks(canvas: Canvas, board: Box, side: Side) -> None:
    _draw_seals(canvas, board, side.seals)
    for symbol, place in side.symbols.items():
        medallion = board.part(*place)
        draw_symbol(canvas, medallion, symbol)
        name = "Do nothing" if symbol is Deed.REST else symbol.title()
        canvas.label(name, Box.around((medallion.centre[0], medallion.y - 4.5), 30, 6), Type(13, Font.TITLE, INK))


def action_heading(board: Box) -> Box:
    """The room between the seals."""
    return board.part(30, 3, board.width - 60, 28)


def draw_symbol(canvas: Canvas, medallion: Box, symbol: Deed | Reaction) -> None:
    canvas.draw(circle(medallion.centre, medallion.width / 2 - 0.6), WHITE, BLACK, 1.2)
    canvas.icon(f"king_arthur/{symbol}", medallion.scaled(0.68), BLACK)


def draw_tray_floor(canvas: Canvas, floor: Box) -> None:
    """It is bare, since any dot might pass for a pip."""
    canvas.draw(rectangle(floor), FELT)
    _draw_seals(canvas, floor, TRAY_SEALS)


def _draw_seals(canvas: Canvas, piece: Box, seals: Mapping[int, Box]) -> None:
    for number, seal in seals.items():
        _draw_seal(canvas, number, piece.part(*seal))


def _draw_seal(canvas: Canvas, number: int, marker: Box) -> None:
    canvas.draw(rounded(marker.inset(-GROUND_MM), 1.5), WHITE)
    draw_marker(canvas, number, marker)
