"""A game at a table: each `next` turns a round's cards and rolls its dice, and one more ends the game."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from games.errors import IllegalActionError, InputError
from games.own_game.design import Design
from games.own_game.draws import Round, dealt, draws_json
from games.own_game.table_view import round_view
from games.reading import Json


@dataclass(frozen=True)
class Dealer:
    design: Design
    players: int
    rounds: tuple[Round, ...] = ()
    is_over: bool = False
    awaits: None = None
    why_seats_are_fixed: None = None

    @property
    def round(self) -> int:
        return len(self.rounds)

    def without(self, seats: Collection[int]) -> Self:
        return self

    def legal_actions(self, seat: int | None = None) -> list[Json]:
        return [{"type": "next"}] if seat is None and not self.is_over else []

    def with_chance(self, action: Json, seed: str) -> Json:
        self._check(action)
        is_last = self.round == self.design.rounds
        return {"type": "next"} | ({} if is_last else dealt(self.design, seed, self.round + 1).to_json())

    def apply(self, action: Json) -> Self:
        self._check(action)
        if self.round == self.design.rounds:
            return replace(self, is_over=True)
        return replace(self, rounds=(*self.rounds, Round.from_json(action)))

    def view(self, seat: int | None = None) -> Json:
        return round_view(self.design, self.rounds, self.round) | ({"phase": "over"} if self.is_over else {})

    def past(self) -> list[Json]:
        return [round_view(self.design, self.rounds, number) for number in range(self.round + 1)]

    def draws(self) -> Json:
        return draws_json(self.design, self.players, self.rounds)

    def _check(self, action: Json) -> None:
        if action.get("type") != "next":
            raise InputError('This game is played on paper. Its table takes an action with a "type" of "next".')
        if self.is_over:
            raise IllegalActionError("game-over", "The game is over. Hand in the sheets, or open a new table.")
