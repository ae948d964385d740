"""Real photos of dice, split by the sitting in which they were taken."""

import csv
from collections import defaultdict
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from scorer.dice.finder import Spot

PHOTO_PX = 640
SIDE_OF_BOX = 0.6
"""The boxes are loose, so this is only a rough size."""


class Part(StrEnum):
    TRAINING = "training"
    TUNING = "tuning"
    """The first day's last sitting."""
    HELD_OUT = "held-out"
    """The whole of the second day."""

    @classmethod
    def of(cls, name: str) -> "Part":
        return cls.TRAINING if name < "IMG_20191208_1128" else cls.TUNING if name < "IMG_20191209" else cls.HELD_OUT


@dataclass(frozen=True)
class Labelled:
    path: Path
    dice: list[tuple[Spot, int]]


def real_photos(data: Path, part: Part) -> list[Labelled]:
    dice = defaultdict(list)
    with (data / "dice" / "labels.csv").open(newline="") as file:
        for row in csv.DictReader(file):
            left, top, right, bottom = (float(row[key]) * PHOTO_PX for key in ("xmin", "ymin", "xmax", "ymax"))
            spot = Spot((left + right) / 2, (top + bottom) / 2, (right - left) * SIDE_OF_BOX)
            dice[row["file"]].append((spot, int(row["value"])))
    return [Labelled(data / "dice" / name, dice[name]) for name in sorted(dice) if Part.of(name) is part]


def table_photos(data: Path, part: Part) -> list[Path]:
    """Playing cards on tables, with no dice. The last two are held out."""
    photos = sorted((data / "tables").glob("*.jpg"))
    return photos[-2:] if part is Part.HELD_OUT else photos[:-2]
