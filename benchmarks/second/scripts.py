"""Real people's digits and capitals, as strokes. The digits are only of writers that training never sees."""

import gzip
import json
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from .skeleton import strokes_of

Glyph = list[np.ndarray]
"""Strokes one unit high, centred on zero."""

SCANNED_DIGITS_SHARE = 0.25
# Chosen on a contact sheet: where a 32 px digit holds a blot of more than this radius, its strokes have run together.
CLOGGED_PX = 3.7
HOLES = {"0": 1, "6": 1, "8": 2, "9": 1, "1": 0, "3": 0, "5": 0, "7": 0}
STICKS = {
    "-": [np.array([-0.25, 0.25 + 0j])],
    "I": [np.array([-0.5j, 0.5j])],
    " ": [np.array([-0.2 + 0j]), np.array([0.2 + 0j])],
}


@dataclass(frozen=True)
class Script:
    """One person's characters: for each, some samples, as strokes or as pictures."""

    samples: dict[str, list[Glyph] | list[np.ndarray]]

    def glyph(self, character: str, rng: np.random.Generator) -> Glyph:
        if character in STICKS:
            return STICKS[character]
        if character not in self.samples:
            raise ValueError(f"The handwriting has no sample of {character!r}.")
        samples = self.samples[character]
        sample = samples[rng.integers(len(samples))]
        return strokes_of(sample) if isinstance(sample, np.ndarray) else sample


class Scripts:
    def __init__(self, folder: Path) -> None:
        self.tablet_digits = _tablet_digits(folder / "pendigits.jsonl.gz")
        self.scanned_digits = _scanned_digits(folder / "optdigits.npz")
        self.capitals = _capitals(folder / "uji1_plots.npz")

    def choose(self, rng: np.random.Generator) -> Script:
        digits = self.tablet_digits[rng.integers(len(self.tablet_digits))]
        if rng.random() < SCANNED_DIGITS_SHARE:
            # The set names no writers, so one sample of each digit stands for one person's way of making it.
            # Its 1s were all stretched into blots, so those stay the tablet writer's.
            digits = digits | {digit: [some[rng.integers(len(some))]] for digit, some in self.scanned_digits.items()}
        return Script(self.capitals[rng.integers(len(self.capitals))] | digits)


def _tablet_digits(path: Path) -> list[dict[str, list[Glyph]]]:
    writers: dict[str, dict[str, list[Glyph]]] = defaultdict(lambda: defaultdict(list))
    with gzip.open(path, "rt") as lines:
        for sample in (json.loads(line) for line in lines if '"test-' in line):
            strokes = [np.array(stroke) @ (1, 1j) - (0.5 + 0.5j) for stroke in sample["strokes"] if stroke]
            writers[sample["writer"]][sample["label"]].append(strokes)
    if not writers:
        raise ValueError(f"{path} has no writer named test-*.")
    return [dict(writers[name]) for name in sorted(writers)]


def _scanned_digits(path: Path) -> dict[str, list[np.ndarray]]:
    digits = defaultdict(list)
    with np.load(path) as file:
        for picture, digit in zip(file["images"], file["labels"].tolist(), strict=True):
            if _survives_thinning(picture, digit):
                digits[digit].append(picture)
    return dict(digits)


def _survives_thinning(picture: np.ndarray, digit: str) -> bool:
    ink = np.pad(picture > 127, 1).astype(np.uint8)
    holes = cv2.connectedComponents(1 - ink, connectivity=4)[0] - 2
    return holes == HOLES.get(digit, holes) and cv2.distanceTransform(ink, cv2.DIST_L2, 5).max() <= CLOGGED_PX


def _capitals(path: Path) -> list[dict[str, list[np.ndarray]]]:
    writers: dict[str, dict[str, list[np.ndarray]]] = defaultdict(lambda: defaultdict(list))
    with np.load(path) as file:
        for picture, label, writer in zip(file["images"], file["labels"].tolist(), file["writers"], strict=True):
            if label.isupper():
                writers[writer][label].append(picture)
    return [dict(writers[name]) for name in sorted(writers)]
