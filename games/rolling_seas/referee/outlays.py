"""Every count of provisions and wind that a voyage may have spent so far, as the bits of one number.

Voyages that differ only in those two counts are searched together, and paying is then a single shift.
"""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Outlays: TypeAlias = int
"""A row of bits for each count of wind spent, and in it a bit for each count of provisions."""

NOTHING_SPENT: Outlays = 1


class Budget:
    """What the finished sheet shows as spent."""

    def __init__(self, provisions: int, wind: int) -> None:
        self.provisions, self.wind = provisions, wind
        # The spare half of a row catches a payment that runs over, so that it never reaches the next row.
        self.row = 2 * (provisions + 1)
        self.all_spent: Outlays = 1 << wind * self.row + provisions
        self._first_column = sum(1 << spent * self.row for spent in range(wind + 1))
        self.any = self.within(provisions, wind)

    def within(self, provisions: int, wind: int) -> Outlays:
        """Spending no more than these, or than the sheet shows."""
        columns = (2 << min(provisions, self.provisions)) - 1 if provisions >= 0 else 0
        return self._first_column * columns & (1 << (wind + 1) * self.row) - 1

    def exactly(self, provisions: int) -> Outlays:
        return self._first_column << provisions if 0 <= provisions <= self.provisions else 0

    def paying(self, outlays: Outlays, provisions: int, affordable: Outlays) -> Outlays:
        return outlays << provisions & affordable if provisions <= self.provisions else 0

    def at_least(self, outlays: Outlays, provisions: int) -> Outlays:
        """After those that have spent fewer provisions have thrown away the difference."""
        if not 0 < provisions <= self.provisions:
            return 0 if provisions > 0 else outlays
        fewer = (self._first_column << provisions) - self._first_column
        # Adding a run of ones carries out of the run exactly in the rows that have a bit in it.
        return outlays & ~fewer | (outlays & fewer) + fewer & self._first_column << provisions

    def unpacked(self, many: Sequence[Outlays]) -> NDArray[np.uint8]:
        """As ones and zeros, by wind and provisions."""
        bits = (self.wind + 1) * self.row
        packed = np.frombuffer(b"".join([outlays.to_bytes(bits // 8 + 1, "little") for outlays in many]), np.uint8)
        rows = np.unpackbits(packed.reshape(len(many), -1), axis=1, count=bits, bitorder="little")
        return rows.reshape(len(many), -1, self.row)[:, :, : self.provisions + 1]

    def no_more_than(self, outlay: Outlays) -> Outlays:
        """For a single outlay, all that have spent no more of either."""
        wind, provisions = divmod(outlay.bit_length() - 1, self.row)
        return self.within(provisions, wind)


def each_of(outlays: Outlays) -> Iterator[Outlays]:
    while outlays:
        yield (one := outlays & -outlays)
        outlays ^= one
