"""The search itself: round by round, the most promising voyages first, until one fits or none is left.

Each pass takes a few waiting voyages from every round in turn, and the rest wait for a later pass. Nothing is ever
dropped but what cannot be finished, so a search with nothing left waiting is a proof.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property
from math import log
from typing import TypeAlias

from games.rolling_seas.referee.case import Case
from games.rolling_seas.referee.clock import OutOfTimeError
from games.rolling_seas.referee.ledgers import Ledger
from games.rolling_seas.referee.omens import Floats, Omens
from games.rolling_seas.referee.openings import Openings
from games.rolling_seas.referee.outlays import NOTHING_SPENT, Outlays
from games.rolling_seas.referee.outlook import Outlook
from games.rolling_seas.referee.places import Place
from games.rolling_seas.referee.promise import promise_of
from games.rolling_seas.referee.scout import Scout
from games.rolling_seas.referee.turns import Fleet, Turn
from games.rolling_seas.waters import Area

State: TypeAlias = tuple[Area, Place, Ledger]
"""Between two rounds: what is drawn, where the ship is, and its board."""
MOST_VOYAGES = 600_000
"""They fill about a gigabyte, so a search stops there however much time it has."""
FEW = 2500
"""Voyages that are cheaper to play on than to scout for."""
SHORTLIST = 30


class Search:
    def __init__(self, case: Case, promise: Callable[[Floats], Floats] = promise_of) -> None:
        self.case, self.openings, self._promise_of = case, Openings(case), promise
        self.rounds = len(case.draws.rounds)
        self.reached: list[dict[State, Outlays]] = [{} for _ in range(self.rounds + 1)]
        self._waiting: list[dict[State, Outlays]] = [{} for _ in range(self.rounds + 1)]
        self._promise: list[dict[State, float]] = [{} for _ in range(self.rounds + 1)]
        self._between = [Outlook(case, number, number) for number in range(self.rounds + 1)]
        self._within = [Outlook(case, number, number + 1) for number in range(self.rounds)]
        self._turns: dict[tuple[int, Area], Turn] = {}
        start, first = case.course.start, case.first
        self.setups = self.openings.setups() if case.drawings.are_possible else {}
        self.adds_up = bool(first and self._between[0].needs(first, start.errands))
        if first and self.adds_up:
            for drawn in self.setups:
                self._arrive(0, (drawn, start, first), self._between[0].hopeful(start, first, NOTHING_SPENT))

    @property
    def is_spent(self) -> bool:
        return not any(self._waiting[:-1])

    def sweep(self, width: int) -> State | None:
        """One pass. It gives the end of a voyage that leaves the sheet, if it comes to one."""
        for played in range(self.rounds):
            self._play(played, width)
        return next((state for state, outlays in self.reached[-1].items() if self._is_final(state, outlays)), None)

    def send_scout(self) -> None:
        """The early rounds are played out in full. The scout then rules on what is left, unless that is too much."""
        played = 0
        while played < self.rounds and len(self._waiting[played]) <= FEW:
            self._play(played, FEW)
            played += 1
        if played == self.rounds:
            return
        voyages = [(place, ledger, outlays) for (_, place, ledger), outlays in self.reached[played].items()]
        found = Scout(self.case, self._between).survey(played, voyages) or []
        for number, (before, _) in enumerate(found, played):
            # The outlook between two rounds also serves the end of the earlier, of which the scout may know nothing.
            between = self._between[number] if number > played else Outlook(self.case, number, number)
            between.narrow(before, *[after for _, after in found[: number - played][-1:]])
            self._within[number].narrow(before)
            hopes = ((state, between.hopeful(*state[1:], spent)) for state, spent in self._waiting[number].items())
            self._waiting[number] = {state: outlays for state, outlays in hopes if outlays}
        self._turns.clear()

    def _play(self, played: int, width: int) -> None:
        if sum(map(len, self.reached)) > MOST_VOYAGES:
            raise OutOfTimeError
        for state, outlays in self.after_round(played + 1, self._take(played, width)):
            self._arrive(played + 1, state, outlays)

    def after_round(self, number: int, states: dict[State, Outlays]) -> Iterator[tuple[State, Outlays]]:
        fleets: dict[Area, Fleet] = defaultdict(dict)
        for (drawn, place, ledger), outlays in states.items():
            for more, after, _ in self.openings.after_card(number, drawn, place.wake, ledger):
                fleets[more][place, after] = fleets[more].get((place, after), 0) | outlays
        for drawn, fleet in fleets.items():
            yield from (((drawn, *key), outlays) for key, outlays in self.turn(number, drawn).played(fleet).items())

    def turn(self, number: int, drawn: Area) -> Turn:
        if (number, drawn) not in self._turns:
            self._turns[number, drawn] = Turn(self.case, number, drawn, self._within[number - 1], self._between[number])
        return self._turns[number, drawn]

    def _arrive(self, played: int, state: State, outlays: Outlays) -> None:
        known = self.reached[played].get(state, 0)
        if fresh := outlays & ~known:
            self.reached[played][state] = known | fresh
            self._waiting[played][state] = self._waiting[played].get(state, 0) | fresh
            self._promise[played].pop(state, None)

    def _is_final(self, state: State, outlays: Outlays) -> bool:
        _, place, ledger = state
        return place.is_final and bool(outlays & self.case.budget.all_spent) and self.case.ledgers.is_final(ledger)

    def _take(self, played: int, width: int) -> dict[State, Outlays]:
        waiting, promise = self._waiting[played], self._promise[played]
        if len(waiting) <= width:
            self._waiting[played] = {}
            return waiting
        if fresh := {state: outlays for state, outlays in waiting.items() if state not in promise}:
            promise.update(zip(fresh, self._promise_of(self.omens_of(played, fresh)).tolist(), strict=True))
        best = sorted(waiting, key=promise.__getitem__, reverse=True)[: SHORTLIST * width]
        return {state: waiting.pop(state) for state in _varied(best, promise)[:width]}

    def omens_of(self, played: int, states: dict[State, Outlays]) -> Floats:
        voyages = [(place, ledger, outlays) for (_, place, ledger), outlays in states.items()]
        return self._omens.of(played, self._between[played], voyages)

    @cached_property
    def _omens(self) -> Omens:
        return Omens(self.case)


def _varied(states: list[State], promise: dict[State, float]) -> list[State]:
    """Voyages that are much alike tend to fail together, so each counts against those like it that follow."""
    alike: dict[object, int] = {}
    ranked = {}
    for state in states:
        _, place, ledger = state
        board, ranked[state] = ledger.board, promise[state]
        gear = board.upgrades, board.cannons, board.spent.gold, board.monster_marks
        for likeness, weight in ((place, 1), (ledger, 1), (place.ashore, 1.5), (gear, 3)):
            alike[likeness] = count = alike.get(likeness, 0) + 1
            ranked[state] -= weight * log(count)
    return sorted(ranked, key=ranked.__getitem__, reverse=True)
