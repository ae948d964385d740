"""Chance that depends only on a seed and a purpose.

Maps and stored tables must come out the same in every release, which `random` does not promise across Python versions.
"""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """A stream of fair numbers, such as `Chance(seed, "dice", round)`."""

    def __init__(self, *key: int | str) -> None:
        self._key = "/".join(map(str, key))
        self._drawn = 0

    def below(self, limit: int) -> int:
        """One of 0 to `limit - 1`. With 128 bits a draw, the bias of the remainder is far beyond measuring."""
        self._drawn += 1
        digest = blake2b(f"{self._key}#{self._drawn}".encode(), digest_size=16).digest()
        return int.from_bytes(digest) % limit

    def between(self, low: int, high: int) -> int:
        """One of `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        for top in range(len(pile) - 1, 0, -1):
            other = self.below(top + 1)
            pile[top], pile[other] = pile[other], pile[top]
        return pile
