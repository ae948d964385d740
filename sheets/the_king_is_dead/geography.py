"""The map as outlines in a box of its own, which paper and screens share."""

import math
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import TypeAlias

from games.the_king_is_dead.britain import REGIONS, Region
from sheets.geometry import Box, Point

Outline: TypeAlias = tuple[Point, ...]

MAP = Box(0, 0, 440, 530)
UNITS_EAST, UNITS_NORTH, UNITS_FAR_NORTH = 43, 59, 49
"""To a degree. The island is a little stout and Scotland a little short, which leaves room for followers in England."""


@dataclass(frozen=True)
class Geography:
    regions: Mapping[Region, Outline]
    borders: Mapping[tuple[Region, Region], Outline]
    islands: tuple[tuple[Region, Outline], ...]
    mainland: Outline
    france: Outline
    hearts: Mapping[Region, Point]

    @property
    def shores(self) -> list[Outline]:
        return [self.mainland, *(outline for _, outline in self.islands), self.france]


@cache
def britain() -> Geography:
    survey = tomllib.loads((files("sheets.the_king_is_dead") / "survey.toml").read_text(encoding="utf-8"))
    stretches = [(Region(each["region"]), _points(each["line"])) for each in survey["coast"]]
    coasts = [(name, _eased((*line, after[0]))) for (name, line), (_, after) in pairwise(stretches + stretches[:1])]
    borders = {_pair(names): _eased(_eased(_points(line))) for names, line in survey["borders"].items()}
    edges = [((name,), line) for name, line in coasts] + list(borders.items())
    islands = ((Region(name), _points(line)) for name, lines in survey["islands"].items() for line in lines)
    return Geography(
        {region: _joined([line for names, line in edges if region in names]) for region in REGIONS},
        borders,
        tuple((name, _eased((*line, *line[:2]))[2:-1]) for name, line in islands),
        _joined([line for _, line in coasts]),
        _eased(_points(survey["abroad"]["france"])),
        {Region(name): _points(place)[0] for name, place in survey["hearts"].items()},
    )


def projected(longitude: float, latitude: float) -> Point:
    narrowing = math.cos(math.radians(latitude)) / math.cos(math.radians(52.5))
    north = (min(latitude, 55) - 50) * UNITS_NORTH + max(latitude - 55, 0) * UNITS_FAR_NORTH
    return 176 + (longitude + 3.2) * UNITS_EAST * narrowing, 494 - north


def crossing(border: Outline) -> tuple[Point, float]:
    """The middle of a border, and the way across it in degrees."""
    middle = len(border) // 2
    (ax, ay), (bx, by) = border[middle - 3], border[middle + 3]
    return border[middle], math.degrees(math.atan2(by - ay, bx - ax)) + 90


def _pair(names: str) -> tuple[Region, Region]:
    one, other = map(Region, names.split("-"))
    return one, other


def _points(line: str) -> Outline:
    return tuple(projected(*map(float, point.split(","))) for point in line.split())


def _eased(line: Outline) -> Outline:
    """With its corners cut, and its ends left where they are."""
    cuts = ((ax + (bx - ax) * t, ay + (by - ay) * t) for (ax, ay), (bx, by) in pairwise(line) for t in (0.22, 0.78))
    return (line[0], *cuts, line[-1])


def _joined(lines: list[Outline]) -> Outline:
    """End to end, each whichever way round fits."""
    loop, *rest = lines
    while rest:
        line = next(line for line in rest if loop[-1] in (line[0], line[-1]))
        rest.remove(line)
        loop += (line if line[0] == loop[-1] else line[::-1])[1:]
    return loop[:-1]
