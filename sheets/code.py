"""The code on every sheet, in its QR and in print: `RS1-7F3A2C-12-A-57`.

It holds the game and its layout version, the edition, the map, the paper and two check digits. Twenty capitals and
digits at most keep the QR at its smallest size, which survives the most blur.

A page of a sheet in large print gives up the hyphens for its pair's three digits and its own one: `RS27F3A2C12A471157`.
"""

import re
from dataclasses import dataclass, replace

from games.errors import InputError
from games.reading import Reading
from games.registry import find_game, game_lettered, letters_of
from sheets.paper import Paper

PAIRS = range(1, 1000)
_CODE = re.compile(r"(([A-Z]{2})([0-9]{1,2})-([0-9A-F]{6})-([0-9]{1,4})-([AL]))-([0-9]{2})")
_PAGE_CODE = re.compile(r"(([A-Z]{2})([0-9])([0-9A-F]{6})([0-9]{1,4})([AL])(?!000)[0-9]{3}[1-9])([0-9]{2})")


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
    pair: int = 0
    page: int = 0
    """Both from 1, on a page of a sheet in large print. Each player's pages have a pair number of their own."""
    stamp: str = ""
    """What a table printed on this one copy, such as how its game stood. It has a QR of its own: see `Layout.stamp`."""

    def __str__(self) -> str:
        start, paper = f"{letters_of(self.game)}{self.layout}-{self.edition}-{self.map}", self.paper.name[0]
        body = f"{start.replace('-', '')}{paper}{self.pair:03}{self.page}" if self.page else f"{start}-{paper}-"
        return body + _check_digits(body)

    @property
    def whole(self) -> "SheetCode":
        """Of the sheet that this is a page of."""
        return replace(self, pair=0, page=0)

    @property
    def reading(self) -> Reading:
        """What the code itself adds to a reading."""
        stamp = {"stamp": self.stamp} if self.stamp else {}
        return {"edition": self.edition, **({"map": self.map} if find_game(self.game).has_maps else {}), **stamp}

    @classmethod
    def parse(cls, text: str) -> "SheetCode | None":
        """`None` if the text is no sheet code at all; an error if it is one that this release cannot read."""
        text = text.strip().upper()
        match = _CODE.fullmatch(text) or _PAGE_CODE.fullmatch(text)
        if not match or match[7] != _check_digits(match[1]):
            return None
        game = game_lettered(match[2], match[4])
        if game is None:
            raise InputError("This sheet is of a game that this Rollwright does not know. Update it and try again.")
        paper = Paper.A4 if match[6] == "A" else Paper.LETTER
        pair, page = divmod(int(match[1][-4:]), 10) if match.re is _PAGE_CODE else (0, 0)
        return cls(game, int(match[3]), match[4], int(match[5]), paper, pair, page)
