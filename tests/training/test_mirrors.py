import numpy as np

from games.grid import DIRECTIONS, Direction
from scorer import models
from sheets.marks import Glyph
from training import mirrors


def square(symbol, leg):
    overlays = [0] * (models.FIRST_LEG - models.FIRST_OVERLAY)
    return [models.SYMBOLS.index(symbol), *overlays, *(way is leg for way in DIRECTIONS)]


def row(*squares):
    return np.array(squares).T[:, None]


def test_a_mirrored_grid_swaps_east_for_west():
    patch = np.arange(8).reshape(2, 1, 4)
    answers = row(square(Glyph.CHEVRONS_E, Direction.SE), square(Glyph.CHEVRONS_N, Direction.N))
    turned, mirrored = mirrors.grid(patch, answers)
    assert turned.tolist() == [[[3, 2, 1, 0]], [[7, 6, 5, 4]]]
    assert (
        mirrored.tolist() == row(square(Glyph.CHEVRONS_N, Direction.N), square(Glyph.CHEVRONS_W, Direction.SW)).tolist()
    )
