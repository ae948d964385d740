"""What the networks see on a page: the chance of each kind of mark in each box and square, and of each number."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from games.grid import DIRECTIONS, Direction
from games.reading import Value
from scorer import models
from scorer.ink import InkedPage
from scorer.numbers import number_chances
from scorer.pixels import Floats
from sheets.fields import NumberField
from sheets.geometry import Box, Grid
from sheets.marks import Glyph

SOFTENING = 1.3
"""Logits are divided by this. The models are surest of what they were trained on, and real ink is not that."""
UNDER_A_BLOT = 0.2
"""The chance that a scribble is a heavy mark and no cancellation: high enough that it is asked about if it matters."""
HEAVY_SIGNS = (Glyph.DOT, Glyph.CROSS, Glyph.STAR)
"""The signs that look like a scribble when they are drawn heavily."""
NUMBER_VIEWS = ((0.5, 1, 1), (0.5, 0.86, 0.9), (0.5, 1.1, 1.12), (0.53, 0.8, 1.05), (0.47, 1.08, 0.9))
"""Ways to look at a number, by centre, width and height. Together they make a tenth fewer mistakes than one."""
PLAIN_NUMBER = 0.995
"""A number that is as sure as this at the first look is not looked at again."""
HIDDEN_TRUST = 0.1
"""How much of what a model makes of a hidden place is believed: so little that whatever matters there is asked."""


@dataclass(frozen=True)
class BoxSight:
    """Arrays by box. Neither counts a mark that is scribbled out."""

    ringed: Floats
    struck: Floats

    @property
    def marked(self) -> Floats:
        """Where a box means only one thing, any mark in it means that."""
        either: Floats = np.maximum(self.ringed, self.struck)
        return either


@dataclass(frozen=True)
class GridSight:
    """Arrays by row and column."""

    signs: Mapping[Glyph, Floats]
    legs: Mapping[Direction, Floats]
    """Logits, since the two ends of a leg are averaged."""


def see_boxes(page: InkedPage, rows: Sequence[Sequence[Box]], hidden: frozenset[Box]) -> list[BoxSight]:
    boxes = [box for row in rows for box in row]
    if not boxes:
        return []
    logits = models.run("boxes", np.stack([page.box_patch(box) for box in boxes])) / SOFTENING
    chances = models.sigmoid(_unless_hidden(logits, np.array([[box in hidden] for box in boxes])))
    chances = _unless_blotted(chances, chances[:, [models.BLOTTED]])
    parts = np.split(chances, np.cumsum([len(row) for row in rows])[:-1])
    return [BoxSight(part[:, models.RINGED], part[:, models.STRUCK]) for part in parts]


def see_grid(page: InkedPage, grid: Grid, hidden: frozenset[Box]) -> GridSight:
    unseen = np.zeros((grid.rows, grid.columns), bool)
    for square in grid.squares if hidden else ():
        unseen[square.row, square.column] = grid.cell(square) in hidden
    logits = _unless_hidden(models.run("grid", page.grid_patch(grid)[None])[0] / SOFTENING, unseen)
    logits[models.SYMBOLS.index(None)] += 2 * unseen
    symbols = models.softmax(logits[: models.FIRST_OVERLAY])
    overlays = models.sigmoid(logits[models.FIRST_OVERLAY : models.GRID_BLOT])
    blotted = models.sigmoid(logits[models.GRID_BLOT])
    glyphs = zip((*models.SYMBOLS, *models.OVERLAYS), (*symbols, *overlays), strict=True)
    signs = {glyph: _surviving(glyph, chances, blotted) for glyph, chances in glyphs if glyph}
    return GridSight(signs, dict(zip(DIRECTIONS, logits[models.FIRST_LEG :], strict=True)))


def see_number(page: InkedPage, field: NumberField, hidden: frozenset[Box]) -> dict[Value | None, float]:
    def look(views: Sequence[tuple[float, float, float]]) -> Floats:
        box = field.box
        boxes = [Box.around(box.at(across, 0.5), box.width * wide, box.height * high) for across, wide, high in views]
        logits = models.run("numbers", np.stack([page.number_patch(view) for view in boxes]))
        return models.softmax(logits / SOFTENING, axis=1)

    seen = HIDDEN_TRUST if field.box in hidden else 1
    first = look(NUMBER_VIEWS[:1])
    chances = number_chances(first, field.values, seen)
    if max(chances.values()) > PLAIN_NUMBER:
        return chances
    return number_chances(np.concatenate([first, look(NUMBER_VIEWS[1:])]), field.values, seen)


def _unless_hidden(logits: Floats, unseen: Floats) -> Floats:
    """A thumb looks a little like every mark, so a hidden place leans towards empty."""
    return np.where(unseen, np.clip(logits, -10, 10) * HIDDEN_TRUST - 1, logits)


def _unless_blotted(chances: Floats, blotted: Floats) -> Floats:
    mixed: Floats = chances * (1 - blotted) + UNDER_A_BLOT * blotted
    return mixed


def _surviving(glyph: Glyph, chances: Floats, blotted: Floats) -> Floats:
    """A scribble in the middle of a square cancels its sign, but does not reach a frame."""
    if glyph is Glyph.FRAME:
        return chances
    return _unless_blotted(chances, blotted) if glyph in HEAVY_SIGNS else chances * (1 - blotted)
