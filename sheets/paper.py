"""Paper sizes."""

from enum import StrEnum

from games.errors import OptionError
from sheets.geometry import Box


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @classmethod
    def named(cls, name: str) -> "Paper":
        try:
            return cls(name.lower())
        except ValueError:
            raise OptionError(f"There is no paper called {name!r}. Choose a4 or letter.") from None

    @property
    def page(self) -> Box:
        """Upright."""
        return Box(0, 0, 210, 297) if self is Paper.A4 else Box(0, 0, 215.9, 279.4)
