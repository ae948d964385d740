"""The smoothest surface through measurements on a lattice, some of which count for more than others."""

from functools import cache
from itertools import pairwise

import numpy as np

from scorer.pixels import Floats


def smoothest(values: Floats, say: Floats, stiffness: float) -> Floats:
    """As a thin plate would lie, if each value pulled on it by its say. Arrays are by row and column."""
    rows, columns = say.shape
    system = stiffness * _roughness(rows, columns)
    system[np.diag_indices(len(system))] += say.ravel()
    return _solved(system, (values * say[..., None]).reshape(say.size, -1), 2 * columns).reshape(values.shape)


def _solved(system: Floats, sums: Floats, band: int) -> Floats:
    """A point feels only the two rows either side, so elimination goes by blocks, five times as fast as in one."""
    parts = [slice(start, start + band) for start in range(0, len(system), band)]
    couplings = []
    for here, below in pairwise(parts):
        both = np.linalg.solve(system[here, here], np.hstack([sums[here], system[here, below]]))
        sums[here], coupling = np.hsplit(both, [sums.shape[1]])
        system[below, below] -= system[below, here] @ coupling
        sums[below] -= system[below, here] @ sums[here]
        couplings.append((here, below, coupling))
    sums[parts[-1]] = np.linalg.solve(system[parts[-1], parts[-1]], sums[parts[-1]])
    for here, below, coupling in reversed(couplings):
        sums[here] -= coupling @ sums[below]
    return sums


@cache
def _roughness(rows: int, columns: int) -> Floats:
    """The bending energy of a thin plate, as a matrix over the lattice's points."""

    def differences(count: int, order: int) -> Floats:
        steps = np.diff(np.eye(count), order, axis=0)
        squared: Floats = steps.T @ steps
        return squared

    orders = ((2, 0, 1), (1, 1, 2), (0, 2, 1))
    energy: Floats = np.sum(
        [times * np.kron(differences(rows, down), differences(columns, across)) for down, across, times in orders],
        axis=0,
    )
    return energy
