"""What the networks see on a page: the chance of each kind of mark in each box and square, and of each number."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from games.grid import DIRECTIONS, Direction
from games.reading import Value
from scorer import models
from scorer.ink import InkedPage
from scorer.numbers import number_chances
from scorer.pixels import Floats, Pixels
from sheets.fields import NumberField
from sheets.geometry import Box, Grid
from sheets.marks import Glyph

NumberSight: TypeAlias = dict[Value | None, float]

BOX_SHARPENING = 1.25
"""Training is harsher than photos are, so that model expects three times the mistakes that it makes."""
UNDER_A_BLOT = 0.2
"""The chance that a scribble is a heavy mark and no cancellation: high enough that it is asked about if it matters."""
HEAVY_SIGNS = (Glyph.DOT, Glyph.CROSS, Glyph.STAR)
"""The signs that look like a scribble when they are drawn heavily."""
NUMBER_VIEWS = ((0.5, 1, 1), (0.52, 0.84, 1.02), (0.48, 1.1, 0.92))
"""Ways to look at a number, by centre, width and height. Together they are less often sure and wrong than one."""
PLAIN_NUMBER = 0.98
"""A number that is as sure as this at the first look is not looked at again."""
SHOWS_ITSELF = 0.995
"""A place with so clear a symbol or ring in it is in view, though a shadow may have taken its print."""
HIDDEN_TRUST = 0.1
"""How much of what a model makes of a hidden place is believed: so little that whatever matters there is asked."""


@dataclass(frozen=True)
class BoxSight:
    """Arrays by box. Neither counts a mark that is scribbled out."""

    ringed: Floats
    struck: Floats
    unseen: Pixels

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
    logits = models.run("boxes", page.box_patches(boxes)) * BOX_SHARPENING
    unseen = np.array([box in hidden for box in boxes]) & (models.sigmoid(logits[:, models.RINGED]) < SHOWS_ITSELF)
    chances = models.sigmoid(_unless_hidden(logits, unseen[:, None]))
    chances = _unless_blotted(chances, chances[:, [models.BLOTTED]])
    ends = np.cumsum([len(row) for row in rows])[:-1]
    columns = (np.split(column, ends) for column in (chances[:, models.RINGED], chances[:, models.STRUCK], unseen))
    return list(map(BoxSight, *columns))


def see_grid(page: InkedPage, grid: Grid, hidden: frozenset[Box]) -> GridSight:
    unseen = np.zeros((grid.rows, grid.columns), bool)
    for square in grid.squares if hidden else ():
        unseen[square.row, square.column] = grid.cell(square) in hidden
    logits = models.run("grid", page.grid_patch(grid)[None])[0]
    unseen &= models.softmax(logits[: models.FIRST_OVERLAY])[1:].max(axis=0) < SHOWS_ITSELF
    logits = _unless_hidden(logits, unseen)
    logits[models.SYMBOLS.index(None)] += 2 * unseen
    symbols = models.softmax(logits[: models.FIRST_OVERLAY])
    overlays = models.sigmoid(logits[models.FIRST_OVERLAY : models.GRID_BLOT])
    blotted = models.sigmoid(logits[models.GRID_BLOT])
    glyphs = zip((*models.SYMBOLS, *models.OVERLAYS), (*symbols, *overlays), strict=True)
    signs = {glyph: _surviving(glyph, chances, blotted) for glyph, chances in glyphs if glyph}
    return GridSight(signs, dict(zip(DIRECTIONS, logits[models.FIRST_LEG :], strict=True)))


def see_numbers(page: InkedPage, fields: Sequence[NumberField], hidden: frozenset[Box]) -> dict[str, NumberSight]:
    def read(field: NumberField, views: Floats) -> NumberSight:
        return number_chances(views, field.values, HIDDEN_TRUST if field.box in hidden else 1)

    first = _look_at(page, fields, NUMBER_VIEWS[:1])
    seen = {field.name: read(field, views) for field, views in first.items()}
    doubted = [field for field in fields if max(seen[field.name].values()) < PLAIN_NUMBER]
    further = _look_at(page, doubted, NUMBER_VIEWS[1:])
    return seen | {field.name: read(field, np.concatenate([first[field], views])) for field, views in further.items()}


def _look_at(
    page: InkedPage, fields: Sequence[NumberField], views: Sequence[tuple[float, float, float]]
) -> dict[NumberField, Floats]:
    """Chances by view, character and column."""
    if not fields:
        return {}
    boxes = [
        Box.around(field.box.at(across, 0.5), field.box.width * wide, field.box.height * high)
        for field in fields
        for across, wide, high in views
    ]
    chances = models.softmax(models.run("numbers", page.number_patches(boxes)), axis=1)
    return dict(zip(fields, np.split(chances, len(fields)), strict=True))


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
