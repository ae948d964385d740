"""A player's map: the printed chart with all that has been drawn on it."""

from collections.abc import Iterator
from typing import NamedTuple

from games.grid import Leg, Square
from games.reading import Value
from games.rolling_seas.edition import Adventure, Kind, Side
from games.rolling_seas.shapes import Figure, figure
from games.rolling_seas.symbols import Symbol
from games.rolling_seas.waters import Area, Waters


class Ambush(NamedTuple):
    square: Square
    area: Area
    """Its square and its dots."""
    laid_from: Side | None
    """Where its owner's map was passed."""


class Seascape(NamedTuple):
    """An adventure is drawn only where the ship has never been, so one that is in `visited` is spent."""

    waters: Waters
    symbols: Figure = ()
    drawn: Area = 0
    monsters: Area = 0
    perils: Area = 0
    rocks: Area = 0
    arrows: Area = 0
    currents: tuple[tuple[Square, ...], ...] = ()
    ambushes: tuple[Ambush, ...] = ()
    home: Square | None = None
    start: Square | None = None
    ship: Square | None = None
    visited: Area = 0
    legs: tuple[Leg, ...] = ()
    """In the order first sailed."""
    crossed: Area = 0
    """Explored land and visited ports."""

    @property
    def empty(self) -> Area:
        return self.waters.sea & ~(self.waters.pirates | self.drawn | self.visited)

    @property
    def here(self) -> Square:
        """The ship's square, once there is a ship."""
        assert self.ship is not None
        return self.ship

    @property
    def on_peril(self) -> bool:
        return self.ship is not None and bool(self.waters.bit[self.ship] & self.perils)

    @property
    def pirates_left(self) -> Area:
        return self.waters.pirates & ~self.visited

    def is_crossed(self, land: Square) -> bool:
        return bool(self.waters.bit[land] & self.crossed)

    def ride_from(self, arrow: Square) -> tuple[Square, ...]:
        """The squares that a current carries a ship through, after that one."""
        current = next(current for current in self.currents if arrow in current)
        return current[current.index(arrow) + 1 :]

    def with_adventure(self, card: Adventure, squares: tuple[Square, ...]) -> "Seascape":
        area = self.waters.area(squares)
        sea = self._replace(symbols=self.symbols + figure(card.kind, squares), drawn=self.drawn | area)
        match card.kind:
            case Kind.MONSTER:
                return sea._replace(monsters=sea.monsters | area)
            case Kind.PERIL:
                return sea._replace(perils=sea.perils | area)
            case Kind.ROCKS:
                return sea._replace(rocks=sea.rocks | area)
            case Kind.CURRENT:
                arrows = sea.arrows | self.waters.area(squares[:-1])
                return sea._replace(arrows=arrows, currents=(*sea.currents, squares))
            case Kind.AMBUSH:
                return sea._replace(ambushes=(*sea.ambushes, Ambush(squares[0], area, card.passes)))

    def with_shot(self, square: Square) -> "Seascape":
        """With one more dot around the latest ambush."""
        *earlier, ambush = self.ambushes
        bit = self.waters.bit[square]
        return self._replace(
            symbols=(*self.symbols, (square, Symbol.SHOT)),
            drawn=self.drawn | bit,
            ambushes=(*earlier, ambush._replace(area=ambush.area | bit)),
        )

    def sailed_to(self, square: Square) -> "Seascape":
        leg = Leg.between(self.here, square)
        legs = self.legs if leg in self.legs else (*self.legs, leg)
        return self._replace(ship=square, visited=self.visited | self.waters.bit[square], legs=legs)

    def with_cross(self, land: Square) -> "Seascape":
        return self._replace(crossed=self.crossed | self.waters.bit[land])

    def marks(self) -> Iterator[tuple[str, Value]]:
        """Its part of a reading."""
        yield from ((f"symbol.{square}", symbol.value) for square, symbol in self.symbols)
        if self.home and self.start:
            yield from (("home", str(self.home)), ("start", str(self.start)))
        yield from ((f"leg.{leg}", True) for leg in self.legs)
        crossed = self.crossed | self.waters.pirates & self.visited
        yield from ((f"crossed.{square}", True) for square in self.waters.squares(crossed))
