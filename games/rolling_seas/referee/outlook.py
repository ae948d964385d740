"""Which outlays leave a voyage any hope, at one moment of the game."""

from functools import reduce
from operator import or_
from typing import TypeAlias

from games.rolling_seas.opening import solo_rank
from games.rolling_seas.referee.case import Case, Waiver
from games.rolling_seas.referee.ledgers import Ledger
from games.rolling_seas.referee.memo import Memo
from games.rolling_seas.referee.outlays import Outlays
from games.rolling_seas.referee.places import Errands, Place
from games.rolling_seas.referee.prospects import Needs

Ships: TypeAlias = list[dict[Place, Outlays]]
"""By upgrades."""


class Outlook:
    """With so many rounds' actions played, and so many cards revealed. It rules out only what cannot be finished."""

    def __init__(self, case: Case, played: int, revealed: int) -> None:
        self._case, self._played, self._revealed = case, played, revealed
        self._needs: dict[tuple[Ledger, Errands], tuple[Needs, ...]] = {}
        self._allowed: dict[tuple[Place, int, tuple[Needs, ...]], Outlays] = {}
        self._scouted: tuple[Ships, ...] = ()
        self.sailable = Memo(self._sailable)
        """Whatever the ledger."""
        rank = case.log.monolith_rank
        is_timed = case.draws.players == 1 and case.waiver is not Waiver.SOLO_RANK
        self._monoliths_are_due = bool(is_timed and rank and solo_rank(played + 1) > rank)

    def narrow(self, *scouted: Ships) -> None:
        """To what the scout found, at any of the moments that this outlook serves."""
        self._scouted = scouted
        self._allowed.clear()
        self.sailable.clear()

    def needs(self, ledger: Ledger, errands: Errands) -> tuple[Needs, ...]:
        if (needs := self._needs.get((ledger, errands))) is None:
            needs = tuple(self._case.prospects.needs(self._played, self._revealed, ledger, errands))
            self._needs[ledger, errands] = needs
        return needs

    def hopeful(self, place: Place, ledger: Ledger, outlays: Outlays) -> Outlays:
        if not (outlays := outlays & self.sailable[place]) or not (needs := self.needs(ledger, place.errands)):
            return 0
        if (allowed := self._allowed.get(key := (place, ledger.board.upgrades, needs))) is None:
            allowed = self._allowed[key] = self._allows(*key)
        return outlays & allowed

    def _allows(self, place: Place, ship: int, needs: tuple[Needs, ...]) -> Outlays:
        allowed = reduce(or_, [self._case.winds.allows(self._played, place, *need) for need in needs])
        if self._scouted:
            allowed &= reduce(or_, [ships[ship].get(place, 0) for ships in self._scouted]) >> needs[0].provisions
        return allowed

    def _sailable(self, place: Place) -> Outlays:
        case, errands = self._case, place.errands
        if self._scouted:
            return reduce(or_, [fleet.get(place, 0) for ships in self._scouted for fleet in ships])
        calls = errands.land + errands.monoliths + errands.ports
        sailing = len(case.draws.rounds) - self._played - calls
        most_steps = sailing * case.rigging.move + case.budget.provisions + case.budget.wind
        is_late = place.steps_left > most_steps or (self._monoliths_are_due and errands.monoliths)
        return 0 if is_late else case.winds.allows(self._played, place, calls, 0)
