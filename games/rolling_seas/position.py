"""Where one player's game stands: the two halves of the sheet, and how far the round has got."""

from enum import StrEnum
from typing import NamedTuple

from games.grid import Direction
from games.rolling_seas.dice import Dice
from games.rolling_seas.edition import Adventure, Enemy, Side
from games.rolling_seas.seascape import Seascape
from games.rolling_seas.shipboard import Shipboard


class Stage(StrEnum):
    """What is due next, in the words of a message."""

    CARD = "the next card"
    DRAWING = "drawing the card's shape"
    DOTTING = "the dots around the ambush"
    HOME = "choosing a home port"
    ENEMY = "choosing the enemy that grows stronger"
    DICE = "the dice"
    ACTION = "this round's action"
    SAILING = "sailing"
    PLUNDER = "choosing the reward for beating the pirates"
    SHOPPING = "buying in port"
    ACTED = "any wind tokens, now that the action is over"
    ANCHORED = "any battles and the hold check"
    PRIZE = "choosing the winner's reward"
    FORFEIT = "choosing the loser's penalty"
    OVER = "the final score"


class Turn(NamedTuple):
    """What is true of this round only."""

    stage: Stage
    shapes: tuple[Adventure, ...] = ()
    """Still to be drawn."""
    enemies: tuple[Enemy, ...] = ()
    """To choose between."""
    dice: Dice | None = None
    acted: bool = False
    wind: Direction | None = None
    movement: int = 0
    halted: bool = False
    """By pirates."""
    explored: bool = False
    sprung: tuple[Side | None, ...] = ()
    """Ambushes entered and not yet fought, in order, each by the side that it was laid from."""

    @property
    def rolled(self) -> Dice:
        assert self.dice is not None
        return self.dice


class Position(NamedTuple):
    """Named tuples, here and in its parts, are copied and hashed several times faster than dataclasses."""

    board: Shipboard
    sea: Seascape
    turn: Turn
    players: int
    rounds: int
    round: int = 0
    rank_on_offer: int = 1
    """For the third monolith."""
    ambush_cards: int = 0
    """Seen so far."""

    @property
    def stage(self) -> Stage:
        return self.turn.stage

    @property
    def is_solo(self) -> bool:
        return self.players == 1

    def at(self, stage: Stage) -> "Position":
        return self._replace(turn=self.turn._replace(stage=stage))
