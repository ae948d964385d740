"""Which outlays leave a voyage any hope, at one moment of the game."""

from games.rolling_seas.opening import solo_rank
from games.rolling_seas.referee.case import Case, Waiver
from games.rolling_seas.referee.ledgers import Ledger
from games.rolling_seas.referee.outlays import Outlays
from games.rolling_seas.referee.places import Errands, Place
from games.rolling_seas.referee.prospects import Needs


class Outlook:
    """With so many rounds' actions played, and so many cards revealed. It rules out only what cannot be finished."""

    def __init__(self, case: Case, played: int, revealed: int) -> None:
        self._case, self._played, self._revealed = case, played, revealed
        self._needs: dict[tuple[Ledger, Errands], tuple[Needs, ...]] = {}
        self._allowed: dict[tuple[Place, tuple[Needs, ...]], Outlays] = {}
        self._sailable: dict[Place, Outlays] = {}
        rank = case.log.monolith_rank
        is_timed = case.draws.players == 1 and case.waiver is not Waiver.SOLO_RANK
        self._monoliths_are_due = bool(is_timed and rank and solo_rank(played + 1) > rank)

    def sailable(self, place: Place) -> Outlays:
        """Whatever the ledger."""
        if (outlays := self._sailable.get(place)) is None:
            errands, winds = place.errands, self._case.winds
            calls = errands.land + errands.monoliths + errands.ports
            is_late = self._monoliths_are_due and errands.monoliths
            outlays = self._sailable[place] = 0 if is_late else winds.allows(self._played, place, calls, 0)
        return outlays

    def needs(self, ledger: Ledger, errands: Errands) -> tuple[Needs, ...]:
        if (needs := self._needs.get((ledger, errands))) is None:
            needs = tuple(self._case.prospects.needs(self._played, self._revealed, ledger, errands))
            self._needs[ledger, errands] = needs
        return needs

    def hopeful(self, place: Place, ledger: Ledger, outlays: Outlays) -> Outlays:
        if not (outlays := outlays & self.sailable(place)) or not (needs := self.needs(ledger, place.errands)):
            return 0
        if (allowed := self._allowed.get((place, needs))) is None:
            allowed, winds = 0, self._case.winds
            for calls, provisions in needs:
                allowed |= winds.allows(self._played, place, calls, provisions)
            self._allowed[place, needs] = allowed
        return outlays & allowed
