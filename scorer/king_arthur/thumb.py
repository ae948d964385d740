"""Which symbol of an action board is under a thumb: the one that does not look as it was printed."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from games.king_arthur.pieces import Deed, Reaction
from games.reading import Value
from scorer.king_arthur.planes import Plane, small_plane
from scorer.king_arthur.sightings import Sighting
from scorer.markers import Marker, evenly_lit
from scorer.pixels import Floats, Pixels
from sheets.canvas import Canvas
from sheets.geometry import Box
from sheets.king_arthur.camera_marks import ACTION_BOARD, CHOICES, REACTIONS, SYMBOL_MM, Side, draw_symbol
from sheets.raster import render_page

PX_PER_MM = 1.5
REACH_PX = 9
"""The symbols lie well below the seals, so they are sought this far from where the seals put them."""
RING_PX, NUDGE_PX = 6, 2
COVERED, BARE = 0.62, 0.75
"""How well a symbol's picture matches. In simulated photos a covered one reaches 0.52, and a bare one is above 0.8."""
HELD_MM = 20


@dataclass(frozen=True)
class _Covered:
    plane: Plane
    side: Side
    matches: dict[Deed | Reaction, float]
    height_mm: float

    @property
    def hidden(self) -> list[Deed | Reaction]:
        return sorted((symbol for symbol, match in self.matches.items() if match < BARE), key=self.matches.__getitem__)

    @property
    def is_sure(self) -> bool:
        return self.height_mm > HELD_MM and len(self.hidden) == 1 and self.matches[self.hidden[0]] < COVERED


def action_boards(seals: Sequence[Marker], lens: Floats, alone: bool) -> list[tuple[Plane, Side]]:
    """Other players' may lie in view too. One seal counts `alone` only in a picture that is surely of this game."""
    boards = []
    for side in (CHOICES, REACTIONS):
        loose = [seal for seal in seals if seal.number in side.seals]
        while loose:
            seal = loose.pop()
            pairs = (
                (other, small_plane([seal, other], side.seals, lens)) for other in loose if other.number != seal.number
            )
            partner, plane = next((pair for pair in pairs if pair[1]), (None, None))
            loose = [other for other in loose if other is not partner]
            if plane := plane or (small_plane([seal], side.seals, lens) if alone else None):
                boards.append((plane, side))
    return boards


def covered_symbol(grey: Pixels, boards: Sequence[tuple[Plane, Side]], table: Plane | None) -> Iterator[Sighting]:
    """One that is held up comes first. One that lies on the table may have a sleeve on it, and is asked about."""
    covered = []
    for plane, side in boards:
        if plane.shows([box.centre for box in side.symbols.values()]):
            height_mm = plane.height_above(table, ACTION_BOARD.centre) if table else math.inf
            covered.append(_Covered(plane, side, _matches(grey, plane, side), height_mm))
    covered = sorted((each for each in covered if each.hidden), key=lambda each: (len(each.hidden), -each.height_mm))
    if covered := [each for each in covered if each.is_sure] or covered:
        first = covered[0]
        guesses: list[Value | None] = [*dict.fromkeys(symbol.value for each in covered for symbol in each.hidden)]
        if not first.is_sure:
            # With every symbol hidden, something other than a thumb is in the way.
            guesses.insert(0 if len(first.hidden) == len(first.matches) else len(guesses), None)
        yield Sighting("symbol", tuple(guesses), first.plane.to_px(first.side.symbols[first.hidden[0]].corners))


def _matches(grey: Pixels, plane: Plane, side: Side) -> dict[Deed | Reaction, float]:
    """The whole medallions settle where the row lies, and then only the picture inside each ring counts."""
    flats = {
        symbol: evenly_lit(plane.flatten(grey, box.inset(-REACH_PX / PX_PER_MM), PX_PER_MM), round(14 * PX_PER_MM))
        for symbol, box in side.symbols.items()
    }
    fits = [cv2.matchTemplate(flat, _printed(symbol), cv2.TM_CCOEFF_NORMED) for symbol, flat in flats.items()]
    nudged = [cv2.dilate(np.maximum(fit, 0) ** 2, np.ones((3, 3), np.uint8)) for fit in fits]
    left, top = (at + RING_PX - NUDGE_PX for at in cv2.minMaxLoc(np.sum(nudged, axis=0))[3])
    matches = {}
    for symbol, flat in flats.items():
        picture = _printed(symbol)[RING_PX:-RING_PX, RING_PX:-RING_PX]
        near = flat[top:, left:][: len(picture) + 2 * NUDGE_PX, : len(picture) + 2 * NUDGE_PX]
        matches[symbol] = float(cv2.matchTemplate(near, picture, cv2.TM_CCOEFF_NORMED).max())
    return matches


@cache
def _printed(symbol: Deed | Reaction) -> Pixels:
    medallion = Box(0, 0, SYMBOL_MM, SYMBOL_MM)
    canvas = Canvas(medallion)
    draw_symbol(canvas, medallion, symbol)
    fine = np.asarray(render_page(canvas.finish(), 4 * PX_PER_MM, grey=True))
    small = cv2.resize(fine, (round(SYMBOL_MM * PX_PER_MM),) * 2, interpolation=cv2.INTER_AREA)
    return cv2.GaussianBlur(small, (0, 0), 0.8)
