"""What a bot thinks things are worth, in points at the end, with so many rounds to go."""

from collections.abc import Iterator

from games.rolling_seas.actions import Ware
from games.rolling_seas.ashore import bought, price
from games.rolling_seas.bots.styles import Style
from games.rolling_seas.closing import PIRATE_MISSED
from games.rolling_seas.edition import Enemy, Good, Track
from games.rolling_seas.position import Position
from games.rolling_seas.prices import CANNON_PROVISIONS, FIGHT_REWARDS
from games.rolling_seas.sailing import plunder_rows
from games.rolling_seas.shipboard import Shipboard

FADING_ROUNDS = 4
"""Goods lose their use over the last few rounds."""
ROUNDS_A_MONOLITH = 3
PROVISIONS_A_ROUND = 3
"""About the most that a ship can put to use."""


class Worth:
    def __init__(self, now: Position, style: Style) -> None:
        self.now, self.style = now, style
        self.left = now.rounds - now.round
        use = min(1.0, (self.left + 0.05) / FADING_ROUNDS)
        self.ports_left = len(now.sea.waters.chart.ports) - len(now.board.tales)
        self.story = 1 + min(self.ports_left, self.left * style.pace + 0.5 * use)
        self.gold = style.gold * use
        self.provision = style.provision * use
        self.wind = style.wind * use
        self._provisions_needed = PROVISIONS_A_ROUND * self.left
        tracks = now.board.edition.tracks
        self._gold_boxes, self._provision_boxes = (_last_yellow(tracks[good]) for good in (Good.GOLD, Good.PROVISIONS))
        self._cannons_needed = 1 + max(now.board.strength(enemy) for enemy in Enemy)
        to_find = len(now.sea.waters.chart.monoliths) - now.board.monoliths
        self._monolith = style.monolith if self.left >= ROUNDS_A_MONOLITH * (to_find - 1) else 0.0
        self._as_it_is = self.of(now.board)

    def of(self, board: Shipboard) -> float:
        style, gained = self.style, board.gained
        goods = gained.story * self.story + board.gold * self.gold + board.wind * self.wind
        goods += min(board.provisions, board.ship.hold, self._provisions_needed) * self.provision
        upgrades = self.left * (board.upgrades * style.ship + min(board.cannons, self._cannons_needed) * style.cannon)
        boxes = min(gained.gold, self._gold_boxes) * style.gold_box
        boxes += min(gained.provisions, self._provision_boxes) * style.provision_box
        boxes += board.upgrades * style.ship_box + board.cannons * style.cannon_box
        return board.renown + goods + upgrades + boxes + board.monoliths * self._monolith

    def gain(self, board: Shipboard) -> float:
        """Of that board over the bot's own."""
        return self.of(board) - self._as_it_is

    def monster(self) -> float:
        return self.gain(self.now.board.gain(FIGHT_REWARDS[Enemy.MONSTERS])) * self.style.fights

    def pirates(self) -> float:
        board = self.now.board.gain(FIGHT_REWARDS[Enemy.PIRATES])
        if board.outguns(Enemy.PIRATES) and plunder_rows(board):
            board = board.gain(board.edition.exploration[plunder_rows(board)[-1] - 1])
        return (self.gain(board) - PIRATE_MISSED) * self.style.fights

    def tale(self) -> float:
        """A port tells its tale once, so with time to spare it is worth keeping until there is more to tell."""
        return (self.now.board.story + self.story - self.style.patience * self.left) * self.style.ports

    def exploring(self, row: int, monolith: bool) -> float:
        board = self.now.board.gain(self.now.board.edition.exploration[row - 1])
        if monolith:
            board = board.with_monolith(self.now.rank_on_offer)
        return self.gain(self.building(board)[1]) * self.style.exploring

    def building(self, board: Shipboard) -> tuple[int, Shipboard]:
        """How many cannons to build from provisions, and the board after."""
        built = 0
        while board.next_cannon and board.provisions >= CANNON_PROVISIONS:
            armed = board.spend(Good.PROVISIONS, CANNON_PROVISIONS).with_next_cannon()
            if self.of(armed) <= self.of(board):
                break
            built, board = built + 1, armed
        return built, board

    def shopping(self) -> tuple[float, tuple[Ware, ...]]:
        """The best basket that the gold will buy, and its worth."""
        baskets = ((self.gain(board), wares) for board, wares in _baskets(self.now.board, tuple(Ware)))
        return max(baskets, key=lambda basket: basket[0])


def _last_yellow(track: Track) -> int:
    return max((box for box, bonus in track.bonuses.items() if bonus.renown), default=0)


def _baskets(board: Shipboard, wares: tuple[Ware, ...]) -> Iterator[tuple[Shipboard, tuple[Ware, ...]]]:
    yield board, ()
    for index, ware in enumerate(wares):
        if (gold := price(board, ware)) is not None and gold <= board.gold:
            still_on_sale = wares[index + (ware is Ware.PROVISIONS) :]
            yield from ((after, (ware, *more)) for after, more in _baskets(bought(board, ware), still_on_sale))
