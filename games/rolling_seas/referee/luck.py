"""The totals that the exploration dice still to come can give, all four goods at once.

A set of totals is the bits of one number, so that adding a reward to every one of them is a single shift.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from games.rolling_seas.ashore import monolith_rows
from games.rolling_seas.edition import Good, Reward

ORDER = (Good.PROVISIONS, Good.WIND, Good.STORY, Good.GOLD)
"""From the lowest bits up."""


class Finds(NamedTuple):
    land: int
    monoliths: int
    plunder: int
    """Pirates that cannons will beat."""
    maybe_plunder: int


class Luck:
    def __init__(self, rows: Sequence[Reward], rolls: Sequence[int], cannons: int, most: dict[Good, int]) -> None:
        """Only the goods in `most` are counted, and only up to that."""
        self._strides, self._within, stride = {}, 1, 1
        for good in ORDER:
            limit = max(0, most.get(good, 0))
            self._strides[good] = stride if good in most else 0
            self._within = sum(self._within << count * stride for count in range(limit + 1))
            # The spare room catches a reward that runs over, so that it never counts as the next good.
            stride *= limit + 1 + max(row.goods.get(good, 0) for row in rows) * (good in most)
        self._most = [(max(0, most[good]) if good in most else None, self._strides[good]) for good in Good]
        self._provisions = (2 << max(0, most.get(Good.PROVISIONS, 0))) - 1
        self._shifts = [sum(count * self._strides[good] for good, count in row.goods.items()) for row in rows]
        self._rolls, self._plunder = rolls, range(1, min(cannons, len(rows)) + 1)
        self._totals, self._bytes = cache(self._totals_of), cache(self._bytes_of)

    def provisions_with(self, played: int, finds: Finds, story: int, gold: int, wind: int) -> int:
        """A bit for each count of provisions that can come with just so much of the other goods."""
        shift = 0
        for count, (most, stride) in zip((story, 0, gold, wind), self._most, strict=True):
            if most is not None:
                if not 0 <= count <= most:
                    return 0
                shift += count * stride
        window = self._bytes(played, finds)[shift >> 3 : (shift + self._provisions.bit_length() >> 3) + 1]
        return int.from_bytes(window, "little") >> (shift & 7) & self._provisions

    def _bytes_of(self, played: int, finds: Finds) -> bytes:
        """A few bits can be read from these without shifting all the rest."""
        totals = self._totals(played, *finds)
        return totals.to_bytes(totals.bit_length() // 8 + 1, "little")

    def _totals_of(self, played: int, land: int, monoliths: int, plunder: int, maybe_plunder: int) -> int:
        if land + monoliths > len(self._rolls) - played:
            return 0
        if maybe_plunder:
            without = self._totals(played, land, monoliths, plunder, maybe_plunder - 1)
            return without | self._plus(without, self._plunder)
        if plunder:
            without = self._totals(played, land, monoliths, plunder - 1, 0)
            return self._plus(without, self._plunder)
        if not land + monoliths:
            return 1
        die, totals = self._rolls[played], self._totals(played + 1, land, monoliths, 0, 0)
        if land:
            totals |= self._plus(self._totals(played + 1, land - 1, monoliths, 0, 0), [die])
        if monoliths:
            near = monolith_rows(die, len(self._shifts))
            totals |= self._plus(self._totals(played + 1, land, monoliths - 1, 0, 0), near)
        return totals

    def _plus(self, totals: int, rows: Sequence[int]) -> int:
        more = 0
        for row in rows:
            more |= totals << self._shifts[row - 1]
        return more & self._within
