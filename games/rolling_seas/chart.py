"""A map as it is printed, before anyone draws on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from games.grid import CARDINALS, Square

SEA, LAND, PORT, MONOLITH, PIRATES = ".#PMX"
"""In a map drawn as text."""


@dataclass(frozen=True)
class Chart:
    number: int
    columns: int
    rows: int
    land: frozenset[Square]
    """Every square that is not sea, ports and monoliths included."""
    ports: tuple[Square, ...]
    monoliths: tuple[Square, ...]
    pirates: tuple[Square, ...]

    @classmethod
    def drawn(cls, number: int, rows: Sequence[str]) -> "Chart":
        def where(*signs: str) -> tuple[Square, ...]:
            return tuple(
                sorted(Square(x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign in signs)
            )

        land = frozenset(where(LAND, PORT, MONOLITH))
        return cls(number, len(rows[0]), len(rows), land, where(PORT), where(MONOLITH), where(PIRATES))

    @cached_property
    def squares(self) -> tuple[Square, ...]:
        return tuple(Square(column, row) for column in range(self.columns) for row in range(self.rows))

    @cached_property
    def sea(self) -> frozenset[Square]:
        """The pirates' squares included."""
        return frozenset(self.squares) - self.land

    @cached_property
    def _sea_beside(self) -> dict[Square, tuple[Square, ...]]:
        return {}

    def sea_beside(self, square: Square) -> tuple[Square, ...]:
        if square not in self._sea_beside:
            self._sea_beside[square] = tuple(beside for way in CARDINALS if (beside := square.step(way)) in self.sea)
        return self._sea_beside[square]
