"""What fights, purchases and battles do to a ledger and its outlays."""

from collections.abc import Iterator
from typing import TypeAlias

from games.rolling_seas import actions as do
from games.rolling_seas.ashore import bought
from games.rolling_seas.battle import LOSER_GOLD, LOSER_PROVISIONS, WINNER_GOLD, Result
from games.rolling_seas.edition import Enemy, Good
from games.rolling_seas.prices import (
    CANNON_PROVISIONS,
    CURRENT_STORY,
    FIGHT_PROVISIONS,
    FIGHT_REWARDS,
    FILL_GOLD,
    PERIL_STORY,
)
from games.rolling_seas.referee.accounts import Clash
from games.rolling_seas.referee.ledgers import Ledger
from games.rolling_seas.referee.outlays import Budget, Outlays
from games.rolling_seas.referee.places import Actions, Encounter
from games.rolling_seas.sailing import plunder_rows
from games.rolling_seas.shipboard import Shipboard

Change: TypeAlias = tuple[Ledger, Outlays, Actions]

STORIES = {Encounter.PERIL: PERIL_STORY, Encounter.CURRENT: CURRENT_STORY}
ENEMIES = {Encounter.MONSTER: Enemy.MONSTERS, Encounter.PIRATES: Enemy.PIRATES}
BUY = {ware: (do.Buy(ware),) for ware in do.Ware}
BUILD = (do.BuildCannon(),)


def meet(budget: Budget, ledger: Ledger, outlays: Outlays, met: Encounter) -> list[Change]:
    """Only plunder gives a choice."""
    if met in STORIES:
        after = ledger.after(Shipboard.add, Good.STORY, STORIES[met])
        return [(after, outlays, ())] if after else []
    enemy = ENEMIES[met]
    if not (after := ledger.after(_won, enemy)):
        return []
    if not ledger.board.outguns(enemy):
        outlays = budget.paying(outlays, FIGHT_PROVISIONS[enemy], ledger.affordable)
    elif enemy is Enemy.PIRATES and (rows := plunder_rows(ledger.board)):
        return [(rich, outlays, (do.Plunder(row),)) for row in rows if (rich := after.after(rewarded, row))]
    return [(after, outlays, ())] if outlays else []


def rewarded(board: Shipboard, row: int, monolith_rank: int = 0) -> Shipboard:
    """With a row of the exploration board, and with a rank, the next monolith."""
    board = board.gain(board.edition.exploration[row - 1])
    return board.with_monolith(monolith_rank) if monolith_rank else board


def purchases(budget: Budget, ledger: Ledger, outlays: Outlays) -> Iterator[Change]:
    board = ledger.board
    for ware, upgrade in ((do.Ware.SHIP, board.next_ship), (do.Ware.CANNON, board.next_cannon)):
        if upgrade and upgrade.cost <= board.gold and (after := ledger.after(bought, ware)):
            yield after, outlays, BUY[ware]
    if board.gold >= FILL_GOLD and (paid := ledger.after(Shipboard.spend, Good.GOLD, FILL_GOLD)):
        yield from ((after, filled, BUY[do.Ware.PROVISIONS]) for after, filled in _fills(budget, paid, outlays))


def built_cannon(budget: Budget, ledger: Ledger, outlays: Outlays) -> Iterator[Change]:
    paid = budget.paying(outlays, CANNON_PROVISIONS, ledger.affordable)
    if paid and ledger.board.next_cannon and (after := ledger.after(Shipboard.with_next_cannon)):
        yield after, paid, BUILD


def fought(budget: Budget, ledger: Ledger, outlays: Outlays, clash: Clash) -> Iterator[Change]:
    if not (after := ledger.after_clash(clash)):
        return
    ends = do.BattleEnds(clash.role, clash.result)
    if clash.result is Result.TIED:
        yield after, outlays, (ends,)
        return
    for good, settled, left in (_prizes if clash.result is Result.WON else _penalties)(budget, after, outlays):
        if settled and left:
            yield settled, left, (ends, do.Settle(good))


def _prizes(budget: Budget, ledger: Ledger, outlays: Outlays) -> Iterator[tuple[Good, Ledger | None, Outlays]]:
    yield Good.GOLD, ledger.after(Shipboard.add, Good.GOLD, WINNER_GOLD), outlays
    yield from ((Good.PROVISIONS, after, filled) for after, filled in _fills(budget, ledger, outlays))
    board = ledger.board
    yield Good.PROVISIONS, ledger, outlays & budget.within(board.gained.provisions - board.ship.hold, budget.wind)


def _penalties(budget: Budget, ledger: Ledger, outlays: Outlays) -> Iterator[tuple[Good, Ledger | None, Outlays]]:
    board = ledger.board
    yield Good.PROVISIONS, ledger, budget.paying(outlays, LOSER_PROVISIONS, ledger.affordable)
    if board.gold >= LOSER_GOLD:
        yield Good.GOLD, ledger.after(Shipboard.spend, Good.GOLD, LOSER_GOLD), outlays
    else:
        short = outlays & ~budget.within(board.gained.provisions - LOSER_PROVISIONS, budget.wind)
        yield Good.PROVISIONS, ledger, budget.at_least(short, board.gained.provisions)


def _fills(budget: Budget, ledger: Ledger, outlays: Outlays) -> Iterator[tuple[Ledger, Outlays]]:
    """What a hold takes depends on what was spent, so each count of provisions leads to a ledger of its own."""
    gained, hold = ledger.board.gained.provisions, ledger.board.ship.hold
    for held in range(hold):
        some = outlays & budget.exactly(gained - held)
        if some and (after := ledger.after(Shipboard.add, Good.PROVISIONS, hold - held)):
            yield after, some


def _won(board: Shipboard, enemy: Enemy) -> Shipboard:
    return board.gain(FIGHT_REWARDS[enemy])
