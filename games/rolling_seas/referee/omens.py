"""A voyage between two rounds as a row of numbers, from which its promise is judged.

They decide only which voyages are tried first, so none of them needs to be a bound.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.rolling_seas.edition import Enemy, Good, Kind
from games.rolling_seas.prices import PERIL_STORY
from games.rolling_seas.referee.case import Case
from games.rolling_seas.referee.ledgers import Ledger
from games.rolling_seas.referee.outlays import Outlays
from games.rolling_seas.referee.outlook import Outlook
from games.rolling_seas.referee.places import Errands, Place
from games.rolling_seas.referee.prospects import MONSTER, PIRATES
from games.rolling_seas.referee.winds import NEVER
from games.rolling_seas.waters import Area

Floats: TypeAlias = NDArray[np.float32]
Row: TypeAlias = tuple[int, ...]

SETBACKS = np.array([(0, 0), (1, 0), (2, 0), (3, 0), (5, 0), (0, 3), (0, 7)])
"""Rounds lost and steps added. What the winds would then leave to spare shows how much room a voyage has."""
SPARE = (-6, 30)


class Way(NamedTuple):
    """The shortest along the route to a port or a shore."""

    steps: int
    squares: Area
    shores: Area


class Omens:
    def __init__(self, case: Case) -> None:
        self._case = case
        log, course = case.log, case.course
        self._shores = [sum(shores) for shores in course.shores]
        self._ways = {land: self._ways_to(berths) for land, berths in course.berths.items()}
        self._berths = {land: sum(course.bits[at] for at in berths) for land, berths in course.berths.items()}
        self._ports = log.area_of(log.chart.ports)
        self._stories = (
            (log.areas[Kind.MONSTER], MONSTER.story),
            (log.waters.pirates, PIRATES.story),
            (log.areas[Kind.PERIL] | log.area_of(current.first for current in log.currents), PERIL_STORY),
        )
        self._places: dict[Place, Row] = {}
        self._ledgers: dict[Ledger, Row] = {}
        self._gaps: dict[tuple[int, Ledger, Errands], Row] = {}
        self._stops: dict[Area, int] = {0: 0}

    def of(self, played: int, outlook: Outlook, voyages: Sequence[tuple[Place, Ledger, Outlays]]) -> Floats:
        """Each voyage must be a hopeful one."""
        places = np.array([self._places.get(place) or self._of_place(place) for place, _, _ in voyages])
        ledgers = np.array([self._ledgers.get(ledger) or self._of_ledger(ledger) for _, ledger, _ in voyages])
        gaps = np.array([self._of_gap(played, outlook, ledger, place.errands) for place, ledger, _ in voyages])
        (at, detours, steps, story_on_way), (tale_gap, move), (calls, reserve) = places.T[:4], ledgers.T[:2], gaps.T[:2]
        spending = self._of_outlays(played, [outlays for _, _, outlays in voyages], at, detours, calls, reserve)
        free = len(self._case.draws.rounds) - played - calls
        story_short = (tale_gap - story_on_way).clip(-4, 12)
        paces = free, story_short, story_short == 0, steps / (free + 1), steps / (free + 1) / move
        columns = [np.full(len(at), played), *paces, places[:, 2:], ledgers, gaps, *spending]
        return np.column_stack(columns).astype(np.float32)

    def _of_outlays(self, played: int, outlays: Sequence[Outlays], *rows: NDArray[np.intp]) -> list[NDArray[np.intp]]:
        budget, (at, detours, calls, reserve) = self._case.budget, (row[:, None] for row in rows)
        spent = budget.unpacked(outlays)
        is_spent = spent.any(axis=2)
        left = np.where(is_spent, budget.provisions - spent.argmax(axis=2), -NEVER)
        needs = self._case.winds.needs(played, at, detours + SETBACKS[:, 1], calls + SETBACKS[:, 0])
        spare = left[:, None] - needs - reserve[:, None]
        wind, fewest_wind = spare[:, 0].argmax(axis=1), is_spent.argmax(axis=1)
        every = np.arange(len(spent))
        return [
            spare.max(axis=2).clip(*SPARE),
            *(budget.wind - wind, left[every, wind], budget.wind - fewest_wind, left[every, fewest_wind]),
            *(left.max(axis=1), spent.max(axis=1)[:, ::-1].argmax(axis=1), is_spent.sum(axis=1)),
        ]

    def _of_place(self, place: Place) -> Row:
        wake, ashore = place.wake, place.ashore
        ways = [(ways[wake.at], land) for land, ways in self._ways.items() if land & ashore]
        port = min([way for way, land in ways if land & self._ports], default=Way(0, 0, 0))
        passed = [way.steps for way, land in ways if not self._berths[land] & ~wake.visited]
        beside = self._shores[wake.at] & ashore
        row = self._places[place] = (
            *self._case.winds.row_of(place),
            place.steps_left,
            sum([story * (area & port.squares & ~wake.visited).bit_count() for area, story in self._stories]),
            place.steps_left - wake.left.bit_count(),
            *place.errands,
            self._stops_for(ashore & ~beside),
            min([way.steps for way, _ in ways], default=0),
            sum(passed),
            beside.bit_count(),
            bool(beside & self._ports),
            port.steps,
            (port.shores & ashore & ~self._ports).bit_count(),
            sum([bool(leg & wake.left) for _, _, leg in self._case.course.route.ways[wake.at]]),
        )
        return row

    def _of_ledger(self, ledger: Ledger) -> Row:
        log, board, plans = self._case.log, ledger.board, self._case.prospects.plans_of(ledger)
        tales, next_ship = log.tales[len(board.tales) :], board.next_ship if board.upgrades < log.ship else None
        row = self._ledgers[ledger] = (
            (tales[0].points if tales else log.story) - board.story,
            ledger.move,
            log.ship - board.upgrades,
            next_ship.cost - board.gold if next_ship else 0,
            board.gold,
            log.spent[Good.GOLD] - board.spent.gold,
            log.cannons - board.cannons,
            *(max(-3, min(3, board.cannons - board.strength(enemy))) for enemy in Enemy),
            *(log.cannons - board.strength(enemy) for enemy in Enemy),
            board.ship.hold,
            log.spent[Good.PROVISIONS] - board.gained.provisions,
            log.spent[Good.WIND] - board.gained.wind,
            log.held(Good.PROVISIONS),
            log.held(Good.GOLD),
            len(ledger.clashes),
            plans[0].fills,
            plans[-1].fills,
            min([plan.fills for plan in plans if plan.built == plans[-1].built]),
        )
        return row

    def _of_gap(self, played: int, outlook: Outlook, ledger: Ledger, errands: Errands) -> Row:
        if (row := self._gaps.get((played, ledger, errands))) is None:
            self._case.clock.check()
            prospects, needs = self._case.prospects, outlook.needs(ledger, errands)
            owed = prospects.from_luck(played, ledger, errands)
            rolled = prospects.rolled(played, owed, ledger, errands)
            provisions = next(iter(rolled.values()))
            row = self._gaps[played, ledger, errands] = (
                *needs[0],
                *needs[-1],
                *owed,
                owed.provisions - provisions.bit_length(),
                owed.provisions - (provisions & -provisions).bit_length(),
                bool(provisions >> max(0, owed.provisions) & 1),
                prospects.spare_rolls(played, ledger, errands),
            )
        return row

    def _stops_for(self, ashore: Area) -> int:
        """About how many squares the ship must stop on, to make these calls."""
        if ashore not in self._stops:
            berths = self._case.course.berths[ashore & -ashore]
            best = max([self._shores[at] & ashore for at in berths], key=int.bit_count)
            self._stops[ashore] = 1 + self._stops_for(ashore ^ best)
        return self._stops[ashore]

    def _ways_to(self, berths: Sequence[int]) -> dict[int, Way]:
        course = self._case.course
        ways = {at: Way(0, course.bits[at], self._shores[at]) for at in berths}
        reached = list(ways)
        for at in reached:
            steps, squares, shores = ways[at]
            for _, to, _ in course.route.ways[at]:
                if to not in ways:
                    ways[to] = Way(steps + 1, squares | course.bits[to], shores | self._shores[to])
                    reached.append(to)
        return ways
