"""The table's plane, from lengths that are known: the sides of codes, and rows of beads."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from scorer.king_idle_ii.codes import Code
from scorer.king_idle_ii.lying import moved
from scorer.pixels import Floats
from sheets.king_idle_ii.border import BEAD_PITCH_MM, CODE_MM, CODES

_PAIRS = np.array(list(combinations(range(4), 2)))
_LENGTHS_MM = np.linalg.norm(np.diff(np.array(CODES[0].corners)[_PAIRS], axis=1)[:, 0], axis=1)
_SQUARE_ON = np.array([1.0, 0, 1, 0, 0])
_UNIT_MM = 100
_STEPS, _NUDGE, _CAUTION = 6, 1e-5, 1.5


def plane_of(codes: Sequence[Code], rows: Sequence[Floats]) -> Floats:
    """A homography from the picture to millimetres on the table. Lengths that disagree with the rest count less."""
    ends = np.vstack([*(code.quad[_PAIRS] for code in codes), *(row[None, [0, -1]] for row in rows)])
    lengths = np.concatenate([np.tile(_LENGTHS_MM, len(codes)), [BEAD_PITCH_MM * (len(row) - 1) for row in rows]])
    unit_px = np.median([code.side_px for code in codes]) / CODE_MM * _UNIT_MM
    x, y = np.median(ends.reshape(-1, 2), axis=0)

    def matrix(terms: Floats) -> Floats:
        stretch = np.array([[terms[0], terms[1], 0], [0, terms[2], 0], [terms[3], terms[4], 1]])
        return np.array(np.diag([_UNIT_MM, _UNIT_MM, 1]) @ stretch @ [[1, 0, -x], [0, 1, -y], [0, 0, unit_px]])

    def errors(terms: Floats) -> Floats:
        flat = moved(matrix(terms), ends).reshape(-1, 2, 2)
        return np.append(np.linalg.norm(flat[:, 1] - flat[:, 0], axis=1) - lengths, _CAUTION * (terms - _SQUARE_ON))

    terms = _SQUARE_ON
    for _ in range(_STEPS):
        now = errors(terms)
        weights = (1 + now**2) ** -0.5
        slopes = np.column_stack([(errors(terms + nudge) - now) / _NUDGE for nudge in np.eye(5) * _NUDGE])
        terms = terms - np.linalg.lstsq(slopes * weights[:, None], now * weights, rcond=None)[0]
    return matrix(terms)
