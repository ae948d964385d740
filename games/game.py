"""The one shape that every game has. Shared code sees a game through this and nothing else."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol, Self

from games.errors import OptionError
from games.pad import Pad
from games.reading import Dispute, Json, Judgement, Reading

REFEREE_SECONDS = 10.0


class Mode(StrEnum):
    """Where a table's cards and dice come from. It is the table's option `mode`."""

    DEALT = "dealt"
    """The table deals and rolls."""
    ENTERED = "entered"
    """Players use real ones, and the host says what came up."""
    BOX = "box"
    """Players own the published game. The table rolls and counts rounds, and scores come from a pad."""


class TableState(Protocol):
    """The state machine that a table runs. It is immutable, and actions are JSON objects with a `type`.

    Seats count from 1; `None` is the host when acting, and everybody when viewing.
    """

    @property
    def round(self) -> int: ...

    @property
    def is_over(self) -> bool: ...

    @property
    def awaits(self) -> str | None:
        """What must happen, if a bare `next` will not move the game on."""

    @property
    def why_seats_are_fixed(self) -> str | None:
        """Until there is a reason, the actions so far would be just as good for other players in another order."""

    def without(self, seats: Collection[int]) -> Self:
        """With nobody in those seats. That may change what is shown, but never which actions can be applied."""

    def legal_actions(self, seat: int | None = None) -> Sequence[Json]:
        """What may be asked for now, before chance has had its say."""

    def with_chance(self, action: Json, seed: str) -> Json:
        """The action as the log keeps it, with the outcome of any chance in it. Asking twice gives the same."""

    def apply(self, action: Json) -> Self:
        """The state after a logged action. Raises `IllegalActionError` or `InputError`."""

    def view(self, seat: int | None = None) -> Json:
        """What that seat may see."""

    def past(self) -> Sequence[Json]:
        """What everybody saw of each round so far, from the set-up on."""

    def draws(self) -> Json:
        """What the table has shown so far, as `draws.json`."""


@dataclass(frozen=True)
class PlayedSheet:
    """One player's paper in a simulated game."""

    name: str
    history: tuple[Reading, ...]
    """The sheet after each thing that its player did, which gives the order of the marks."""
    reading: Reading
    """The finished sheet, any mistake and the player's own sum included."""
    truth: Judgement
    """From the game as it was played, never from the checks."""


@dataclass(frozen=True)
class Playthrough:
    """A whole game, played by bots."""

    record: Json
    draws: Json | None
    sheets: tuple[PlayedSheet, ...]


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    players: range
    maps: range
    """Every sheet's code has one of these numbers. A game whose sheets are all alike has just one."""
    parts: Mapping[str, str]
    """The parts of a score and its tie-breaks, with the words for each."""
    mistakes: tuple[str, ...]
    """The rules that `simulate` can break."""
    editions: Callable[[], Sequence[str]]
    """The ids of the built-in editions, oldest first. The last is printed and played today."""
    modes: tuple[Mode, ...]
    pad: Pad | None
    """For `Mode.BOX`."""
    fewest: Callable[[Json], int]
    """(options) to how many players they need."""
    edition_text: Callable[[str], str]
    """(edition id) to all of its values, for a store to keep."""
    learn_edition: Callable[[str], object]
    """(such a text). From then on its id is known in this process, though it is not built in."""
    open_table: Callable[[str, int, Json, str], TableState]
    """(edition id, players, options, seed) to the state at round 0, with its set-up dealt."""
    players_in: Callable[[Json], int]
    """(draws) to how many played. Raises `InputError` if no table could have shown those draws."""
    judge: Callable[[Reading, Json | None], Judgement]
    """(reading, draws). Quick, since the reader tries many readings. Raises `InputError` if either is unusable."""
    referee: Callable[[Reading, Json | None, float, int | None], Judgement]
    """(reading, draws, seconds, the seat if it is known). As `judge`, and then whatever search a proof takes."""
    across: Callable[[Mapping[int, Reading], Json | None, bool], tuple[Dispute, ...]]
    """(one table's sheets, draws, whether the keys are seats). Some may be missing. Raises `InputError` as `judge`."""
    simulate: Callable[[int, int, int, str | None], Playthrough]
    """(seed, players, map, the rule that sheet 1 breaks or "any")."""

    @property
    def has_maps(self) -> bool:
        return len(self.maps) > 1

    def check_players(self, players: int) -> None:
        if players not in self.players:
            raise OptionError(f"{self.title} is for {self.players[0]} to {self.players[-1]} players, not {players}.")

    def check_map(self, number: int) -> None:
        if number not in self.maps:
            raise OptionError(f"There is no map {number}. Choose one from {self.maps[0]} to {self.maps[-1]}.")
