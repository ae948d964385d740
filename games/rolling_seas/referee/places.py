"""Where a ship is on the drawn route, and what of the chart it has still to account for.

There is one object for each such place, so places compare by identity and keep what has been worked out about them.
"""

from collections.abc import Sequence
from enum import IntEnum, auto
from functools import cached_property, partial
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from games.grid import Direction, Leg, Square
from games.rolling_seas import actions as do
from games.rolling_seas.dice import STEP_COSTS
from games.rolling_seas.edition import Kind
from games.rolling_seas.logbook import Current, Logbook
from games.rolling_seas.referee.memo import Memo
from games.rolling_seas.referee.route import Legs, Route
from games.rolling_seas.waters import Area


class Encounter(IntEnum):
    PERIL = auto()
    MONSTER = auto()
    PIRATES = auto()
    CURRENT = auto()


class Errands(NamedTuple):
    """What is left that gives a reward or takes a round."""

    land: int
    monoliths: int
    ports: int
    perils: int
    monsters: int
    pirates: int
    currents: int


STEPS = {way: do.Step(way) for way in Direction}

Actions: TypeAlias = tuple[do.Action, ...]
Log: TypeAlias = tuple[tuple[int, Encounter], ...]
"""What a sail meets, each with the movement used by then."""
Sail: TypeAlias = tuple["Wake", Log]


class Wake:
    """The ship's square, and the legs that it has not sailed yet. Pirates halt it until the round ends."""

    def __init__(self, course: "Course", at: int, left: Legs, visited: Area, halted: bool) -> None:
        self.course, self.at, self.left, self.visited, self.halted = course, at, left, visited, halted
        self.places: Memo[Area, Place] = Memo(partial(Place, self))
        """By the calls that are left."""
        self._sails: dict[Direction, list[dict[Sail, Actions]]] = {}

    @cached_property
    def steps(self) -> list[tuple[Direction, "Wake", Encounter | None]]:
        ways = [] if self.halted else self.course.route.ways[self.at]
        return [(way, *step) for way, to, leg in ways if (step := self.course.entering(self, to, leg))]

    def sails(self, wind: Direction, cost: int) -> dict[Sail, Actions]:
        """Each end of a sail that costs just that much in that wind, with actions that lead there."""
        by_cost = self._sails.get(wind) or self._sails.setdefault(wind, [{(self, ()): (do.SetSail(wind),)}])
        costs = STEP_COSTS[wind]
        for total in range(len(by_cost), cost + 1):
            by_cost.append(
                {
                    (to, (*log, (total, met)) if met else log): (*actions, STEPS[way])
                    for earlier in range(max(0, total - len(costs) // 2 - 1), total)
                    for (wake, log), actions in by_cost[earlier].items()
                    for way, to, met in wake.steps
                    if earlier + costs[way] == total
                }
            )
        return by_cost[cost]


class Place:
    """A wake, and the crossed land and ports at which the ship has yet to call."""

    __slots__ = ("ashore", "errands", "on_peril", "steps_left", "wake")

    def __init__(self, wake: Wake, ashore: Area) -> None:
        course = wake.course
        self.wake, self.ashore = wake, ashore
        self.on_peril = bool(course.bits[wake.at] & course.perils)
        self.errands = course.errands(wake.visited, ashore)
        self.steps_left = course.paid_steps(wake, ashore)

    @property
    def is_final(self) -> bool:
        return self.wake.at == self.wake.course.route.end and not self.wake.left and not self.ashore

    @property
    def rested(self) -> "Place":
        wake = self.wake
        return wake.course.wake(wake.at, wake.left, wake.visited).places[self.ashore] if wake.halted else self


class Course:
    """The route with what lies on it."""

    def __init__(self, log: Logbook, route: Route, start: Square, currents: Sequence[Current]) -> None:
        waters, chart = log.waters, log.chart
        self.route = route
        self.bits = [waters.bit[square] for square in route.squares]
        self.perils = log.areas[Kind.PERIL]
        self.rides = {
            route.index[arrow]: current[number:]
            for current in currents
            for number, arrow in enumerate(current[:2])
            if arrow in route.index and arrow != start
        }
        self.berths = {waters.bit[land]: route.among(chart.sea_beside(land)) for land in log.crossed & chart.land}
        self.shores = [[land for land, berths in self.berths.items() if at in berths] for at in range(len(self.bits))]
        self._meetings = {
            Encounter.PERIL: self.perils,
            Encounter.MONSTER: log.areas[Kind.MONSTER],
            Encounter.PIRATES: waters.pirates,
            Encounter.CURRENT: waters.area(current.first for current in currents),
        }
        self._sailed = sum(self.bits)
        monoliths, ports = waters.area(chart.monoliths), waters.area(chart.ports)
        self._shores = (~(monoliths | ports), monoliths, ports)
        self._free_steps = self._steps_ridden(route.index[start], currents)
        self._wakes: dict[tuple[int, Legs, bool], Wake] = {}
        self._calls: dict[Area, list[tuple[int, ...]]] = {}
        self._errands: dict[tuple[Area, Area], Errands] = {}
        self._eventful = sum(self._meetings.values()) & self._sailed
        self.start = self.wake(route.index[start], route.all_legs, waters.bit[start]).places[sum(self.berths)]

    def wake(self, at: int, left: Legs, visited: Area, halted: bool = False) -> Wake:
        key = (at, left, halted)
        return self._wakes.get(key) or self._wakes.setdefault(key, Wake(self, at, left, visited, halted))

    def entering(self, wake: Wake, to: int, leg: Legs) -> tuple[Wake, Encounter | None] | None:
        """Nothing, if a current there would carry the ship off the drawn route."""
        left, visited = wake.left & ~leg, wake.visited | self.bits[to]
        fresh = visited ^ wake.visited
        met = next((met for met, area in self._meetings.items() if fresh & area), None) if fresh else None
        for one, other in pairwise(self.rides.get(to, ()) if fresh else ()):
            if (ridden := Leg.between(one, other)) not in self.route.leg:
                return None
            to = self.route.index[other]
            left, visited = left & ~self.route.leg[ridden], visited | self.bits[to]
        return self.wake(to, left, visited, met is Encounter.PIRATES), met

    def errands(self, visited: Area, ashore: Area) -> Errands:
        key = (self._eventful & ~visited, ashore)
        if key not in self._errands:
            calls = [(ashore & shore).bit_count() for shore in self._shores]
            self._errands[key] = Errands(*calls, *[(key[0] & area).bit_count() for area in self._meetings.values()])
        return self._errands[key]

    def paid_steps(self, wake: Wake, ashore: Area) -> int:
        """The fewest that are left, not counting those that a current may give."""
        if ashore not in self._calls:
            self._calls[ashore] = [berths for land, berths in self.berths.items() if land & ashore]
        steps = self.route.fewest_steps(wake.at, wake.left, self._calls[ashore])
        return steps - sum([free for arrow, free in self._free_steps if not arrow & wake.visited])

    def _steps_ridden(self, start: int, currents: Sequence[Current]) -> list[tuple[Area, int]]:
        """For each arrow. The second gives a ride of its own only if the ship can get there without the first."""
        index, free = self.route.index, []
        for arrow, ride in self.rides.items():
            first = next(current.first for current in currents if ride[0] in current)
            if ride[0] == first or index.get(first) == start or arrow in self._reach(start, index.get(first)):
                free.append((self.bits[arrow], len(ride) - 1))
        return free

    def _reach(self, start: int, avoiding: int | None) -> list[int]:
        reached = [start]
        for square in reached:
            reached += [to for _, to, _ in self.route.ways[square] if to != avoiding and to not in reached]
        return reached
