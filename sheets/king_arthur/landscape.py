"""The whole land as shapes and placed pictures, in the board's millimetres. Paper and screens draw from this alike."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

from games.chance import Chance
from games.king_arthur.realm import BOARD_MM, CASTLES, PATHS, PLACE_RADIUS_MM, PLACES, RIM_MM, STONE
from sheets.canvas import Layer
from sheets.geometry import Box, Point
from sheets.king_arthur import brush
from sheets.king_arthur import colours as c
from sheets.king_arthur.brush import Picture, oval, patch, shape, strokes
from sheets.king_arthur.landmarks import landmark

LAND = Box(0, 0, *BOARD_MM).inset(RIM_MM)
SPOT_MM = 10.5
"""Between the places where a tree or a rock may stand."""
_RIVER = (
    (200, 92),
    (192, 108),
    (164, 132),
    (146, 156),
    (158, 182),
    (146, 214),
    (116, 242),
    (118, 266),
    (88, 296),
    (60, 320),
)
_SEA = "M22 258C44 256 48 276 66 284C84 296 112 306 124 322C130 330 140 332 144 338H22Z"
_REGIONS = (
    ("M22 22H196C206 60 150 84 128 110C118 150 120 190 70 186C50 184 36 190 22 186Z", c.WOODLAND),
    ("M284 22H478V190C440 196 404 182 396 150C392 110 330 100 306 84C290 66 296 40 284 22Z", c.HEATH),
    ("M478 240C440 246 400 246 384 268C372 296 386 320 372 338H478Z", c.SAND),
    ("M186 250C200 236 270 236 304 246C320 266 300 290 250 286C210 290 176 276 186 250Z", c.CORN),
)


class Placed(NamedTuple):
    picture: Picture
    box: Box


@cache
def ground() -> Picture:
    river = _winding(_RIVER)
    roads = "".join(_road(start, end) for start, end in PATHS)
    return (
        Layer(brush.corners(*LAND.corners), c.MEADOW),
        *(Layer(outline, fill) for outline, fill in _REGIONS),
        Layer(river, None, c.DEEP_WATER, 9),
        Layer(_SEA, c.WATER, c.DEEP_WATER, 0.5),
        Layer(oval(202, 91, 15, 8), c.WATER, c.DEEP_WATER, 0.5),
        Layer(river, None, c.WATER, 8),
        Layer(roads, None, c.VERGE, 8.4),
        Layer(roads, None, c.ROAD, 7),
        *(layer for place in PLACES for layer in _clearing(place)),
    )


@cache
def scenery() -> tuple[Placed, ...]:
    """From the back to the front, and then the places."""
    afloat = Placed(brush.ship(50, 90, 64), Box(26, 292, 30, 30))
    waves = [Placed(brush.ripples((30, 50), (50, 64)), Box.around(at, 36)) for at in ((36, 274), (52, 324), (116, 326))]
    places = (Placed(landmark(key), Box.around((x, y - 2), 56)) for key, (x, y) in _centres())
    return (*_wilds(), *waves, afloat, *places)


def _centres() -> Iterator[tuple[str, Point]]:
    return ((key, place.centre_mm) for key, place in PLACES.items())


def _clearing(place: str) -> Iterator[Layer]:
    """The castles and the Stone have a ring of gold."""
    (x, y), radius = PLACES[place].centre_mm, PLACE_RADIUS_MM
    if place in (STONE, *CASTLES):
        yield Layer(oval(x, y, radius + 2, radius + 2), c.GOLD, c.VERGE, 0.6)
    yield Layer(oval(x, y, radius, radius), c.VELLUM, c.VERGE, 0.7)


def _road(start: str, end: str) -> str:
    (ax, ay), (bx, by) = PLACES[start].centre_mm, PLACES[end].centre_mm
    bend = Chance("road", start, end).choice((-0.2, -0.14, 0.14, 0.2))
    x, y, dx, dy = (ax + bx) / 2, (ay + by) / 2, (ay - by) * bend, (bx - ax) * bend
    return f"M{ax} {ay}C{x + dx:.1f} {y + dy:.1f} {x - dx:.1f} {y - dy:.1f} {bx} {by}"


def _winding(points: tuple[Point, ...]) -> str:
    bends = (f"Q{ax} {ay} {(ax + bx) / 2} {(ay + by) / 2}" for (ax, ay), (bx, by) in pairwise(points[1:]))
    return f"M{points[0][0]} {points[0][1]}{''.join(bends)}"


def _wilds() -> Iterator[Placed]:
    chance, inner = Chance("wilds"), LAND.inset(5)
    for row, column in product(range(int(inner.height / SPOT_MM) + 1), range(int(inner.width / SPOT_MM))):
        x = inner.x + (column + 0.2 + row % 2 / 2) * SPOT_MM + chance.between(-25, 25) / 10
        y = inner.y + 3 + row * SPOT_MM + chance.between(-20, 20) / 10
        growth = chance.choice(_growths((x, y)))
        if growth and y < inner.bottom and _is_wild((x, y)):
            yield Placed(_GROWTHS[growth], Box.around((x, y - 6), chance.between(34, 42)))


def _growths(at: Point) -> tuple[str, ...]:
    """What may stand there, each as often as it is listed. An empty name is bare ground."""
    x, y = at
    if (x < 130 and y < 186) or (x < 190 and y < 80):
        return "pine", "pine", "pine", "oak"
    if (x > 398 and y < 186) or (x > 300 and y < 92):
        return "mountain", "mountain", "pine", "rock", ""
    if x > 384 and y > 252:
        return "palm", "dune", "dune", ""
    if 190 < x < 304 and 246 < y < 282:
        return "sheaf", "sheaf", ""
    return "oak", "oak", "oak", "tuft", "tuft", "tuft", "flowers", "sheep", "hill", "", ""


def _is_wild(at: Point) -> bool:
    roads = ((PLACES[start].centre_mm, PLACES[end].centre_mm) for start, end in PATHS)
    is_sea = at[0] < 150 and at[1] > 246 + (at[0] - 22) * 0.55
    return (
        not is_sea
        and math.dist(at, _RIVER[0]) > 20
        and all(math.dist(at, centre) > PLACE_RADIUS_MM + 7 for _, centre in _centres())
        and all(_distance(at, *stretch) > 11 for stretch in (*roads, *pairwise(_RIVER)))
    )


def _distance(at: Point, start: Point, end: Point) -> float:
    point, along = complex(*at) - complex(*start), complex(*end) - complex(*start)
    return abs(point - along * max(0, min((point / along).real, 1)))


_GROWTHS = {
    "pine": brush.pine(50, 82, 36),
    "oak": brush.oak(50, 80, 30),
    "palm": brush.palm(50, 80, 24),
    "mountain": brush.mountain(50, 80, 42, 34),
    "rock": brush.rock(50, 72, 14, 9),
    "hill": shape(brush.dome(50, 72, 32, 11), c.GRASS),
    "dune": strokes("M34 70q12 -10 20 -4t14 3M48 74q6 -3 12 0", c.VERGE),
    "tuft": strokes("M46 70l-2 -5M49 70v-7M52 70l2 -5", c.NEEDLE, 0.9),
    "flowers": shape(oval(44, 68, 1.8, 1.8) + oval(56, 70, 1.8, 1.8), c.PLASTER)
    + shape(oval(50, 63, 1.8, 1.8), c.BRICK),
    "sheaf": shape(brush.arch(50, 74, 14, 16), c.THATCH) + strokes("M43 67h14M48 70v3M53 70v3", weight=0.5),
    "sheep": strokes("M46 68v5M54 68v5")
    + shape(oval(50, 66, 7, 4.6), c.PLASTER)
    + patch(oval(57, 63, 2.8, 2.2), c.SHADOW),
}
