"""A table is how it was set up and a log of all that has happened since. The rest follows by replay."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from games.game import TableState
from games.reading import Json
from games.registry import find_game
from webapp.errors import NotAllowedError, NotFoundError, NoTokenError
from webapp.tokens import hashed


class Kind(StrEnum):
    """What an entry of the log is."""

    ACTION = "action"
    """The game's own, with the outcome of any chance in it."""
    UNDO = "undo"
    """Takes back the last action that still stands."""
    SEAT = "seat"
    """A phone took or left a seat."""
    SHEET = "sheet"
    """A sheet came in, was corrected, changed hands or was thrown away."""
    VERDICT = "verdict"
    """A sheet's search ended."""
    RULING = "ruling"
    """The host accepted a sheet, adjusted its score, or took that back."""
    REPLAY = "replay"
    """A sheet's replay was put on the TV, or taken off."""


@dataclass(frozen=True)
class LogEntry:
    kind: Kind
    body: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Table:
    code: str
    game: str
    edition: str
    options: Json
    players: tuple[str, ...]
    seed: str = field(repr=False)
    host_hash: str = field(repr=False)
    seat_hashes: Mapping[int, str] = field(default_factory=dict, repr=False)
    log: tuple[LogEntry, ...] = ()

    @property
    def version(self) -> int:
        return len(self.log)

    @property
    def moved_at(self) -> int:
        """The version at which the game itself last changed."""
        moves = (version for version, entry in enumerate(self.log, 1) if entry.kind in (Kind.ACTION, Kind.UNDO))
        return max(moves, default=0)

    @cached_property
    def actions(self) -> tuple[Json, ...]:
        """Those that have not been undone."""
        standing: list[Json] = []
        for entry in self.log:
            if entry.kind is Kind.ACTION:
                standing.append(entry.body)
            elif entry.kind is Kind.UNDO:
                standing.pop()
        return tuple(standing)

    @cached_property
    def state(self) -> TableState:
        state = find_game(self.game).open_table(self.edition, len(self.players), self.options, self.seed)
        for action in self.actions:
            state = state.apply(action)
        return state

    def name_of(self, seat: int) -> str:
        if not 1 <= seat <= len(self.players):
            raise NotFoundError(f"This table has no seat {seat}. Choose one from 1 to {len(self.players)}.")
        return self.players[seat - 1]

    def seat_of(self, token: str | None) -> int | None:
        """The seat that a token holds, or `None` for the host's."""
        if not token:
            raise NoTokenError("Only the host or a seated player can do that. Take your seat, or ask the host.")
        holders: dict[str, int | None] = {token_hash: seat for seat, token_hash in self.seat_hashes.items()}
        holders[self.host_hash] = None
        if hashed(token) not in holders:
            raise NotAllowedError("This device holds no seat at this table. Take your seat again, or ask the host.")
        return holders[hashed(token)]

    def check_host(self, token: str | None) -> None:
        if self.seat_of(token) is not None:
            raise NotAllowedError("Only the host can do that. Ask whoever opened the table.")

    def check_speaks_for(self, seat: int, token: str | None) -> None:
        """The host speaks for every seat, and anyone at the table for a player who has no phone."""
        name = self.name_of(seat)
        if seat in self.seat_hashes and hashed(token or "") not in (self.host_hash, self.seat_hashes[seat]):
            refusal = NotAllowedError if token else NoTokenError
            raise refusal(f"{name} is seated on another phone. Do this there, or ask the host to do it.")
