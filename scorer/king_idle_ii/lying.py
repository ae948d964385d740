"""How a card lies in the picture, worked out from its codes and then from the rows of beads that run on from them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import cv2
import numpy as np

from scorer.king_idle_ii.codes import Code
from scorer.pixels import Floats
from sheets.king_idle_ii.border import BEAD_MM, BEAD_PITCH_MM, CARD, CODE_MM, CODES, bead_rows

SIDES = [np.pad(row, ((1, 1), (0, 0)), "reflect", reflect_type="odd") for row in bead_rows()]
"""With a place beyond each end, where the corner of a code can pass for a bead."""
_CODE_CORNERS = [np.roll(box.corners, -corner, axis=0) for corner, box in enumerate(CODES)]
_ASTRAY_MM = 28
"""How far from its place one code may put another of the same card, when the camera is tilted."""
_REACH_MM = 14
"""A row further than this from all that is known of a card could be another card's, lying on top."""
_PERSPECTIVE_MM = 90
"""The slight preference for a square-on view that keeps a fit to one small code from running wild."""


class Claim(NamedTuple):
    error: float
    side: int
    slots: Floats
    is_exact: bool


@dataclass(eq=False)
class Lying:
    """It is known only up to a half turn, since a card's border is the same either way up."""

    on_card: Floats
    in_picture: Floats
    matrix: Floats
    """From the card's millimetres to the picture."""
    codes: Sequence[Code] = ()
    beads: set[tuple[int, int]] = field(default_factory=set)
    """Those that have been seen, by side and place."""

    @classmethod
    def through(cls, on_card: Floats, in_picture: Floats, codes: Sequence[Code] = ()) -> "Lying":
        return cls(on_card, in_picture, _fitted(on_card, in_picture), codes)

    def to_px(self, points_mm: object) -> Floats:
        return moved(self.matrix, points_mm)

    def to_mm(self, points_px: object) -> Floats:
        return moved(np.linalg.inv(self.matrix), points_px)

    @property
    def outline(self) -> Floats:
        return self.to_px(CARD.corners)

    @property
    def centre(self) -> Floats:
        centre: Floats = self.to_px(CARD.centre)[0]
        return centre

    def claim_on(self, row: Floats) -> Claim | None:
        """If the row lies along one of this card's edges, where no bead has been seen yet."""
        points = self.to_mm(row)
        side, along = edge_of(points)
        places = SIDES[side]
        off = np.abs(points[:, 1 - along] - places[0, 1 - along])
        if off.max() > 9 or len(row) > len(places):
            return None
        gaps = np.linalg.norm(points[:, None] - self.on_card, axis=2).min(axis=1)
        nearest = int(gaps.argmin())
        # A row that carries straight on from a known bead is the same card's, even if the card is bent.
        error = float((off / (0.9 + gaps * (0.14 if gaps[nearest] < 1.3 * BEAD_PITCH_MM else 0.05))).max())
        place = (points[nearest, along] - places[0, along]) / BEAD_PITCH_MM
        slots = round(place) + (np.arange(len(row)) - nearest) * (1 if points[-1, along] > points[0, along] else -1)
        spill = max(0, slots.max() + 1 - len(places)) + min(0, slots.min())
        is_near = gaps[nearest] < _REACH_MM
        if error > 1 or abs(spill) > 1 or not (is_near or any(seen == side for seen, _ in self.beads)):
            return None
        slots = slots - spill
        # The edge of a shadow can break a row into two that share a bead or so.
        if sum((side, slot) in self.beads for slot in slots) > 1 and gaps[nearest] > BEAD_MM:
            return None
        return Claim(error + gaps[nearest] / _REACH_MM, side, slots, is_near and abs(place - slots[nearest]) < 0.35)

    def take(self, row: Floats, claim: Claim) -> None:
        self.beads.update((claim.side, int(slot)) for slot in claim.slots)
        if claim.is_exact:
            real = (claim.slots > 0) & (claim.slots < len(SIDES[claim.side]) - 1)
            self.on_card = np.vstack([self.on_card, SIDES[claim.side][claim.slots[real]]])
            self.in_picture = np.vstack([self.in_picture, row[real]])
            self.matrix = _fitted(self.on_card, self.in_picture)


def edge_of(points_mm: Floats) -> tuple[int, int]:
    """The side of a card that a row is most like, and the axis that it runs along."""
    run, middle = np.abs(points_mm[-1] - points_mm[0]), points_mm[len(points_mm) // 2]
    if run[1] > run[0]:
        return 1 if middle[0] > CARD.centre[0] else 3, 1
    return 2 if middle[1] > CARD.centre[1] else 0, 0


def moved(matrix: Floats, points: object) -> Floats:
    return cv2.perspectiveTransform(np.array(points, np.float64).reshape(-1, 1, 2), matrix).reshape(-1, 2)


def cards_of(codes: Sequence[Code]) -> list[Lying]:
    """Codes of one number are one card, unless they lie where no one card could put them."""
    by_number, cards = defaultdict(list), []
    for code in codes:
        by_number[code.number].append(code)
    for left in by_number.values():
        while left:
            _, corners = min((_fellows(code, left) for code in left[:8]), key=lambda found: found[0])
            cards.append(_placed(corners))
            left[:] = [code for code in left if code not in corners.values()]
    return cards


def _placed(corners: dict[int, Code]) -> Lying:
    on_card = np.vstack([_CODE_CORNERS[corner] for corner in corners])
    return Lying.through(on_card, np.vstack([code.quad for code in corners.values()]), list(corners.values()))


def _fellows(first: Code, codes: Sequence[Code]) -> tuple[float, dict[int, Code]]:
    """The codes that would be the other corners of its card, and how badly they fit."""
    corners, misfit = {first.corner: first}, 0.0
    card = _placed(corners)
    for corner in {0, 1, 2, 3} - {first.corner}:
        errors = {code: _misplacement(card, code, corner) for code in codes if code.corner == corner % 2}
        best = min(errors, key=errors.__getitem__, default=None)
        if best and errors[best] < _ASTRAY_MM:
            corners[corner] = best
        misfit += errors[corners[corner]] if corner in corners else _ASTRAY_MM
    return misfit, corners


def _misplacement(card: Lying, code: Code, corner: int) -> float:
    off = card.to_mm(code.quad) - _CODE_CORNERS[corner]
    is_turned = np.linalg.norm(off - off.mean(0), axis=1).max() > 0.45 * CODE_MM
    return np.inf if is_turned else float(np.linalg.norm(off.mean(0)))


def share_out(rows: Sequence[Floats], cards: Sequence[Lying]) -> list[Floats]:
    """Each card takes the rows that are its own, the surest first. Gives those that are left."""
    left, growing = dict(enumerate(rows)), list(cards)
    middles = np.array([row.mean(0) for row in rows]).reshape(-1, 2)
    while growing and left:
        claims = []
        for card in growing:
            nearby = (np.abs(card.to_mm(middles) - CARD.centre) - CARD.centre).max(axis=1) < 3
            claims += [(claim, card, n) for n in left if nearby[n] and (claim := card.claim_on(left[n]))]
        growing = []
        for _, card, number in sorted(claims, key=lambda each: each[0].error):
            if number in left and (claim := card.claim_on(left[number])):
                card.take(left.pop(number), claim)
                growing += [card] * (card not in growing)
    return list(left.values())


def _fitted(on_card: Floats, in_picture: Floats) -> Floats:
    """A homography, by least squares."""
    middle_mm, middle_px = on_card.mean(0), in_picture.mean(0)
    source, target = on_card - middle_mm, in_picture - middle_px
    scale = np.linalg.norm(target) / np.linalg.norm(source)
    target, ones = target / scale, np.column_stack([source, np.ones(len(source))])
    rows = np.vstack(
        [
            np.hstack([ones, 0 * ones, -target[:, :1] * source]),
            np.hstack([0 * ones, ones, -target[:, 1:] * source]),
            np.eye(8)[6:] * _PERSPECTIVE_MM,
        ]
    )
    solved = np.linalg.lstsq(rows, np.concatenate([*target.T, (0, 0)]), rcond=None)[0]
    to_picture = np.array([[scale, 0, middle_px[0]], [0, scale, middle_px[1]], [0, 0, 1]])
    from_card = np.array([[1, 0, -middle_mm[0]], [0, 1, -middle_mm[1]], [0, 0, 1]])
    matrix: Floats = to_picture @ np.append(solved, 1).reshape(3, 3) @ from_card
    return matrix
