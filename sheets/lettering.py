"""The embedded fonts, and how wide words are in them."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache
from importlib.resources import files

from games.errors import InputError
from sheets.palette import INK, Colour
from sheets.truetype import Face

MM_PER_POINT = 25.4 / 72
CAP_HEIGHT = 0.66
"""As a share of the type's size. Both families are within 2% of it."""


class Font(StrEnum):
    TEXT = "SourceSans3-Regular"
    BOLD = "SourceSans3-Bold"
    ITALIC = "SourceSans3-It"
    TITLE = "Vollkorn-Bold"
    """Not for numbers, nor is the next: Vollkorn's 1 looks like an I."""
    FLOURISH = "Vollkorn-Italic"


@dataclass(frozen=True)
class OwnFont:
    """A TrueType font that a user supplies."""

    value: str
    """A name that no other font has."""
    file: bytes = field(compare=False, repr=False)


@cache
def face_of(font: Font | OwnFont) -> Face:
    return Face(font.file if isinstance(font, OwnFont) else (files("fonts") / f"{font}.ttf").read_bytes())


@dataclass(frozen=True)
class Type:
    size_pt: float
    font: Font | OwnFont = Font.TEXT
    colour: Colour = INK
    tracking: float = 0
    """Extra room between letters, as a share of the size."""

    @property
    def size_mm(self) -> float:
        return self.size_pt * MM_PER_POINT

    @property
    def cap_height_mm(self) -> float:
        return self.size_mm * CAP_HEIGHT

    def width_mm(self, text: str) -> float:
        """Raises `InputError` for a character that the font lacks, which ReportLab would print as a blank."""
        face = face_of(self.font)
        try:
            ems = sum(face[character].width for character in text) / 1000
        except KeyError as missing:
            raise InputError(f"The font has no {missing.args[0]!r} to print {text!r}. Spell it without.") from None
        return (ems + self.tracking * max(len(text) - 1, 0)) * self.size_mm

    def scaled(self, factor: float) -> "Type":
        return replace(self, size_pt=self.size_pt * factor)

    def fitting(self, text: str, width_mm: float) -> "Type":
        """This type, made smaller if that is what it takes."""
        needed = self.width_mm(text)
        return self.scaled(width_mm / needed) if needed > width_mm else self
