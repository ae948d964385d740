"""What a Year sheet carries in its second QR code, so that it can be scored with no table at hand.

`BCDF-3-` names the table and the Year. A digit follows for each hex that is not a home: 0 for wild land, and 1 to 5 for
its house. Then each house has three digits of Presence and two of Forces. A sheet from the kit has no table or purses.
"""

import re
from typing import NamedTuple

from games.errors import InputError
from games.king_of_home.edition import Edition
from games.king_of_home.grid import SEA, Hex, Land, land_of
from games.king_of_home.houses import HOUSES

MOST_PRESENCE, MOST_FORCES = 999, 99


class Purse(NamedTuple):
    presence: int
    forces: int


class Stamp(NamedTuple):
    table: str
    year: int
    lands: tuple[Land, ...]
    purses: tuple[Purse, ...] = ()

    def text(self, edition: Edition) -> str:
        owners = (sum(house + 1 for house in HOUSES if self.lands[house] >> cell & 1) for cell in _open(edition))
        purses = (f"{min(each.presence, MOST_PRESENCE):03}{min(each.forces, MOST_FORCES):02}" for each in self.purses)
        return f"{self.table}-{self.year}-{''.join(map(str, owners))}{''.join(purses)}"

    @classmethod
    def parse(cls, edition: Edition, text: object) -> "Stamp":
        """With no text, that of the kit's sheet for Year 0."""
        if not text:
            return cls("", 0, edition.homes)
        cells = _open(edition)
        found = re.fullmatch(rf"([A-Z]{{4}}|)-([0-5])-([0-5]{{{len(cells)}}})([0-9]{{25}}|)", str(text))
        if not found:
            raise InputError('The "stamp" is not that of a Year sheet. Copy it whole, or photograph the sheet again.')
        owners = dict(zip(cells, map(int, found[3]), strict=True))
        lands = (
            home | land_of(c for c in cells if owners[c] == number) for number, home in enumerate(edition.homes, 1)
        )
        purses = (Purse(int(presence), int(forces)) for presence, forces in re.findall("(...)(..)", found[4]))
        return cls(found[1], int(found[2]), tuple(lands), tuple(purses))


def _open(edition: Edition) -> list[Hex]:
    return [cell for cell in range(SEA) if not edition.all_homes >> cell & 1]
