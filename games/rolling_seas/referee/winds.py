"""The fewest provisions with which the winds still to come could finish a voyage.

It is worked out backwards for a kinder game, so it never overstates: the ship is the last one bought, nothing stops it,
and any steps along the route will do, so long as there are enough of them and they end on the last square.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from games.grid import Direction
from games.rolling_seas.dice import STEP_COSTS, Dice
from games.rolling_seas.referee.clock import Clock
from games.rolling_seas.referee.outlays import Budget, Outlays
from games.rolling_seas.referee.places import Course, Place
from games.rolling_seas.waters import Area

Table: TypeAlias = NDArray[np.uint8]
"""Provisions by square, steps to make beyond the shortest way to the end, wind spent, and rounds ashore."""
Indexes: TypeAlias = NDArray[np.intp]

NEVER = 120
"""More than any sheet spends. Twice this still fits in a byte."""
MOST_DETOUR = 48
SPARE_CALLS = 2
"""Rounds in port beyond one for each tale. Past either limit the table asks too little, which is safe."""


class Rigging(NamedTuple):
    move: int
    provisions: int
    """The most that can be aboard in one round."""


class Winds:
    def __init__(
        self, course: Course, rounds: Sequence[tuple[Dice, Area]], rigging: Rigging, budget: Budget, clock: Clock
    ) -> None:
        """Each round comes with the squares that are closed in it, since their card is still to come."""
        self._course, self._rigging, self._budget = course, rigging, budget
        self._steps = [list(self._steps_from(at)) for at in range(len(course.bits))]
        self._to_end = self._distances()
        self._berths = sorted({at for squares in course.berths.values() for at in squares})
        start = course.start
        self._detours = min(MOST_DETOUR, max(0, start.steps_left - self._to_end[start.wake.at]) + 2) + 1
        self._calls = min(len(rounds), len(course.berths) + SPARE_CALLS) + 1
        self._gusts = self._gust_slots()
        self._longest = {
            wind: self._longest_sails(wind) for wind in {wind for dice, _ in rounds for wind in dice.winds}
        }
        table = np.full((len(self._steps), self._detours, budget.wind + 1, self._calls), NEVER, np.uint8)
        table[course.route.end, 0, :, 0] = 0
        self._tables = [self._with_gusts(table)]
        for dice, closed in reversed(rounds):
            clock.check()
            self._tables.insert(0, self._with_gusts(self._round_before(self._tables[0], dice, closed)))

    def row_of(self, place: Place) -> tuple[int, int]:
        at = place.wake.at
        return at, min(max(0, place.steps_left - self._to_end[at]), self._detours - 1)

    def allows(self, played: int, place: Place, calls: int, reserve: int) -> Outlays:
        """The outlays that leave enough, if so many rounds go ashore and so many provisions on other things."""
        at, detour = self.row_of(place)
        needs: list[int] = self._tables[played][at, detour, :, min(calls, self._calls - 1)].tolist()
        spare, row = self._budget.provisions - reserve, self._budget.row
        return sum([(2 << spare - need) - 1 << wind * row for wind, need in enumerate(needs) if need <= spare])

    def needs(self, played: int, at: Indexes, detours: Indexes, calls: Indexes) -> Table:
        """For many ships at once, the provisions by the wind already spent."""
        return self._tables[played][at, detours.clip(0, self._detours - 1), :, calls.clip(0, self._calls - 1)]

    def _round_before(self, later: Table, dice: Dice, closed: Area) -> Table:
        table, berths, detours = later.copy(), self._berths, self._detours
        table[berths, :, :, 1:] = np.minimum(later[berths, :, :, 1:], later[berths, :, :, :-1])
        # A sail that makes more of a detour than is asked for reads the first row again.
        padded = np.concatenate([later[:, :1].repeat(detours, axis=1), later], axis=1)
        onward = sliding_window_view(padded.ravel(), later[0].size)[:: later[0, 0].size]
        at, to, provisions, detour = self._best_sails(dice, self._open(closed))
        rows, prices = to * 2 * detours + (detours - detour).clip(0), provisions.astype(np.uint8)[:, None]
        firsts = np.searchsorted(at, np.arange(len(table) + 1)).tolist()
        for here, (first, last) in zip(table.reshape(len(table), -1), pairwise(firsts), strict=True):
            if first < last:
                sails = onward[rows[first:last]]
                sails += prices[first:last]
                np.minimum(here, sails.min(axis=0), out=here)
        return table

    def _with_gusts(self, table: Table) -> Table:
        by_wind = table.reshape(-1, *table.shape[2:]).swapaxes(0, 1).copy()
        for here, more_spent in zip(by_wind[-2::-1], by_wind[::-1], strict=False):
            np.minimum(here, more_spent, out=here)
            for onward in self._gusts:
                np.minimum(here, more_spent.take(onward, axis=0), out=here)
        return np.ascontiguousarray(by_wind.swapaxes(0, 1)).reshape(table.shape)

    def _gust_slots(self) -> list[Indexes]:
        """The rows that every square's first step leads to, then its second, and so on. With none left, it stays."""
        detours, slots = np.arange(self._detours), []
        for slot in range(max(map(len, self._steps))):
            ends = [(ways[slot][1], 1) if slot < len(ways) else (at, 0) for at, ways in enumerate(self._steps)]
            made = [steps - self._to_end[at] + self._to_end[to] for at, (to, steps) in enumerate(ends)]
            rows = np.array([to for to, _ in ends])[:, None] * self._detours
            slots.append((rows + (detours - np.array(made)[:, None]).clip(0)).ravel())
        return slots

    def _best_sails(self, dice: Dice, open_squares: set[int]) -> tuple[Indexes, Indexes, Indexes, Indexes]:
        """Each start, end, price in provisions and detour, but for those that a cheaper sail matches."""
        longest = np.maximum.reduce([self._longest[wind] for wind in dice.winds])
        is_open = np.array([at in open_squares for at in range(len(longest))])
        is_better = np.diff(longest, axis=2, prepend=-1) > 0
        at, to, provisions = np.nonzero(is_better & (is_open[:, None] & is_open)[:, :, None])
        to_end = np.array(self._to_end)
        return at, to, provisions, longest[at, to, provisions] - to_end[at] + to_end[to]

    def _longest_sails(self, wind: Direction) -> NDArray[np.int16]:
        """The most steps, by start, end and provisions paid. It is -1 where there is no such sail."""
        move, squares = self._rigging.move, len(self._steps)
        most = move + min(self._rigging.provisions, NEVER)
        # The last layer is never filled, and stands for a step that costs too much.
        by_cost = np.full((most + 2, squares, squares), -most - 2, np.int16)
        by_cost[:-1, range(squares), range(squares)] = 0
        costs = np.full((max(1, *map(len, self._steps)), squares), most + 1)
        ends = np.zeros_like(costs)
        for at, ways in enumerate(self._steps):
            for slot, (way, to) in enumerate(ways):
                costs[slot, at], ends[slot, at] = STEP_COSTS[wind][way], to
        for cost in range(1, most + 1):
            np.maximum(by_cost[cost], by_cost[np.maximum(cost - costs, -1), ends].max(axis=0) + 1, out=by_cost[cost])
        return np.maximum(by_cost[move:-1], -1).transpose(1, 2, 0)

    def _steps_from(self, at: int) -> Iterator[tuple[Direction, int]]:
        """A current may be ridden or not, however often it is entered."""
        route = self._course.route
        for way, to, _ in route.ways[at]:
            yield way, to
            if (ride := self._course.rides.get(to)) and ride[-1] in route.index:
                yield way, route.index[ride[-1]]

    def _distances(self) -> list[int]:
        distances = {self._course.route.end: 0}
        while len(distances) < len(self._steps):
            steps = max(distances.values()) + 1
            nearer = [at for at, ways in enumerate(self._steps) if any(to in distances for _, to in ways)]
            distances = dict.fromkeys(nearer, steps) | distances
        return [distances[at] for at in range(len(self._steps))]

    def _open(self, closed: Area) -> set[int]:
        """The squares that the ship can have reached."""
        reached = {self._course.start.wake.at}
        waiting = list(reached)
        for at in waiting:
            onward = {to for _, to in self._steps[at] if not self._course.bits[to] & closed} - reached
            reached |= onward
            waiting += onward
        return reached
