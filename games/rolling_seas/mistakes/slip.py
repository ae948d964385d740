"""One slip of the pen, and what it does to a sheet and to its score."""

from collections import deque
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TypeAlias

from games.grid import DIRECTIONS, Leg, Square
from games.reading import Value
from games.rolling_seas.edition import Good
from games.rolling_seas.logbook import Logbook
from games.rolling_seas.shapes import POINTS
from games.rolling_seas.symbols import Symbol

Changes: TypeAlias = dict[str, Value | None]
"""New values for fields of a reading. `None` is a mark that was never made."""


@dataclass(frozen=True)
class Slip:
    message: str
    changes: Changes
    points: Mapping[str, int] = field(default_factory=dict)
    """What it adds to each part of the score."""


def line(squares: Iterable[Square]) -> Changes:
    return {f"leg.{Leg.between(one, other)}": True for one, other in pairwise(squares)}


def around(square: Square) -> list[Square]:
    return [square.step(direction) for direction in DIRECTIONS]


def open_sea(log: Logbook) -> frozenset[Square]:
    """Squares where nothing is drawn and nothing is met."""
    return log.chart.sea.difference(log.symbols, log.chart.pirates)


def sailable(log: Logbook) -> frozenset[Square]:
    """Squares that a ship can pass through without being stopped or carried off."""
    return log.chart.sea.difference(log.chart.pirates, log.drawn(Symbol.ROCKS, *POINTS)) | log.visited


def detour(log: Logbook, goals: Set[Square], avoiding: Set[Square] = frozenset()) -> list[Square]:
    """The shortest way from the route to one of these squares, by open sea if there is one, and never by pirates."""
    anywhere = frozenset(log.chart.squares).difference(log.chart.pirates)
    starts = sorted(log.visited - avoiding)
    ways = (_way(starts, goals, passable - avoiding) for passable in (open_sea(log), sailable(log), anywhere))
    return next(filter(None, ways), [])


def _way(starts: list[Square], goals: Set[Square], passable: Set[Square]) -> list[Square]:
    ways, seen = deque([start] for start in starts), set(starts)
    while ways:
        way = ways.popleft()
        if way[-1] in goals:
            return way
        for square in around(way[-1]):
            if square not in seen and (square in passable or square in goals):
                seen.add(square)
                ways.append([*way, square])
    return []


def renown_from(log: Logbook, good: Good, gained: int) -> int:
    """What the yellow boxes add, or take back, when a track is circled this far instead."""
    bonuses = log.edition.tracks[good].bonuses.items()
    return sum(reward.renown * ((box <= gained) - (box <= log.gained[good])) for box, reward in bonuses)
