"""The fewest provisions with which the winds still to come could finish a voyage.

It is worked out backwards for a kinder game, so it never overstates: the ship is the last one bought, nothing stops it,
and any steps along the route will do, so long as there are enough of them and they end on the last square.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.grid import Direction
from games.rolling_seas.dice import STEP_COSTS, Dice
from games.rolling_seas.referee.clock import Clock
from games.rolling_seas.referee.outlays import Budget, Outlays
from games.rolling_seas.referee.places import Course, Place
from games.rolling_seas.waters import Area

Table: TypeAlias = NDArray[np.uint8]
"""Provisions by wind tokens left, square, steps to make beyond the shortest way to the end, and rounds ashore."""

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
        self._sails: dict[tuple[int, Direction], dict[tuple[int, int], int]] = {}
        start = course.start
        self._detours = min(MOST_DETOUR, max(0, start.steps_left - self._to_end[start.wake.at]) + 2) + 1
        self._calls = min(len(rounds), len(course.berths) + SPARE_CALLS) + 1
        self._gusts = self._gust_slots()
        table = self._blank()
        table[:, course.route.end, 0, 0] = 0
        self._tables = [self._with_gusts(table)]
        for dice, closed in reversed(rounds):
            clock.check()
            self._tables.insert(0, self._with_gusts(self._round_before(self._tables[0], dice, closed)))

    def needs(self, played: int, place: Place, calls: int) -> list[int]:
        """The provisions, by the wind already spent. `calls` are the rounds that must still be spent ashore."""
        at = place.wake.at
        detour = min(max(0, place.steps_left - self._to_end[at]), self._detours - 1)
        needs: list[int] = self._tables[played][::-1, at, detour, min(calls, self._calls - 1)].tolist()
        return needs

    def allows(self, needs: list[int], reserve: int) -> Outlays:
        """The outlays that leave enough, if so many provisions are needed for other things."""
        spare, row = self._budget.provisions - reserve, self._budget.row
        return sum([(2 << spare - need) - 1 << wind * row for wind, need in enumerate(needs) if need <= spare])

    def _blank(self) -> Table:
        return np.full((self._budget.wind + 1, len(self._steps), self._detours, self._calls), NEVER, np.uint8)

    def _round_before(self, later: Table, dice: Dice, closed: Area) -> Table:
        table = later.copy()
        berths = sorted({at for squares in self._course.berths.values() for at in squares})
        table[:, berths, :, 1:] = np.minimum(later[:, berths, :, 1:], later[:, berths, :, :-1])
        padded = np.concatenate([later[:, :, :1].repeat(self._detours, axis=2), later], axis=2)
        open_squares = self._open(closed)
        for at in open_squares:
            here = table[:, at]
            for (to, detour), provisions in self._best_sails(at, dice).items():
                if to in open_squares:
                    first = max(0, self._detours - detour)
                    onward = padded[:, to, first : first + self._detours]
                    np.minimum(here, onward + provisions if provisions else onward, out=here)
        return table

    def _with_gusts(self, table: Table) -> Table:
        for tokens in range(1, len(table)):
            fewer = table[tokens - 1].reshape(-1, self._calls)
            here = table[tokens].reshape(-1, self._calls)
            np.minimum(here, fewer, out=here)
            for rows, onward in self._gusts:
                here[rows] = np.minimum(here[rows], fewer[onward])
        return table

    def _gust_slots(self) -> list[tuple[NDArray[np.intp], NDArray[np.intp]]]:
        """Every square's first step, then the second of those that have one, and so on, as rows of a table."""
        detours, slots = np.arange(self._detours), []
        for slot in range(max(map(len, self._steps))):
            steps = [(at, ways[slot][1]) for at, ways in enumerate(self._steps) if slot < len(ways)]
            rows = [at * self._detours + detours for at, _ in steps]
            onward = [to * self._detours + np.maximum(0, detours - self._detour(at, to, 1)) for at, to in steps]
            slots.append((np.concatenate(rows), np.concatenate(onward)))
        return slots

    def _best_sails(self, at: int, dice: Dice) -> dict[tuple[int, int], int]:
        """The provisions for each end and detour, but for those that a longer detour gives as cheaply."""
        sails = sorted(
            (provisions, -detour, to)
            for wind in set(dice.winds)
            for (to, detour), provisions in self._sails_from(at, wind).items()
        )
        longest, best = {at: 0}, {}
        for provisions, shorter, to in sails:
            if -shorter > longest.get(to, -1):
                longest[to] = -shorter
                best[to, -shorter] = provisions
        return best

    def _sails_from(self, start: int, wind: Direction) -> dict[tuple[int, int], int]:
        if (start, wind) not in self._sails:
            costs, move = STEP_COSTS[wind], self._rigging.move
            most = move + min(self._rigging.provisions, NEVER)
            by_cost: list[list[tuple[int, int]]] = [[(start, 0)], *([] for _ in range(most))]
            longest, sails = [-1] * len(self._steps), {}
            for cost, ends in enumerate(by_cost):
                for at, steps in ends:
                    if steps > longest[at]:
                        longest[at] = steps
                        sails[at, self._detour(start, at, steps)] = max(0, cost - move)
                        for way, to in self._steps[at]:
                            if (total := cost + costs[way]) <= most:
                                by_cost[total].append((to, steps + 1))
            self._sails[start, wind] = sails
        return self._sails[start, wind]

    def _detour(self, at: int, to: int, steps: int) -> int:
        return steps - self._to_end[at] + self._to_end[to]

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
