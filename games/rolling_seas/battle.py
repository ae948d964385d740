"""Ambush battles: who draws on whose map, how the dice decide, and what each side gets."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from games.chance import Chance
from games.rolling_seas.dice import PIPS
from games.rolling_seas.edition import Side


class Result(StrEnum):
    WON = "won"
    TIED = "tied"
    LOST = "lost"

    @property
    def opposite(self) -> "Result":
        return {Result.WON: Result.LOST, Result.TIED: Result.TIED, Result.LOST: Result.WON}[self]


BATTLE_STORY = {Result.WON: 3, Result.TIED: 2, Result.LOST: 1}
WINNER_GOLD = 2
LOSER_GOLD = 1
LOSER_PROVISIONS = 2
DECISIVE_ROLLS = {6: Result.WON, 1: Result.LOST}
"""For whoever rolled it, whatever the cannons."""


def neighbour(seat: int, side: Side, players: int) -> int:
    """Who is handed this seat's map. Seats run clockwise, so the next seat is on the left."""
    return (seat - 1 + (1 if side is Side.LEFT else -1)) % players + 1


def handovers(side: Side, players: int, absent: Collection[int] = ()) -> list[tuple[int, int]]:
    """(drawer, owner) for each map that is passed. It passes over an empty seat, and a player left alone keeps it."""
    present = [seat for seat in range(1, players + 1) if seat not in absent]
    pairs = ((present[neighbour(place, side, len(present)) - 1], owner) for place, owner in enumerate(present, 1))
    return [(drawer, owner) for drawer, owner in pairs if drawer != owner]


@dataclass(frozen=True)
class Battle:
    round: int
    ambusher: int
    victim: int
    cannons: tuple[int, ...]
    """The ambusher's, then the victim's."""
    rolls: tuple[int, ...]
    """The ambusher's, then the victim's unless the first settled it."""

    @property
    def result(self) -> Result:
        """For the ambusher."""
        return battle_result(self.cannons, self.rolls)


def roll_battle(chance: Chance) -> tuple[int, ...]:
    first = chance.choice(PIPS)
    return (first,) if first in DECISIVE_ROLLS else (first, chance.choice(PIPS))


def battle_result(cannons: tuple[int, ...], rolls: tuple[int, ...]) -> Result:
    """How it ends for the ambusher, who is first in both pairs."""
    if rolls[0] in DECISIVE_ROLLS:
        return DECISIVE_ROLLS[rolls[0]]
    if rolls[1] in DECISIVE_ROLLS:
        return DECISIVE_ROLLS[rolls[1]].opposite
    lead = rolls[0] + cannons[0] - rolls[1] - cannons[1]
    if lead == 0:
        return Result.TIED
    return Result.WON if lead > 0 else Result.LOST
