"""The three shipped networks, and what each of their outputs means. `training/` makes them."""

from functools import cache
from importlib.resources import files
from threading import Lock

import cv2
import numpy as np

from games.grid import DIRECTIONS
from scorer.pixels import Floats, Pixels
from sheets.marks import Glyph

RINGED, STRUCK, BLOTTED = BOX_OUTPUTS = range(3)
"""`boxes` gives a logit each for: a loop or square around it; a cross, slash or tick in it; scribbled out."""

SYMBOLS = (
    None,
    Glyph.CIRCLE,
    Glyph.STAR,
    Glyph.TRIANGLE,
    Glyph.CHEVRONS_N,
    Glyph.CHEVRONS_E,
    Glyph.CHEVRONS_S,
    Glyph.CHEVRONS_W,
    Glyph.DASHED_BOX,
    Glyph.HASH,
)
"""`grid` gives, for each square, first a choice among these,"""
OVERLAYS = (Glyph.DOT, Glyph.CROSS, Glyph.FRAME)
"""then a logit for each of these, which may lie on top of any symbol,"""
FIRST_OVERLAY = len(SYMBOLS)
GRID_BLOT = FIRST_OVERLAY + len(OVERLAYS)
"""then one for a scribble,"""
FIRST_LEG = GRID_BLOT + 1
"""and then one for a route leaving in each direction."""
GRID_OUTPUTS = FIRST_LEG + len(DIRECTIONS)

CHARACTERS = "_0123456789-?"
"""`numbers` gives a choice among these for each column, as CTC does: `_` is nothing and `?` is writing but no digit."""

_ONE_AT_A_TIME = Lock()
"""A network that two threads share now and then gives a wrong answer."""


def run(name: str, patches: Pixels) -> Floats:
    """The logits for a batch of patches."""
    with _ONE_AT_A_TIME:
        network = _network(name)
        network.setInput(np.multiply(patches, 1 / 255, dtype=np.float32))
        return np.array(network.forward(), np.float64)


@cache
def _network(name: str) -> cv2.dnn.Net:
    weights = (files("scorer") / "weights" / f"{name}.onnx").read_bytes()
    network = cv2.dnn.readNetFromONNX(np.frombuffer(weights, np.uint8))
    # It gains nothing on patches this small, and is slow to prepare.
    network.enableWinograd(False)
    return network


def sigmoid(logits: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-np.clip(logits, -40, 40)))
    return chances


def softmax(logits: Floats, axis: int = 0) -> Floats:
    weights = np.exp(logits - logits.max(axis=axis, keepdims=True))
    chances: Floats = weights / weights.sum(axis=axis, keepdims=True)
    return chances
