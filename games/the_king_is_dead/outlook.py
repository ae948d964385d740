"""How a bot expects the game to end, from its chances in each struggle that is still to come."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.the_king_is_dead.britain import DISCS, FACTIONS, REGIONS, Disc

Floats: TypeAlias = NDArray[np.float64]
INVASION = None
FATES = (*product(range(len(FACTIONS)), repeat=2), INVASION)
"""Each ending: the first and second factions by their numbers, the same twice if there is no second; or an invasion."""


def fates_by_struggle(discs: Sequence[Disc], chances: Sequence[Sequence[float]], instability: int) -> Floats:
    """The chance of each fate, given each result of each struggle to come. No chance may be 0.

    Its axes are the struggle, the result as in `DISCS`, and the fate.
    """
    fates = _all_fates(instability)[tuple(map(DISCS.index, discs))]
    weights = np.ones(())
    for row in chances:
        weights = np.multiply.outer(weights, row)
    joint = [
        np.bincount((fates + len(FATES) * results).ravel(), weights.ravel(), len(DISCS) * len(FATES))
        for results in np.indices(fates.shape, sparse=True)
    ]
    given: Floats = np.reshape(joint, (len(chances), len(DISCS), len(FATES))) / np.array(chances)[..., None]
    return given


@cache
def _all_fates(instability: int) -> NDArray[np.int64]:
    """Of every run of results, with an axis for each struggle."""
    results = np.indices((len(DISCS),) * len(REGIONS), dtype=np.int8)
    # A region outweighs any one win, and a later win outweighs all earlier ones.
    worths = np.array([2 ** len(REGIONS) + 2**number for number in range(len(REGIONS))], dtype=np.int16)
    power = np.stack([np.einsum("i,i...", worths, results == faction) for faction in range(len(FACTIONS))])
    _, second, first = np.argsort(power, axis=0)
    second = np.where(np.count_nonzero(power, axis=0) > 1, second, first)
    is_invaded = np.count_nonzero(results == len(FACTIONS), axis=0) >= instability
    return np.where(is_invaded, FATES.index(INVASION), first * len(FACTIONS) + second)
