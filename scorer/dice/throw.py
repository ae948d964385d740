"""The dice in a picture, each with its top face and how sure that is."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from scorer.dice.faces import NO_DIE, face_chances
from scorer.dice.finder import Spot, spots_in
from scorer.pixels import Pixels

SURE = 0.8
WORTH_A_MENTION = 0.08


@dataclass(frozen=True)
class Die:
    spot: Spot
    chances: tuple[float, ...]
    """That it is no die, and of each face."""

    @property
    def face(self) -> int:
        return max(range(1, len(self.chances)), key=self.chances.__getitem__)

    @property
    def presence(self) -> float:
        """The finder has a say too, though a smaller one."""
        return (1 - self.chances[NO_DIE]) * math.sqrt(self.spot.chance)

    @property
    def is_sure(self) -> bool:
        return self.chances[self.face] >= SURE

    @property
    def rivals(self) -> list[int | None]:
        """What else it may be, if it is unsure, with the likeliest first. `None` is no die at all."""
        others = sorted(set(range(len(self.chances))) - {self.face}, key=lambda face: -self.chances[face])
        likely = [face for face in others if self.chances[face] >= WORTH_A_MENTION] or others[:1]
        return [] if self.is_sure else [face or None for face in likely]


def dice_among(levels: Sequence[Pixels], searched: Sequence[int], least_presence: float = 0.5) -> list[Die]:
    """In those levels of a pyramid, from the lowest face to the highest."""
    spots = [spot for number in searched for spot in spots_in(levels[number], 2**number)]
    looked = (Die(spot, tuple(row.tolist())) for spot, row in zip(spots, face_chances(levels, spots), strict=True))
    dice: list[Die] = []
    for die in sorted(looked, key=lambda die: -die.presence):
        if die.presence >= least_presence and not any(_overlap(die.spot, other.spot) for other in dice):
            dice.append(die)
    return sorted(dice, key=lambda die: die.face)


def _overlap(one: Spot, other: Spot) -> bool:
    """A pip of a large die can look like a small die, and a box of dice like a large one. The likelier is kept."""
    is_alike = 0.55 < one.side / other.side < 1 / 0.55
    return one.apart_from(other) < (0.55 if is_alike else 0.75)
