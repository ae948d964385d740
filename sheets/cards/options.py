"""The choices for printing cards, and how they are read from what people type."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Self

from games.errors import OptionError
from sheets.geometry import Box, Point
from sheets.paper import Paper

SMALLEST_MM, LARGEST_MM = 15, 280
MOST_BLEED_MM = 10
MOST_OFFSET_MM = 6
"""Any more could push a back off the paper."""
_MM_PER_UNIT = {"mm": 1, "cm": 10, "in": 25.4, '"': 25.4}
_LENGTH = r'\s*(\d+(?:[.,]\d+)?)\s*(?:(mm|cm|in|")\s*)?'


class Size(NamedTuple):
    width: float
    height: float

    @classmethod
    def named(cls, name: str) -> "Size":
        """One of `SIZES`, or a width and a height, such as `60x90` or `2.5x3.5in`. One length is a square."""
        name = name.strip().lower()
        if name in SIZES:
            return SIZES[name]
        if not (found := re.fullmatch(f"{_LENGTH}(?:[x×]{_LENGTH})?", name)):
            raise OptionError(
                f"There is no size called {name[:80]!r}. Choose {', '.join(SIZES)}, or millimetres, as 60x90."
            )
        width, width_unit, height, height_unit = found.groups()
        sides = (width, width_unit or height_unit), (height or width, height_unit or width_unit)
        size = cls(*(float(side.replace(",", ".")) * _MM_PER_UNIT[unit or "mm"] for side, unit in sides))
        if min(size) < SMALLEST_MM or max(size) > LARGEST_MM:
            raise OptionError(f"A card cannot be {size}. Give {SMALLEST_MM} to {LARGEST_MM} mm, or inches, as 2x3in.")
        return size

    @property
    def box(self) -> Box:
        return Box(0, 0, *self)

    def __str__(self) -> str:
        return f"{self.width:.4g} × {self.height:.4g} mm"


SIZES = {
    "poker": Size(63.5, 88.9),
    "bridge": Size(57.15, 88.9),
    "mini": Size(44.45, 63.5),
    "tarot": Size(69.85, 120.65),
    "square": Size(63.5, 63.5),
}


class _Choice(StrEnum):
    @classmethod
    def named(cls, name: str) -> Self:
        try:
            return cls(name.lower())
        except ValueError:
            what = cls.__name__.lower()
            raise OptionError(f"The {what} cannot be {name[:80]!r}. Choose from: {', '.join(cls)}.") from None


class Shape(_Choice):
    CARD = "card"
    TOKEN = "token"
    STANDEE = "standee"
    DIE = "die"

    @property
    def usual_size(self) -> str:
        return {"card": "poker", "token": "25", "standee": "25x40", "die": "20"}[self]


class Backs(_Choice):
    LONG_EDGE = "long-edge"
    SHORT_EDGE = "short-edge"
    FOLD = "fold"
    NONE = "none"

    @property
    def is_duplex(self) -> bool:
        return self in (Backs.LONG_EDGE, Backs.SHORT_EDGE)


class Format(_Choice):
    """What is written in place of a PDF."""

    PNG = "png"
    TTS = "tts"


@dataclass(frozen=True)
class CardOptions:
    paper: Paper = Paper.A4
    backs: Backs = Backs.LONG_EDGE
    bleed_mm: float = 0
    back_offset_mm: Point = (0, 0)
    """How far to move a page of backs, right and down, as the calibration page measures it."""
    low_ink: bool = False
    contents: bool = True
    sharp: bool = False
    """Whether the picture on a card is kept as fine as a printer can show, for a PDF some three times as large."""

    def __post_init__(self) -> None:
        check_bleed(self.bleed_mm)
        if len(self.back_offset_mm) != 2 or not all(abs(part) <= MOST_OFFSET_MM for part in self.back_offset_mm):
            raise OptionError(f"A back offset is two numbers, right and down, of {MOST_OFFSET_MM} mm at most.")


@dataclass(frozen=True)
class Recipe:
    """What to make of a user's files."""

    shape: Shape
    size: Size
    title: str | None = None
    back: str | None = None
    """For the cards that name none."""
    sheet: str | None = None
    picture_bleed_mm: float = 0


def check_bleed(bleed_mm: float) -> None:
    if not 0 <= bleed_mm <= MOST_BLEED_MM:
        raise OptionError(f"A bleed cannot be {bleed_mm:g} mm. Give 0 to {MOST_BLEED_MM}.")


def offset_named(text: str) -> Point:
    try:
        right, down = map(float, text.replace("−", "-").split(","))
    except ValueError:
        raise OptionError(f"A back offset cannot be {text!r}. Give millimetres right and down, as 1.5,-0.5.") from None
    return right, down
