"""How likely a voyage is to lead to the finished sheet, as a small network judges from its omens.

It only orders the search, so it can cost time but never a verdict. `python -m training.voyages` makes its weights.
"""

from functools import cache
from importlib.resources import files

import numpy as np

from games.rolling_seas.referee.omens import Floats

WEIGHTS = "promise.npz"


def promise_of(omens: Floats, layers: list[Floats] | None = None) -> Floats:
    """Log odds, to be compared only between voyages of the same round."""
    *hidden, last = layers or _shipped()
    for layer in hidden:
        omens = np.maximum(omens @ layer[:-1] + layer[-1], 0)
    return omens @ last[:-1, 0]


@cache
def _shipped() -> list[Floats]:
    """Each layer's last row is its bias."""
    with files(__package__).joinpath(WEIGHTS).open("rb") as file:
        return list(np.load(file).values())
