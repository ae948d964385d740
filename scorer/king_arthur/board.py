"""What is on the board: the knights, whose seals are on their roofs, and a card."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from games.king_arthur.looking import knight_field
from games.king_arthur.realm import PLACE_RADIUS_MM, PLACES
from games.reading import Value
from scorer.king_arthur.planes import Plane
from scorer.king_arthur.sightings import Sighting
from scorer.king_arthur.sweep import Sweep
from scorer.markers import Marker
from scorer.pixels import Pixels
from sheets.geometry import Box, Point
from sheets.king_arthur.camera_marks import (
    BOARD,
    CARD_SEAL_MM,
    CARD_SEALS,
    KNIGHT_MM,
    KNIGHT_SEAL_MM,
    KNIGHT_SEALS,
    KNIGHT_TALL_MM,
)

MOST_WRONG_CELLS = 2
"""Of the 64 in a seal and its ground. Two seals differ in 4 at least, and with any wrong a person is asked."""
ON_A_PLACE_MM = PLACE_RADIUS_MM + 8
"""From its middle. A knight that is further off stands between places, and is asked about."""
CARD_INSET_MM = 10
"""A stack that only touches the board's edge is not laid on it."""


@dataclass(frozen=True)
class _Found:
    at: Point
    is_sure: bool


def knights_on(board: Plane, grey: Pixels, seals: Sequence[Marker]) -> Iterator[Sighting]:
    """Seats take the colours in order, so one that is missing before one that is there is asked about."""
    roofs = Sweep(grey, board.raised(KNIGHT_TALL_MM), BOARD, KNIGHT_SEAL_MM)
    found = {livery: _find(number, seals, roofs) for livery, number in KNIGHT_SEALS.items()}
    for seat, (livery, knight) in enumerate(found.items(), 1):
        if knight:
            outline = roofs.plane.to_px(Box.around(knight.at, KNIGHT_MM).corners)
            yield Sighting(knight_field(livery), _places(knight), outline)
        elif seat == 1 or any(list(found.values())[seat:]):
            yield Sighting(knight_field(livery), (None, *PLACES), board.to_px(BOARD.corners))


def card_on(board: Plane, grey: Pixels, seals: Sequence[Marker]) -> Iterator[Sighting]:
    flat = Sweep(grey, board, BOARD.inset(CARD_INSET_MM), CARD_SEAL_MM)
    laid = [(card.value, found) for card, number in CARD_SEALS.items() if (found := _find(number, seals, flat))]
    if sure := [(card, found) for card, found in laid if found.is_sure] or laid:
        guesses: list[Value | None] = [card for card, _ in sure]
        outline = np.concatenate([board.to_px(Box.around(found.at, 2 * CARD_SEAL_MM).corners) for _, found in sure])
        yield Sighting("card", (*guesses, *[None] * (not sure[0][1].is_sure)), outline)


def _find(number: int, seals: Sequence[Marker], sweep: Sweep) -> _Found | None:
    """A seal of the wrong size is not on that plane: its knight has fallen, or its card is in somebody's hand."""
    doubted = None
    for seal in (seal for seal in seals if seal.number == number):
        corners = sweep.plane.to_mm(seal.corners)
        x, y = map(float, corners.mean(axis=0))
        sides = np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1) / sweep.seal_mm
        if sweep.area.x < x < sweep.area.right and sweep.area.y < y < sweep.area.bottom:
            doubted = _Found((x, y), False)
            if 0.8 < sides.mean() < 1.15 and np.ptp(sides) < 0.3:
                return replace(doubted, is_sure=True)
    wrong, at = sweep.best(number)
    return _Found(at, not wrong) if wrong <= MOST_WRONG_CELLS else doubted


def _places(knight: _Found) -> tuple[Value | None, ...]:
    nearest, second, *_ = sorted(PLACES.values(), key=lambda place: math.dist(place.centre_mm, knight.at))
    if not knight.is_sure:
        return nearest.key, second.key, None
    return (nearest.key,) if math.dist(nearest.centre_mm, knight.at) <= ON_A_PLACE_MM else (nearest.key, second.key)
