"""The map during a Year: who holds each hex, the Forces and pennies on it, and what a new border does to them."""

from typing import NamedTuple

from games.errors import IllegalActionError
from games.king_of_home.borders import Border, enclosed
from games.king_of_home.edition import Edition
from games.king_of_home.grid import HEX_NAMES, Hex, Land, hexes_in
from games.king_of_home.houses import HOUSES, House


class Army(NamedTuple):
    hex: Hex
    house: House
    size: int
    is_overrun: bool = False


class Advance(NamedTuple):
    """What one border would do."""

    house: House
    border: Border
    land: Land
    overrun: tuple[Army, ...]
    powers: tuple[tuple[Hex, House | None], ...]
    """Those that get a penny, each with the house that loses it."""

    @property
    def steps(self) -> int:
        return len(self.border) - 1

    @property
    def cost(self) -> int:
        return self.steps + sum(army.size for army in self.overrun)


class Campaign(NamedTuple):
    lands: tuple[Land, ...]
    armies: tuple[Army, ...] = ()
    pennies: Land = 0
    advances: tuple[Advance, ...] = ()

    def owner(self, cell: Hex) -> House | None:
        return next((house for house in HOUSES if self.lands[house] >> cell & 1), None)

    def spent(self, house: House) -> int:
        return sum(advance.cost for advance in self.advances if advance.house == house)

    def mustered(self, house: House) -> int:
        return sum(army.size for army in self.armies if army.house == house)

    def weigh(self, edition: Edition, house: House, border: Border) -> Advance:
        """Raises `IllegalActionError` unless the border is closed, and takes some land."""
        land = enclosed(self.lands[house], border) & ~edition.all_homes
        if not land:
            raise IllegalActionError("home-is-safe", "A house's home can never be taken.")
        return self.taking(edition, house, border, land)

    def taking(self, edition: Edition, house: House, border: Border, land: Land) -> Advance:
        overrun = tuple(army for army in self.armies if land >> army.hex & 1 and not army.is_overrun)
        powers = tuple((cell, self.owner(cell)) for cell in hexes_in(land & ~self.pennies) if cell in edition.powers)
        return Advance(house, border, land, overrun, powers)

    def after(self, advance: Advance) -> "Campaign":
        return Campaign(
            self.given(advance.land, advance.house).lands,
            tuple(army._replace(is_overrun=True) if army in advance.overrun else army for army in self.armies),
            self.pennies | sum(1 << cell for cell, _ in advance.powers),
            (*self.advances, advance),
        )

    def given(self, land: Land, taker: House | None) -> "Campaign":
        lands = tuple(held | land if house == taker else held & ~land for house, held in enumerate(self.lands))
        return self._replace(lands=lands)

    def with_army(self, army: Army) -> "Campaign":
        if not self.lands[army.house] >> army.hex & 1:
            raise IllegalActionError("forces-astray", f"{HEX_NAMES[army.hex]} is not inside your border.")
        if any(other.hex == army.hex for other in self.armies):
            raise IllegalActionError(
                "hex-taken", f"{HEX_NAMES[army.hex]} has had Forces this Year. Choose another hex."
            )
        return self._replace(armies=(*self.armies, army))
