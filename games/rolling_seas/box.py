"""For owners of the published game: the table rolls the dice and counts the rounds, and the box has all the rest."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from games.chance import Chance
from games.errors import IllegalActionError, InputError
from games.game import Mode
from games.grid import Direction
from games.reading import Json
from games.rolling_seas.dealer import Phase
from games.rolling_seas.deck import ROUNDS
from games.rolling_seas.dice import Dice, roll
from games.rolling_seas.draws import FORMAT, GAME_NAME, dice_json
from games.rolling_seas.table_view import box_view


@dataclass(frozen=True)
class BoxDealer:
    players: int
    round: int = 0
    rolls: tuple[Dice, ...] = ()
    is_over: bool = False

    @property
    def phase(self) -> Phase:
        if self.is_over:
            return Phase.OVER
        if not self.round:
            return Phase.SETUP
        return Phase.DICE if len(self.rolls) == self.round else Phase.CARD

    def legal_actions(self, seat: int | None = None) -> list[Json]:
        return [{"type": "next"}] if seat is None and not self.is_over else []

    def with_chance(self, action: Json, seed: str) -> Json:
        self._check(action)
        dice = dice_json(roll(Chance(seed, "dice", self.round))) if self.phase is Phase.CARD else {}
        return {"type": "next"} | dice

    def apply(self, action: Json) -> Self:
        self._check(action)
        if self.phase is Phase.CARD:
            dice = Dice(tuple(Direction[name] for name in action["winds"]), action["exploration"])
            return replace(self, rolls=(*self.rolls, dice))
        return replace(self, is_over=True) if self.round == ROUNDS else replace(self, round=self.round + 1)

    def until(self, number: int) -> Self:
        return replace(self, round=number, rolls=self.rolls[:number], is_over=False)

    def view(self, seat: int | None = None) -> Json:
        return box_view(self.phase.value, self.round, self.rolls[-1] if len(self.rolls) == self.round > 0 else None)

    def draws(self) -> Json:
        """With no cards, these cannot be used to judge a sheet."""
        rounds = [dice_json(dice) for dice in self.rolls]
        return {"format": FORMAT, "game": GAME_NAME, "mode": Mode.BOX.value, "players": self.players, "rounds": rounds}

    def _check(self, action: Mapping[str, object]) -> None:
        if action.get("type") != "next":
            raise InputError('This table only rolls and counts rounds. Send an action with a "type" of "next".')
        if self.is_over:
            raise IllegalActionError("game-over", "The game is over. Fill in the score pads, or open a new table.")
