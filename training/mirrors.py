"""Examples turned left for right, as a left-handed player would mark them: slashes and ticks lean the other way."""

from games.grid import DIRECTIONS, Direction
from scorer import models
from scorer.pixels import Floats, Pixels
from sheets.marks import Glyph

EAST, WEST = (models.SYMBOLS.index(glyph) for glyph in (Glyph.CHEVRONS_E, Glyph.CHEVRONS_W))
MIRRORED_LEGS = [DIRECTIONS.index(Direction((-way.value[0], way.value[1]))) for way in DIRECTIONS]


def boxes(patch: Pixels, answer: Floats) -> tuple[Pixels, Floats]:
    return patch[..., ::-1], answer


def grid(patch: Pixels, answers: Floats) -> tuple[Pixels, Floats]:
    turned = answers[..., ::-1]
    mirrored = turned.copy()
    mirrored[0][turned[0] == EAST], mirrored[0][turned[0] == WEST] = WEST, EAST
    mirrored[-len(DIRECTIONS) :] = turned[-len(DIRECTIONS) :][MIRRORED_LEGS]
    return patch[..., ::-1], mirrored
