"""Cards that are too blurred even for their beads, found by their broad pattern of light and dark."""

from collections.abc import Iterator, Sequence
from functools import cache

import cv2
import numpy as np

from scorer.king_idle_ii.lying import Lying, moved
from scorer.pixels import Floats, Pixels
from sheets.geometry import Box
from sheets.king_idle_ii.border import CARD, CODES
from sheets.king_idle_ii.faces import PENNANT, RIBBON, WINDOW, WORDS

PX_PER_MM = 0.3
LEAST_MATCH = 0.62
_STEP_DEGREES = 10
_AROUND_MM, _MOST_SIDE_PX = 200, 400


def blurred_cards(grey: Pixels, plane: Floats, known: Sequence[Lying]) -> Iterator[Lying]:
    """Those whose middle is on no known card, and well inside the picture."""
    flat, to_picture = _from_above(grey, plane, known)
    free = np.full(flat.shape, 255, np.uint8)
    for card in known:
        _cover(free, card, to_picture)
    contrast = flat[free == 0].std() if not free.all() else 0
    in_view = cv2.warpPerspective(np.full_like(grey, 255), np.linalg.inv(to_picture), flat.shape)
    free[cv2.erode(in_view, np.ones((_pattern().shape[1] - 2,) * 2, np.uint8)) < 255] = 0
    found = [each for degrees in range(0, 360, _STEP_DEGREES) for each in _at_angle(flat, free, degrees, contrast)]
    for _, to_flat in sorted(found, key=lambda each: -each[0]):
        x, y = moved(to_flat, CARD.centre)[0].round().astype(int)
        if free[y, x]:
            card = Lying.through(np.array(CARD.corners), moved(to_picture @ to_flat, CARD.corners))
            _cover(free, card, to_picture)
            yield card


def _from_above(grey: Pixels, plane: Floats, known: Sequence[Lying]) -> tuple[Pixels, Floats]:
    """A small square of the table round the known cards, and the way back to the picture."""
    (x, y), radius_mm = cv2.minEnclosingCircle(moved(plane, [card.centre for card in known]).astype(np.float32))
    side = min(round(2 * (radius_mm + _AROUND_MM) * PX_PER_MM), _MOST_SIDE_PX)
    to_table = np.array([[1, 0, x * PX_PER_MM - side / 2], [0, 1, y * PX_PER_MM - side / 2], [0, 0, PX_PER_MM]])
    to_picture = np.linalg.inv(plane) @ to_table
    step_px = np.linalg.norm(np.subtract(*moved(to_picture, [(side / 2, side / 2), (side / 2 + 1, side / 2)])))
    soft = cv2.blur(grey, (int(np.clip(step_px, 1, 99)),) * 2)
    how = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpPerspective(soft, to_picture, (side, side), flags=how, borderMode=cv2.BORDER_REPLICATE), to_picture


def _cover(free: Pixels, card: Lying, to_picture: Floats) -> None:
    outline = moved(np.linalg.inv(to_picture), card.outline)
    cv2.fillConvexPoly(free, outline.clip(-_MOST_SIDE_PX, 2 * _MOST_SIDE_PX).round().astype(np.int32), 0)


def _at_angle(flat: Pixels, free: Pixels, degrees: int, contrast: float) -> Iterator[tuple[float, Floats]]:
    """Each good match, with the way from its card's millimetres to the flat picture."""
    side, (height, width) = len(flat), _pattern().shape
    turn = cv2.getRotationMatrix2D((side / 2, side / 2), degrees, 1)
    turned = cv2.warpAffine(flat, turn, (side, side), borderMode=cv2.BORDER_REPLICATE)
    matches = cv2.matchTemplate(turned, _pattern(), cv2.TM_CCOEFF_NORMED)
    matches *= (
        cv2.warpAffine(free, turn, (side, side))[height // 2 :, width // 2 :][: len(matches), : matches.shape[1]] == 255
    )
    for y, x in np.argwhere((matches > LEAST_MATCH) & (matches == cv2.dilate(matches, np.ones((5, 5))))):
        if turned[y : y + height, x : x + width].std() > 0.3 * contrast:
            to_turned = np.array([[PX_PER_MM, 0, x - 0.5], [0, PX_PER_MM, y - 0.5], [0, 0, 1]])
            yield float(matches[y, x]), np.linalg.inv(np.vstack([turn, (0, 0, 1)])) @ to_turned


@cache
def _pattern() -> Pixels:
    """What the faces have in common."""
    pennants = [PENNANT._replace(x=x) for x in (PENNANT.x, CARD.width - PENNANT.right)]
    figure = Box.around(WINDOW.at(0.5, 0.6), 20, 32)
    shades = [(205, [WINDOW]), (228, [WORDS]), (140, [figure]), (125, [*pennants, RIBBON]), (105, CODES)]
    card = np.full((round(CARD.height), round(CARD.width)), 245, np.uint8)
    for shade, boxes in shades:
        for box in boxes:
            card[round(box.y) : round(box.bottom), round(box.x) : round(box.right)] = shade
    return cv2.resize(
        cv2.GaussianBlur(card, (0, 0), 1.5), None, fx=PX_PER_MM, fy=PX_PER_MM, interpolation=cv2.INTER_AREA
    )
