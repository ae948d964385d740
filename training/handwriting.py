"""Real people's digits, letters and shapes, all as pen strokes, so that any pen can draw them."""

import gzip
import json
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from scorer.pixels import Floats, Pixels
from simulator.hand import Strokes, Writing
from simulator.lettering import forms_of

Samples = dict[str, list[Strokes]]

HELD_OUT = "test-"
"""The pen-digit writers whose names start so are kept for measuring. Nothing is trained on them."""


def pen_digit_writers(data: Path) -> dict[str, Samples]:
    writers: dict[str, Samples] = defaultdict(lambda: defaultdict(list))
    with gzip.open(data / "handwriting" / "pendigits.jsonl.gz") as lines:
        for entry in map(json.loads, lines):
            strokes = [_smoothed(np.array(stroke, np.float32), 3) for stroke in entry["strokes"] if len(stroke) > 1]
            if strokes:
                writers[entry["writer"]][entry["label"]].append(_one_high(strokes))
    return writers


def writing_from(samples: Samples) -> Writing:
    """Characters that the samples lack come from the simulator's own forms."""

    def write(character: str, rng: Generator) -> Strokes:
        forms = samples.get(character) or forms_of(character)
        return forms[rng.integers(len(forms))]

    return write


def held_out_writers(data: Path) -> list[Writing]:
    return [
        writing_from(samples) for name, samples in sorted(pen_digit_writers(data).items()) if name.startswith(HELD_OUT)
    ]


@dataclass(frozen=True)
class Handwriting:
    """All that training may see."""

    digits: dict[str, Samples]
    """By source."""
    shapes: Samples

    @classmethod
    def load(cls, data: Path) -> "Handwriting":
        pen_digits: Samples = defaultdict(list)
        for name, samples in pen_digit_writers(data).items():
            if not name.startswith(HELD_OUT):
                for digit, forms in samples.items():
                    pen_digits[digit] += forms
        # The optical digits are left out: they come from the same university as the held-out writers, with no names
        # to tell whether they are the same people, and their strokes are too thick to trace.
        digits = {"pendigits": dict(pen_digits), "own": {}}
        digits |= {name: _traced(data, name, _one_high) for name in ("mnist", "uji1_plots")}
        return cls(digits, _traced(data, "hds_shapes", _unit_square))

    def writing(self, rng: Generator) -> Writing:
        source = rng.choice(["mnist", "pendigits", "own", "uji1_plots"], p=[0.45, 0.38, 0.14, 0.03])
        write = writing_from(self.digits[source])
        width = rng.uniform(0.62, 1.1) if source != "own" else rng.uniform(0.75, 1.35)
        return lambda character, rng: [stroke * (width, 1) for stroke in write(character, rng)]


def _traced(data: Path, name: str, fit: Callable[[Strokes], Strokes]) -> Samples:
    from skimage.morphology import skeletonize

    archive = np.load(data / "handwriting" / f"{name}.npz")
    samples: Samples = defaultdict(list)
    for image, label in zip(archive["images"], archive["labels"], strict=True):
        large: Pixels = cv2.resize(image, (96, 96), interpolation=cv2.INTER_CUBIC)
        spine = skeletonize(large > 0.45 * large.max()).astype(np.uint8)
        # The outline of a line one pixel wide runs along the line itself, there and back.
        outlines = cv2.findContours(spine, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]
        strokes = [_smoothed(outline[:, 0].astype(np.float32), 5)[::2] for outline in outlines if len(outline) > 12]
        if strokes and np.ptp(np.concatenate(strokes)[:, 1]) > 24:
            samples[str(label)].append(fit(strokes))
    return dict(samples)


def _smoothed(stroke: Floats, span: int) -> Floats:
    return cv2.blur(stroke, (1, span), borderType=cv2.BORDER_REPLICATE)


def _one_high(strokes: Strokes) -> Strokes:
    every = np.concatenate(strokes)
    return [(stroke - every.min(axis=0)) / np.ptp(every[:, 1]) for stroke in strokes]


def _unit_square(strokes: Strokes) -> Strokes:
    every = np.concatenate(strokes)
    return [(stroke - every.min(axis=0)) / np.maximum(np.ptp(every, axis=0), 1) for stroke in strokes]
