"""A person's hand: it turns the marks that the legend asks for into strokes that are never quite right."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.random import Generator

from scorer.pixels import Floats
from sheets.geometry import Box
from sheets.marks import UNIT_STROKES, Mark, Shape
from simulator.lettering import forms_of

Strokes: TypeAlias = list[Floats]
Writing: TypeAlias = Callable[[str, Generator], Strokes]
"""A character as strokes in a box about 1 high."""


def own_writing(rng: Generator) -> Writing:
    """A writer who keeps to one of the simulator's forms for each character."""
    habit = int(rng.integers(1 << 30))

    def write(character: str, _: Generator) -> Strokes:
        forms = forms_of(character)
        return forms[habit // (ord(character) * 7) % len(forms)]

    return write


@dataclass(frozen=True)
class Hand:
    rng: Generator
    writing: Writing
    aim_mm: float
    """How far marks land from where they should, as a standard deviation."""
    wobble_mm: float
    size: float
    unevenness: float
    slant: float
    text_height: float
    """As a share of the box."""
    letter_gap: float
    rounding: float
    """How much corners are cut, from 0 to 1."""
    substitutes: dict[Shape, float]
    """How often a square stands for a circle, a slash for a cross and so on, where the mark allows it."""
    star_style: int
    left_handed: bool
    """Slashes and ticks lean the other way."""

    @classmethod
    def random(cls, rng: Generator, sloppiness: float, writing: Writing | None = None) -> "Hand":
        """Sloppiness runs from 0, a draughtsman, through 1, a hurried adult, to about 1.5."""
        return cls(
            rng=rng,
            writing=writing or own_writing(rng),
            aim_mm=0.12 + 0.36 * sloppiness,
            wobble_mm=(0.05 + 0.13 * sloppiness) * rng.uniform(0.5, 1.4),
            size=1 + rng.uniform(-0.17, 0.13) * (0.4 + 0.6 * sloppiness),
            unevenness=0.03 + 0.07 * sloppiness,
            slant=rng.normal(0.06, 0.06 + 0.06 * sloppiness),
            text_height=rng.uniform(0.45, 0.78),
            letter_gap=rng.uniform(0.08, 0.32) - 0.06 * sloppiness,
            rounding=rng.uniform(0, 0.8) * min(1, sloppiness + 0.2),
            substitutes={
                shape: rng.choice([0, 0.3, 1], p=[0.68, 0.1, 0.22])
                for shape in (Shape.SQUARE, Shape.SLASH, Shape.CROSS)
            },
            star_style=rng.choice(3, p=[0.7, 0.2, 0.1]),
            left_handed=rng.random() < 0.25,
        )

    def draw(self, marks: Iterable[Mark]) -> Strokes:
        return [stroke for mark in marks for stroke in self._strokes(mark)]

    def _strokes(self, mark: Mark) -> Strokes:
        if mark.shape is Shape.TEXT:
            return self.write(mark.text, mark.box)
        if mark.shape is Shape.LINE:
            return [self.line(np.array(mark.points))]
        swapped = mark.instead and self.rng.random() < self.substitutes[mark.instead]
        shape = mark.instead if mark.instead and swapped else mark.shape
        unit = self._unit_strokes(shape)
        strokes = self.place([stroke * (-1, 1) + (1, 0) for stroke in unit] if self.left_handed else unit, mark.box)
        return strokes if shape is Shape.DOT else [self._wobbled(stroke) for stroke in strokes]

    def line(self, points: Floats) -> Floats:
        """A long line is aimed at each point afresh; a short one drifts as a whole."""
        reach = min(1.0, float(np.linalg.norm(points[1] - points[0])) / 11)
        aimed = points + self.rng.normal(0, self.aim_mm * 1.15 * reach, points.shape)
        return self._wobbled(_rounded(aimed + self.rng.normal(0, self.aim_mm * (1 - reach), 2), self.rounding))

    def place(self, strokes: Strokes, box: Box) -> Strokes:
        """Strokes of the unit square, set in a box a little off its centre, size and angle."""
        stretch = np.diag(np.array(box[2:]) * self.size * np.exp(self.rng.normal(0, self.unevenness, 2)))
        skew = np.eye(2) + self.rng.normal(0, self.unevenness * 0.8, (2, 2)) * [[0, 1], [1, 0]]
        centre = box.centre + self.rng.normal(0, self.aim_mm, 2)
        return [(stroke - 0.5) @ skew @ stretch + centre for stroke in strokes]

    def write(self, text: str, box: Box) -> Strokes:
        strokes: Strokes = []
        x = 0.0
        for character in text:
            if character != " ":
                letter = self._distorted(self.writing(character, self.rng))
                every = np.concatenate(letter)
                strokes += [stroke + np.array([x - every[:, 0].min(), self.rng.normal(0, 0.04)]) for stroke in letter]
                x += max(float(np.ptp(every[:, 0])), 0.14)
            x += self.letter_gap + self.rng.normal(0, 0.04) + 0.3 * (character == " ")
        strokes = [stroke @ np.array([[1, self.rng.normal(0, 0.002)], [-self.slant, 1]]) for stroke in strokes]
        low, high = np.concatenate(strokes).min(axis=0), np.concatenate(strokes).max(axis=0)
        height = box.height * self.text_height * np.exp(self.rng.normal(0, self.unevenness * 0.7))
        scale = np.array([min(height, 0.92 * box.width / (high[0] - low[0])), height])
        spare = box.width - scale[0] * (high[0] - low[0])
        centre = box.centre + self.rng.normal(0, self.aim_mm, 2) + [spare * self.rng.uniform(-0.35, 0.25), 0]
        return [(stroke - [(low[0] + high[0]) / 2, 0.5]) * scale + centre for stroke in strokes]

    def scribble(self, box: Box) -> Strokes:
        """To and fro until what was there is blotted out, which is how a mark is cancelled."""
        passes = int(self.rng.uniform(2.2, 4) * max(box.width, box.height))
        strokes = []
        for angle in self.rng.uniform(0, np.pi, self.rng.integers(1, 3)):
            along = np.linspace(-0.5, 0.5, passes)
            across = np.sqrt(0.3 - along**2) * (-1) ** np.arange(passes) * self.rng.uniform(0.8, 1.1, passes)
            turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
            strokes.append(np.stack([along + self.rng.normal(0, 0.02, passes), across], axis=1) @ turn + 0.5)
        return self.place(strokes, box)

    def _unit_strokes(self, shape: Shape) -> Strokes:
        if shape is Shape.CIRCLE:
            return [self._loop(self.rng.uniform(0.92, 1.2), 1, 1 + self.rng.normal(0, self.unevenness))]
        if shape is Shape.DOT:
            return [self._loop(self.rng.uniform(3.5, 6), self.rng.uniform(0.65, 1), 0)]
        if shape is Shape.STAR and self.star_style:
            return _outline_star() if self.star_style == 1 else _asterisk()
        return [self._polygon(np.array(stroke)) for stroke in UNIT_STROKES[shape]]

    def _loop(self, turns: float, first_radius: float, last_radius: float) -> Floats:
        share = np.linspace(0, 1, int(24 * turns))
        angle = self.rng.uniform(0, 2 * np.pi) - share * turns * 2 * np.pi
        radius = (first_radius + share * (last_radius - first_radius)) / 2
        radius *= 1 + self.unevenness * 0.6 * np.sin(2 * angle + self.rng.uniform(0, 7))
        loop: Floats = 0.5 + np.stack([np.cos(angle), np.sin(angle)], axis=1) * radius[:, None]
        return loop

    def _polygon(self, corners: Floats) -> Floats:
        return _rounded(corners + self.rng.normal(0, self.unevenness * 0.5, corners.shape), self.rounding * 0.6)

    def _distorted(self, letter: Strokes) -> Strokes:
        """Bent by where each point is, so that a stroke which doubles back stays on itself."""
        waves, phases = self.rng.normal(0, 3, (2, 2)), self.rng.uniform(0, 7, 2)
        shear = np.eye(2) + self.rng.normal(0, self.unevenness * 0.7, (2, 2))
        return [
            (stroke - 0.5 + self.unevenness * 0.45 * np.sin(stroke @ waves + phases)) @ shear + 0.5 for stroke in letter
        ]

    def _wobbled(self, stroke: Floats) -> Floats:
        along = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(stroke, axis=0).T))])
        steps = np.union1d(along, np.arange(0, along[-1], 1.0))
        path = np.stack([np.interp(steps, along, stroke[:, axis]) for axis in (0, 1)], axis=1)
        waves = np.sin(
            steps[:, None] * self.rng.uniform((0.2, 0.2, 0.7, 0.7), (0.6, 0.6, 1.6, 1.6)) + self.rng.random(4) * 7
        )
        wobbled: Floats = path + self.wobble_mm * (waves[:, :2] + 0.4 * waves[:, 2:])
        return wobbled


def _rounded(points: Floats, rounding: float) -> Floats:
    """Each inner corner cut by a short curve."""
    if len(points) < 3:
        return points
    corner = points[1:-1]
    before, after = (corner + 0.22 * rounding * (side - corner) for side in (points[:-2], points[2:]))
    curves = np.stack([before, (before + 2 * corner + after) / 4, after], axis=1).reshape(-1, 2)
    return np.concatenate([points[:1], curves, points[-1:]])


def _outline_star() -> Strokes:
    angle = np.arange(11) * np.pi / 5
    radius = np.where(np.arange(11) % 2, 0.2, 0.52)
    return [0.5 + np.stack([np.sin(angle), -np.cos(angle)], axis=1) * radius[:, None]]


def _asterisk() -> Strokes:
    return [0.5 + np.outer([-0.45, 0.45], [np.sin(angle), np.cos(angle)]) for angle in np.arange(4) * np.pi / 4]
