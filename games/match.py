"""A game in turns as a table runs it: dealt at round 0, begun by a `next`, and moved on by its seats."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Self

from games.errors import IllegalActionError, InputError
from games.reading import Json
from games.turns import Deal, Line, Position, Result, Turns

LINES_IN_VIEW = 12


@dataclass(frozen=True)
class Match:
    game: str
    turns: Turns
    deal: Deal
    position: Position
    has_begun: bool = False
    story: tuple[tuple[int, Line], ...] = ()
    """Each line with its round."""

    @classmethod
    def dealt(cls, game: str, turns: Turns, deal: Deal) -> Self:
        position = turns.deal(deal)
        return cls(game, turns, deal, position, story=tuple((0, line) for line in position.news))

    @property
    def round(self) -> int:
        return self.position.round if self.has_begun else 0

    @property
    def result(self) -> Result | None:
        return self.position.result

    @property
    def is_over(self) -> bool:
        return self.result is not None

    @property
    def due(self) -> list[int]:
        return list(self.position.due) if self.has_begun and not self.is_over else []

    @property
    def awaits(self) -> str | None:
        return "The players move this game on themselves." if self.due else None

    @property
    def why_seats_are_fixed(self) -> str | None:
        return "The game has begun" if self.has_begun else None

    def without(self, seats: Collection[int]) -> Self:
        """A bot plays on for whoever has left."""
        return self

    def legal_actions(self, seat: int | None = None) -> list[Json]:
        if not self.has_begun:
            return [] if seat else [{"type": "next"}]
        return list(self.position.legal_actions(seat)) if seat and not self.is_over else []

    def with_chance(self, action: Json, seed: str) -> Json:
        self._check(action)
        return {"type": "next"} if action["type"] == "next" else self.position.with_chance(action, seed)

    def apply(self, action: Json) -> Self:
        self._check(action)
        if action["type"] == "next":
            deal = replace(self.deal, carried=action.get("carried", {}))
            return replace(self.dealt(self.game, self.turns, deal) if deal.carried else self, has_begun=True)
        position = self.position.apply(action)
        return replace(self, position=position, story=self.story + tuple((self.round, line) for line in position.news))

    def view(self, seat: int | None = None) -> Json:
        """Seats can change until the game begins, so until then nobody is shown a secret."""
        seat = seat if self.has_begun else None
        seats = [seat] if seat else range(1, self.deal.players + 1) if self.turns.open_hands else []
        return self.position.view(seat) | {
            "seat": seat,
            "due": self.due,
            "actions": [action for each in seats for action in self.legal_actions(each)],
            "lines": [line.text for _, line in self._told(seat, LINES_IN_VIEW)],
            "result": self.result and self.result.to_json(),
        }

    def past(self) -> list[Json]:
        rounds = groupby(self._told(None, len(self.story)), key=lambda told: told[0])
        return [{"round": number, "lines": [line.text for _, line in told]} for number, told in rounds]

    def draws(self) -> Json:
        return {"format": 1, "game": self.game, "edition": self.deal.edition, "players": self.deal.players}

    def _told(self, seat: int | None, most: int) -> list[tuple[int, Line]]:
        if self.turns.recall is not None and not self.is_over:
            most = min(most, self.turns.recall)
        told: list[tuple[int, Line]] = []
        for number, line in reversed(self.story):
            if len(told) == most:
                break
            if not line.only or seat in line.only:
                told.append((number, line))
        return told[::-1]

    def _check(self, action: Json) -> None:
        if self.is_over:
            raise IllegalActionError("game-over", "This game is over. Open a rematch to play again.")
        if action.get("type") == "next":
            if self.has_begun:
                raise IllegalActionError("game-begun", "The game has begun, and the players move it on themselves.")
        elif not self.has_begun:
            raise IllegalActionError("game-not-begun", "The game has not begun. Wait for the host to start it.")
        elif type(seat := action.get("seat")) is not int or not 1 <= seat <= self.deal.players:
            raise InputError(f'This action needs a "seat": a number from 1 to {self.deal.players}.')
