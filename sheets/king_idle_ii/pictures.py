"""Each card's picture, put together from `drawings.toml` and painted in its family's colours."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from games.king_idle_ii.cards import EVENTS, RANK_OF, TERRITORY_OF, Card, family_of
from sheets.canvas import PICTURE_UNITS, Canvas, Layer
from sheets.geometry import Box
from sheets.palette import Colour

OUTLINE = 0.8
INK = Colour(0x2A2230, 0.8)
_PALE_IN_LOW_INK = 0.22
_GROUNDS = ("sky", "hill", "grass")
_SHARED = {
    **{"white": 0xFFFFFF, "black": 0x4A4458, "grey": 0xA9A7B0, "steel": 0xCBD3DC, "gold": 0xF2C14E, "red": 0xC8433A},
    **{"wood": 0xB98552, "brown": 0x8A5E3C, "straw": 0xEBCF8B, "cloth": 0xF1E4C8, "green": 0x6FA05A},
    **{"blush": 0xE5907F, "sickly": 0xBBD48B, "hill": 0xBCD3A4, "grass": 0xDCE6B4},
}
_OWN = ("livery", "deep", "pale", "sky", "skin", "hair", "hill", "grass")
PAINTS = {
    family: {"ink": INK.rgb} | _SHARED | dict(zip(_OWN, colours, strict=False))
    for family, colours in {
        "royalshire": (0xB5303F, 0x6B1524, 0xF5C9C4, 0xFCE7DD, 0xF7D3B5, 0x9A5B32),
        "castledom": (0x3A72B8, 0x16335F, 0xC5DCF4, 0xDFEEFA, 0xC99268, 0x3D3038),
        "smithbria": (0xEFA12E, 0x5E3208, 0xFBE2B0, 0xFDF2D0, 0xEFC39C, 0xC2562B),
        "archester": (0x3F8F55, 0x17452A, 0xCDE8C2, 0xE4F4EA, 0xDDAA80, 0xD9B25A),
        "wild": (0x8757B8, 0x3F2166, 0xE2D2F3, 0xF0E7FA, 0xF7D3B5, 0xFFFFFF),
        "event": (0x5E5870, 0x2A2230, 0xD5D2DE, 0xBFC0D6, 0xF0CDB0, 0x3D3038, 0x9FA1BB, 0xB4B8C4),
    }.items()
}


class Stroke(NamedTuple):
    """One shape of a drawing, with its paints by name."""

    path: str
    fill: str | None
    line: str | None
    weight: float


class Placed(NamedTuple):
    drawing: str
    x: float = 0
    y: float = 0
    scale: float = 1


def paint(family: str, name: str) -> Colour:
    if name == "ink":
        return INK
    return Colour(PAINTS[family][name], 0 if name in _GROUNDS else _PALE_IN_LOW_INK)


def picture_of(card: Card) -> tuple[Placed, ...]:
    """From the back to the front. A Territory's seat stands in the distance behind each of its people."""
    territory, rank = TERRITORY_OF[card], RANK_OF[card]
    if rank == "realm":
        return Placed("day"), Placed("meadow"), Placed("road", 0, 4), Placed(territory, 0, 4)
    distance = [Placed(territory, x, 55, 0.27) for x in (-2, 75)] if territory else []
    return Placed("night" if card in EVENTS else "day"), Placed("meadow"), *distance, Placed(rank)


def draw_picture(canvas: Canvas, card: Card, box: Box) -> None:
    """As wide as the box, and down from its top."""
    for placed in picture_of(card):
        draw(canvas, placed, family_of(card), box)


def draw(canvas: Canvas, placed: Placed, family: str, box: Box) -> None:
    unit, side = box.width / PICTURE_UNITS, box.width * placed.scale
    canvas.picture(_layers(placed.drawing, family), box.part(placed.x * unit, placed.y * unit, side, side))


@cache
def strokes(drawing: str) -> tuple[Stroke, ...]:
    return tuple(_strokes(drawing, ""))


def _strokes(drawing: str, given: str) -> Iterator[Stroke]:
    for step in _drawings()[drawing]:
        how, _, path = step.replace("$", given).partition(": ")
        verb, name, *more = how.split()
        if verb == "use":
            yield from _strokes(name, "".join(more))
        elif verb == "line":
            yield Stroke(_with_ellipses(path), None, name, float(more[0]))
        else:
            yield Stroke(_with_ellipses(path), name, "ink" if verb == "shape" else None, OUTLINE)


def _with_ellipses(path: str) -> str:
    def arcs(found: re.Match[str]) -> str:
        x, y, *radii = map(float, found[1].split())
        half = f"a{radii[0]:g} {radii[-1]:g} 0 1 0 "
        return f"M{x - radii[0]:g} {y:g}{half}{2 * radii[0]:g} 0{half}{-2 * radii[0]:g} 0z"

    return re.sub(r"[OE] ([\d. ]+)", arcs, path)


@cache
def _layers(drawing: str, family: str) -> tuple[Layer, ...]:
    def colour(name: str | None) -> Colour | None:
        return paint(family, name) if name else None

    return tuple(Layer(each.path, colour(each.fill), colour(each.line), each.weight) for each in strokes(drawing))


@cache
def _drawings() -> dict[str, list[str]]:
    return tomllib.loads((files("sheets.king_idle_ii") / "drawings.toml").read_text(encoding="utf-8"))
