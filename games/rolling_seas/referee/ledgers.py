"""The ship boards that lie on the way to a finished one.

There is one object for each, so ledgers compare by identity and keep what has been worked out about them. Provisions
and wind that were spent are not in a ledger, but in its outlays.
"""

from collections.abc import Callable, Hashable, Sequence
from operator import gt
from typing import Any

from games.rolling_seas.actions import Role
from games.rolling_seas.battle import BATTLE_STORY
from games.rolling_seas.edition import Enemy, Good, Reward
from games.rolling_seas.logbook import Logbook
from games.rolling_seas.referee.accounts import Clash
from games.rolling_seas.referee.outlays import Budget
from games.rolling_seas.shipboard import Goods, Shipboard


class Ledger:
    __slots__ = ("_after", "_book", "affordable", "board", "clashes", "met", "move", "overflow", "owed")

    def __init__(self, book: "Ledgers", board: Shipboard, clashes: tuple[Clash, ...]) -> None:
        self._book, self.board = book, board
        self.clashes = clashes
        """Still to be fought."""
        self.met = sum([clash.role is Role.MET for clash in clashes])
        self.move = board.ship.move
        self.overflow = board.gained.provisions - board.ship.hold
        """The provisions that must have been spent or lost by the end of the round."""
        self.affordable = book.budget.within(board.gained.provisions, board.gained.wind)
        self.owed = book.owed(board, clashes)
        """What has yet to be gained from cards, adventures, exploring, plunder, prizes and filling the hold."""
        self._after: dict[Hashable, Ledger | None] = {}

    def after(self, change: Callable[..., Shipboard], *details: Any) -> "Ledger | None":
        """After one of the ship board's own changes, unless that leads away from the finished sheet."""
        try:
            return self._after[change, details]
        except KeyError:
            ledger = self._after[change, details] = self._book.of(change(self.board, *details), self.clashes)
            return ledger

    def after_clash(self, clash: Clash) -> "Ledger | None":
        index = self.clashes.index(clash)
        board = self.board.add(Good.STORY, BATTLE_STORY[clash.result])
        return self._book.of(board, self.clashes[:index] + self.clashes[index + 1 :])


class Ledgers:
    def __init__(self, log: Logbook, budget: Budget, tales: Sequence[int | None]) -> None:
        """A tale of `None` may be anything."""
        self.budget, self._log, self._tales = budget, log, tales
        self._gained = Goods(*(log.gained[good] for good in Good))
        self._ledgers: dict[tuple[Shipboard, tuple[Clash, ...]], Ledger | None] = {}
        edition = log.edition
        ranks = edition.monolith_ranks[log.monolith_rank - 1 : log.monolith_rank] if log.monolith_rank else ()
        self._bonuses = [
            *(
                _to_come([edition.tracks[good].bonuses.get(box) for box in range(1, log.gained[good] + 1)])
                for good in Good
            ),
            _to_come([ship.bonus for ship in edition.ships[1 : log.ship + 1]]),
            _to_come([cannon.bonus for cannon in edition.cannons[: log.cannons]]),
            _to_come([*edition.monoliths[: log.monolith_marks], *ranks]),
            _to_come([Reward(story=1)] * len(tales)),
        ]
        self._most = [len(bonuses) - 1 for bonuses in self._bonuses]

    def of(self, board: Shipboard, clashes: tuple[Clash, ...]) -> Ledger | None:
        # Only how many tales were told matters from here on, and renown follows from the rest.
        if board.tales and board.tales[-1] != -1:
            if len(board.tales) > len(self._tales) or self._tales[len(board.tales) - 1] not in (None, board.tales[-1]):
                return None
            board = board._replace(tales=(-1,) * len(board.tales))
        try:
            return self._ledgers[board, clashes]
        except KeyError:
            ledger = self._ledgers[board, clashes] = Ledger(self, board, clashes) if self._can_lead_on(board) else None
            return ledger

    def is_final(self, ledger: Ledger) -> bool:
        board, log = ledger.board, self._log
        return (
            not ledger.clashes
            and _counts(board) == self._most
            and board.spent.gold == log.spent[Good.GOLD]
            and (board.monster_marks, board.pirate_marks) == log.enemy_marks
            and board.monolith_rank == (log.monolith_rank or 0)
        )

    def owed(self, board: Shipboard, clashes: tuple[Clash, ...]) -> Goods:
        story, provisions, gold, wind = (final - now for final, now in zip(self._gained, board.gained, strict=True))
        for bonuses, count in zip(self._bonuses, _counts(board), strict=True):
            bonus = bonuses[count]
            story, provisions, gold, wind = story - bonus[0], provisions - bonus[1], gold - bonus[2], wind - bonus[3]
        return Goods(story - sum([BATTLE_STORY[clash.result] for clash in clashes]), provisions, gold, wind)

    def _can_lead_on(self, board: Shipboard) -> bool:
        log = self._log
        next_tale = self._tales[len(board.tales)] if len(board.tales) < len(self._tales) else None
        return not (
            any(map(gt, _counts(board), self._most))
            or board.spent.gold > min(board.gained.gold, log.spent[Good.GOLD])
            or (next_tale is not None and board.story > next_tale)
            or any(map(gt, (board.monster_marks, board.pirate_marks), log.enemy_marks))
            or board.monolith_rank not in (0, log.monolith_rank)
        )


def final_strength(log: Logbook, enemy: Enemy) -> int:
    return log.edition.strength(enemy).start + log.enemy_marks[list(Enemy).index(enemy)]


def _counts(board: Shipboard) -> list[int]:
    return [*board.gained, board.upgrades, board.cannons, board.monoliths, len(board.tales)]


def _to_come(rewards: Sequence[Reward | None]) -> list[Goods]:
    """What is left of these rewards before the first has been taken, and after each."""
    left = [Goods()]
    for reward in reversed(rewards):
        goods = reward.goods if reward else {}
        left.insert(0, Goods(*(count + goods.get(good, 0) for good, count in zip(Good, left[0], strict=True))))
    return left
