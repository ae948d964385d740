"""The three wind dice, the exploration die, and what a step costs in a wind."""

from dataclasses import dataclass

from games.chance import Chance
from games.grid import CARDINALS, DIRECTIONS, Direction

WIND_DICE = 3
WIND_FACES = DIRECTIONS + CARDINALS
"""A d12, with two faces for each cardinal point."""
PIPS = range(1, 7)

STEP_COSTS = {wind: {way: 1 + way.eighths_from(wind) for way in DIRECTIONS} for wind in DIRECTIONS}
"""By wind, then by the way of the step. A die names the way that is cheapest to travel."""


@dataclass(frozen=True)
class Dice:
    winds: tuple[Direction, ...]
    exploration: int


def roll(chance: Chance) -> Dice:
    """Three equal winds are all rolled again. The exploration die stays."""
    exploration = chance.choice(PIPS)
    while True:
        winds = tuple(chance.choice(WIND_FACES) for _ in range(WIND_DICE))
        if len(set(winds)) > 1:
            return Dice(winds, exploration)
