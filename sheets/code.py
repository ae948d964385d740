"""The code on every sheet, in its QR and in print: `RS1-7F3A2C-12-A-57`.

It holds the game and its layout version, the edition, the map, the paper and two check digits. Twenty capitals and
digits at most keep the QR at its smallest size, which survives the most blur.
"""

import re
from dataclasses import dataclass

from games.errors import InputError
from games.reading import Reading
from games.registry import GAMES, find_game
from sheets.paper import Paper

_CODE = re.compile(r"(([A-Z]{2})([0-9]{1,2})-([0-9A-F]{6})-([0-9]{1,4})-([AL]))-([0-9]{2})")


def _check_digits(body: str) -> str:
    """ISO 7064 MOD 97-10, as in an IBAN."""
    number = int("".join(str(int(sign, 36)) for sign in body if sign != "-"))
    return f"{98 - number * 100 % 97:02}"


@dataclass(frozen=True)
class SheetCode:
    game: str
    layout: int
    edition: str
    map: int
    paper: Paper

    def __str__(self) -> str:
        body = f"{GAMES[self.game]}{self.layout}-{self.edition}-{self.map}-{self.paper.name[0]}"
        return f"{body}-{_check_digits(body)}"

    @property
    def reading(self) -> Reading:
        """What the code itself adds to a reading."""
        return {"edition": self.edition, **({"map": self.map} if find_game(self.game).has_maps else {})}

    @classmethod
    def parse(cls, text: str) -> "SheetCode | None":
        """`None` if the text is no sheet code at all; an error if it is one that this release cannot read."""
        match = _CODE.fullmatch(text.strip().upper())
        if not match or match[7] != _check_digits(match[1]):
            return None
        game = next((name for name, letters in GAMES.items() if letters == match[2]), None)
        if game is None:
            raise InputError("This sheet is of a game that this Rollwright does not know. Update it and try again.")
        return cls(game, int(match[3]), match[4], int(match[5]), Paper.A4 if match[6] == "A" else Paper.LETTER)
