"""A voyage cut into rounds, and each round into beats: one action, with the sheet before it and after."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from games.grid import Square
from games.rolling_seas import actions as do
from games.rolling_seas.actions import Action
from games.rolling_seas.position import Position, Stage
from games.rolling_seas.voyage import Voyage


class Encounter(StrEnum):
    """What a ship can meet in a square that it enters for the first time."""

    PERIL = "peril"
    MONSTER = "monster"
    PIRATES = "pirates"
    CURRENT = "current"
    AMBUSH = "ambush"


@dataclass(frozen=True)
class Beat:
    action: Action
    before: Position
    after: Position

    @property
    def path(self) -> tuple[Square, ...]:
        """The squares entered, in order: the step itself, and any ride on a current."""
        if not isinstance(self.action, do.Step | do.Gust):
            return ()
        entered = self.before.sea.here.step(self.action.way)
        return (entered,) if entered == self.after.sea.here else (entered, *self.before.sea.ride_from(entered))

    @property
    def encounter(self) -> Encounter | None:
        if not self.path:
            return None
        if len(self.after.turn.sprung) > len(self.before.turn.sprung):
            return Encounter.AMBUSH
        sea = self.before.sea
        fresh = sea.waters.bit[self.path[0]] & ~sea.visited
        areas = {
            Encounter.PERIL: sea.perils,
            Encounter.MONSTER: sea.monsters,
            Encounter.PIRATES: sea.waters.pirates,
            Encounter.CURRENT: sea.arrows,
        }
        return next((encounter for encounter, area in areas.items() if fresh & area), None)

    @property
    def tale(self) -> int | None:
        """Its points, if one was told."""
        tales = self.after.board.tales
        return tales[-1] if len(tales) > len(self.before.board.tales) else None

    @property
    def finds_monolith(self) -> bool:
        return self.after.board.monoliths > self.before.board.monoliths


Chapter: TypeAlias = tuple[Beat, ...]
"""The set-up, or one round."""


def chapters(voyage: Voyage, actions: Iterable[Action]) -> list[Chapter]:
    """The set-up comes first, so that a round's number is its index. Raises `IllegalActionError`."""
    done: list[Chapter] = []
    beats: list[Beat] = []
    for action in actions:
        before, voyage = voyage, voyage.apply(action)
        beats.append(Beat(action, before.now, voyage.now))
        if voyage.stage in (Stage.CARD, Stage.OVER) and not isinstance(action, do.Outpaced):
            done.append(tuple(beats))
            beats = []
    return done


def path_of(chapter: Chapter) -> list[Square]:
    return [square for beat in chapter for square in beat.path]
