"""Whether the arithmetic of the rounds still to come can close the gap between a ledger and the finished sheet."""

from bisect import bisect
from functools import cache
from itertools import accumulate, combinations
from typing import NamedTuple

from games.rolling_seas.battle import LOSER_GOLD, WINNER_GOLD, Result
from games.rolling_seas.draws import Draws
from games.rolling_seas.edition import Enemy, Good, SmoothSailing
from games.rolling_seas.logbook import Logbook
from games.rolling_seas.prices import (
    CANNON_PROVISIONS,
    CURRENT_STORY,
    FIGHT_PROVISIONS,
    FIGHT_REWARDS,
    FILL_GOLD,
    PERIL_STORY,
)
from games.rolling_seas.referee.ledgers import Ledger, final_strength
from games.rolling_seas.referee.luck import Finds, Luck
from games.rolling_seas.referee.places import Errands
from games.rolling_seas.shipboard import Goods

MONSTER, PIRATES = FIGHT_REWARDS[Enemy.MONSTERS], FIGHT_REWARDS[Enemy.PIRATES]
MOST_SPARE_ROLLS = 7


class Plan(NamedTuple):
    """One way to spend the gold that is left."""

    built: int
    """Cannons from provisions."""
    fills: int
    shops: bool


class Needs(NamedTuple):
    calls: int
    """Rounds ashore."""
    provisions: int
    """For other things than movement."""


class Prospects:
    def __init__(self, log: Logbook, draws: Draws, first: Ledger, errands: Errands, margin: int = 0) -> None:
        """`margin` lets it be asked about totals that much above the sheet's."""
        self._log, self._rounds = log, len(draws.rounds)
        gains = [turn.card.gain.goods if isinstance(turn.card, SmoothSailing) else {} for turn in draws.rounds]
        later = ([*accumulate((gain.get(good, 0) for gain in reversed(gains)), initial=0)][::-1] for good in Good)
        self._cards = [Goods(*goods) for goods in zip(*later, strict=True)]
        # What a full track had no room for is lost, so its total says nothing.
        counted = [good for good in Good if log.gained[good] < log.edition.tracks[good].boxes]
        self._counts_provisions = Good.PROVISIONS in counted
        rolls = [turn.dice.exploration for turn in draws.rounds if turn.dice]
        owed = self.from_luck(0, first, errands)
        most = {good: getattr(owed, good) + margin for good in counted}
        self._luck = Luck(log.edition.exploration, rolls, log.cannons, most)
        self._hold = max(ship.hold for ship in log.edition.ships[: log.ship + 1])
        self._strongest_pirates = final_strength(log, Enemy.PIRATES)
        self.plans = cache(self._plans)

    def from_luck(self, revealed: int, ledger: Ledger, errands: Errands) -> Goods:
        """What is owed once the cards and the adventures have given theirs."""
        (story, provisions, gold, wind), cards = ledger.owed, self._cards[revealed]
        story -= PERIL_STORY * errands.perils + CURRENT_STORY * errands.currents
        story -= MONSTER.story * errands.monsters + PIRATES.story * errands.pirates + cards.story
        gold -= MONSTER.gold * errands.monsters + PIRATES.gold * errands.pirates + cards.gold
        return Goods(story, provisions - cards.provisions, gold, wind - cards.wind)

    def rolled(self, played: int, owed: Goods, ledger: Ledger, errands: Errands) -> dict[int, int]:
        """By how many battles won fill the hold, the provisions that dice can give along with the other goods owed."""
        board, pirates = ledger.board, errands.pirates
        if self._log.cannons < max(1, board.strength(Enemy.PIRATES)):
            pirates = 0
        sure = pirates if board.cannons >= max(1, self._strongest_pirates) else 0
        finds = Finds(errands.land, errands.monoliths, sure, pirates - sure)
        wins = sum([clash.result is Result.WON for clash in ledger.clashes]) if ledger.clashes else 0
        return {
            fills: provisions
            for fills in range(wins + 1)
            if (
                provisions := self._luck.provisions_with(
                    played, finds, owed.story, owed.gold - WINNER_GOLD * (wins - fills), owed.wind
                )
            )
        }

    def spare_rolls(self, played: int, ledger: Ledger, errands: Errands) -> int:
        """How many more exploration dice may go by unused, before the rest can no longer give what is owed."""
        owed = self.from_luck(played, ledger, errands)
        later = range(played + 1, min(played + MOST_SPARE_ROLLS, self._rounds) + 1)
        return bisect(later, False, key=lambda first: not self.rolled(first, owed, ledger, errands))

    def plans_of(self, ledger: Ledger) -> list[Plan]:
        board = ledger.board
        losses = sum([clash.result is Result.LOST for clash in ledger.clashes]) if ledger.clashes else 0
        return self.plans(board.upgrades, board.cannons, board.spent.gold, losses)

    def needs(self, played: int, revealed: int, ledger: Ledger, errands: Errands) -> list[Needs]:
        """The least that each way of closing the gap takes. There are none if it cannot be closed."""
        owed = self.from_luck(revealed, ledger, errands)
        if not (rolled := self.rolled(played, owed, ledger, errands)):
            return []
        board, exploring = ledger.board, errands.land + errands.monoliths
        fights = self.fights(ledger, errands)
        needs: list[Needs] = []
        for built, fills, shops in self.plans_of(ledger):
            # A hold is filled twice in one visit only if a larger ship was bought in between, or the track is full.
            visits = fills - (self._log.ship - board.upgrades) if self._counts_provisions else 0
            calls = exploring + max(errands.ports, shops, visits)
            if (built and not exploring) or calls > self._rounds - played or (needs and needs[-1].calls <= calls):
                continue
            if any(self._can_fill(owed.provisions, fills, won, provisions) for won, provisions in rolled.items()):
                needs.append(Needs(calls, fights + CANNON_PROVISIONS * built))
        return needs

    def fights(self, ledger: Ledger, errands: Errands) -> int:
        """The provisions for enemies that not even the last of the cannons could beat."""
        cannons, board = self._log.cannons, ledger.board
        monsters = errands.monsters if cannons < board.strength(Enemy.MONSTERS) else 0
        pirates = errands.pirates if cannons < board.strength(Enemy.PIRATES) else 0
        return FIGHT_PROVISIONS[Enemy.MONSTERS] * monsters + FIGHT_PROVISIONS[Enemy.PIRATES] * pirates

    def _can_fill(self, owed: int, bought: int, won: int, rolled: int) -> bool:
        """A hold that is bought takes one provision at least, and one that is won may be full already."""
        if not self._counts_provisions:
            return True
        least, most = max(0, owed - (bought + won) * self._hold), owed - bought
        return most >= 0 and bool((rolled & (2 << most) - 1) >> least)

    def _plans(self, ships: int, cannons: int, spent: int, losses: int) -> list[Plan]:
        """Those that build the fewest cannons first."""
        edition, log = self._log.edition, self._log
        gold = log.spent[Good.GOLD] - spent - sum(ship.cost for ship in edition.ships[ships + 1 : log.ship + 1])
        costs = [cannon.cost for cannon in edition.cannons[cannons : log.cannons]]
        plans = set()
        for count in range(len(costs) + 1):
            for price in {sum(bought) for bought in combinations(costs, count)}:
                for paid in range(losses + 1):
                    fills, odd = divmod(gold - price - paid * LOSER_GOLD, FILL_GOLD)
                    if fills >= 0 and not odd:
                        plans.add(Plan(len(costs) - count, fills, bool(fills or count or ships < log.ship)))
        return sorted(plans)
