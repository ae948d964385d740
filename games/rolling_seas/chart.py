"""A map as it is printed, before anyone draws on it."""

from dataclasses import dataclass
from functools import cached_property

from games.grid import CARDINALS, Square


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
