"""The least and the most of a good that a ship can have gained, knowing only what it has still to do."""

from games.rolling_seas.battle import WINNER_GOLD, Result
from games.rolling_seas.edition import Good
from games.rolling_seas.referee.case import Case
from games.rolling_seas.referee.places import Errands


class Spans:
    def __init__(self, case: Case, good: Good) -> None:
        assert case.first is not None
        log, edition = case.log, case.log.edition
        self._case, self._first, self._good, self._all = case, case.first, good, case.course.start.errands
        self._final, self._is_full = log.gained[good], log.gained[good] >= edition.tracks[good].boxes
        self._best_row = max(row.goods.get(good, 0) for row in edition.exploration)
        rank = log.monolith_rank or 0
        monoliths = (*edition.monoliths[: log.monolith_marks], *edition.monolith_ranks[max(0, rank - 1) : rank])
        self._monoliths = [reward.goods.get(good, 0) for reward in monoliths]
        wins = sum(clash.result is Result.WON for clash in case.first.clashes)
        self._luck = self._unexplained(0, self._all)
        self._prizes = WINNER_GOLD * wins if good is Good.GOLD else 0
        self._certain = self._still_to_come(0, self._all) + edition.start.goods.get(good, 0)

    def least(self, revealed: int, errands: Errands) -> int:
        if self._is_full:
            return 0
        from_dice = self._luck - self._prizes - self._best_row * _finds(errands)
        return self._certain - self._still_to_come(revealed, errands) + max(0, from_dice)

    def most(self, revealed: int, errands: Errands) -> int:
        if self._is_full:
            return self._final
        from_dice = self._luck - self._prizes - self._best_row * (_finds(self._all) - _finds(errands))
        return self._final - self._still_to_come(revealed, errands) - max(0, from_dice)

    def _still_to_come(self, revealed: int, errands: Errands) -> int:
        """From cards, adventures, monoliths and tales."""
        monoliths = sum(self._monoliths[self._all.monoliths - errands.monoliths :])
        tales = errands.ports if self._good is Good.STORY else 0
        owed: int = getattr(self._first.owed, self._good)
        return owed - self._unexplained(revealed, errands) + monoliths + tales

    def _unexplained(self, revealed: int, errands: Errands) -> int:
        count: int = getattr(self._case.prospects.from_luck(revealed, self._first, errands), self._good)
        return count


def _finds(errands: Errands) -> int:
    return errands.land + errands.monoliths + errands.pirates
