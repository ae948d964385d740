"""What the ink offers: for each entry of a sheet, the values it might hold and how likely each is."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

import numpy as np

from games.grid import DIRECTIONS, Direction, Square
from games.reading import Value
from scorer import models
from scorer.ink import InkedPage
from scorer.numbers import number_chances
from scorer.pixels import Floats
from sheets.fields import ChoiceField, NumberField, PlaceField, RouteField, SymbolsField, TrackField
from sheets.geometry import Box, Grid
from sheets.layout import Layout
from sheets.marks import Glyph

Offer: TypeAlias = dict[Value | None, float]
"""Chances by value; `None` is nothing there."""
Offers: TypeAlias = dict[str, Offer]

SOFTENING = 1.3
"""Logits are divided by this. The models are surest of what they were trained on, and real ink is not that."""
SUREST_BOX = 1 - 1e-5
UNDER_A_BLOT = 0.2
"""The chance that a scribble is a heavy mark and no cancellation: high enough that it is asked about if it matters."""
HEAVY_SIGNS = (Glyph.DOT, Glyph.CROSS, Glyph.STAR)
"""The signs that look like a scribble when they are drawn heavily."""
SUREST_PLACE = 0.98
"""Two clear signs where there should be one count as equals, however much clearer one of them is."""
NUMBER_VIEWS = ((0.5, 1, 1), (0.5, 0.86, 0.9), (0.5, 1.1, 1.12), (0.53, 0.8, 1.05), (0.47, 1.08, 0.9))
"""A number is looked at five ways, by centre, width and height, which makes a tenth fewer mistakes than one."""


def offers_of(page: InkedPage, layout: Layout, hidden: frozenset[Box] = frozenset()) -> Offers:
    return dict(_offers(page, layout))


def _offers(page: InkedPage, layout: Layout) -> Iterator[tuple[str, Offer]]:
    look_at = cache(lambda grid: _GridInk.on(page, grid))
    for field in layout.fields:
        match field:
            case TrackField():
                yield from _track(field, _box_chances(page, field.boxes))
            case ChoiceField():
                marked = _marked(_box_chances(page, tuple(option.box for option in field.options)))
                yield field.name, _one_of(dict(zip((option.value for option in field.options), marked, strict=True)))
            case NumberField():
                yield field.name, _number(page, field)
            case SymbolsField():
                yield from _symbols(field, look_at(field.grid))
            case PlaceField():
                signs = look_at(field.grid).signs[field.glyph]
                yield field.name, _one_of({str(square): signs[square.row, square.column] for square in field.squares})
            case RouteField():
                yield from _route(field, look_at(field.grid))


def _number(page: InkedPage, field: NumberField) -> Offer:
    box = field.box
    boxes = [
        Box.around(box.at(across, 0.5), box.width * wide, box.height * high) for across, wide, high in NUMBER_VIEWS
    ]
    logits = models.run("numbers", np.stack([page.number_patch(view) for view in boxes]))
    return number_chances(models.softmax(logits / SOFTENING, axis=1), field.values)


def _box_chances(page: InkedPage, boxes: tuple[Box, ...]) -> Floats:
    chances = models.sigmoid(models.run("boxes", np.stack([page.box_patch(box) for box in boxes])) / SOFTENING)
    return _unless_blotted(chances, chances[:, [models.BLOTTED]])


def _unless_blotted(chances: Floats, blotted: Floats) -> Floats:
    mixed: Floats = chances * (1 - blotted) + UNDER_A_BLOT * blotted
    return mixed


def _marked(chances: Floats) -> Floats:
    """Where a box means only one thing, any mark in it means that."""
    either: Floats = np.maximum(chances[:, models.RINGED], chances[:, models.STRUCK])
    return either


def _track(field: TrackField, chances: Floats) -> Iterator[tuple[str, Offer]]:
    yield field.name, _count(chances[:, models.RINGED] if field.spent else _marked(chances), field.printed)
    if field.spent:
        yield field.spent, _count(chances[:, models.STRUCK], 0)


def _count(marked: Floats, printed: int) -> Offer:
    """A count is as likely as it is that every box up to it is marked and none beyond."""
    chances = np.clip(marked[printed:], 1 - SUREST_BOX, SUREST_BOX)
    counts = models.softmax(np.concatenate([[0], np.cumsum(np.log(chances / (1 - chances)))]))
    return {count or None: chance for count, chance in enumerate(counts.tolist(), printed)}


def _one_of(marked: Mapping[Value, float]) -> Offer:
    nothing = float(np.prod([1 - chance for chance in marked.values()]))
    odds = {value: chance / (1 - min(chance, SUREST_PLACE)) for value, chance in marked.items()}
    total = sum(odds.values())
    return {None: nothing, **{value: float((1 - nothing) * share / total) for value, share in odds.items()}}


@dataclass(frozen=True)
class _GridInk:
    """Arrays by row and column."""

    signs: dict[Glyph, Floats]
    legs: dict[Direction, Floats]
    """Logits, since the two ends of a leg are averaged."""

    @classmethod
    def on(cls, page: InkedPage, grid: Grid) -> "_GridInk":
        logits = models.run("grid", page.grid_patch(grid)[None])[0] / SOFTENING
        symbols = models.softmax(logits[: models.FIRST_OVERLAY])
        overlays = models.sigmoid(logits[models.FIRST_OVERLAY : models.GRID_BLOT])
        blotted = models.sigmoid(logits[models.GRID_BLOT])
        glyphs = zip((*models.SYMBOLS, *models.OVERLAYS), (*symbols, *overlays), strict=True)
        signs = {glyph: _surviving(glyph, chances, blotted) for glyph, chances in glyphs if glyph}
        return cls(signs, dict(zip(DIRECTIONS, logits[models.FIRST_LEG :], strict=True)))


def _surviving(glyph: Glyph, chances: Floats, blotted: Floats) -> Floats:
    """A scribble in the middle of a square cancels its sign, but does not reach a frame."""
    if glyph is Glyph.FRAME:
        return chances
    return _unless_blotted(chances, blotted) if glyph in HEAVY_SIGNS else chances * (1 - blotted)


def _symbols(field: SymbolsField, ink: _GridInk) -> Iterator[tuple[str, Offer]]:
    """A sign that can lie on top of others counts only where none of those is."""
    signs = {value: (ink.signs[glyph], glyph in models.OVERLAYS) for value, (_, glyph) in field.symbols.items()}
    bare = 1 - sum(chances for chances, on_top in signs.values() if not on_top)
    layers = {value: chances * bare if on_top else chances for value, (chances, on_top) in signs.items()}
    for square in field.squares:
        offer: Offer = {value: float(chances[square.row, square.column]) for value, chances in layers.items()}
        yield f"{field.name}.{square}", {None: max(0.0, 1 - sum(offer.values())), **offer}


def _route(field: RouteField, ink: _GridInk) -> Iterator[tuple[str, Offer]]:
    def leaving(start: Square, end: Square) -> float:
        return float(ink.legs[Direction((end.column - start.column, end.row - start.row))][start.row, start.column])

    legs = list(field.legs())
    logits = np.array([leaving(*leg) + leaving(*leg[::-1]) for leg in legs]) / 2
    for leg, drawn in zip(legs, models.sigmoid(logits).tolist(), strict=True):
        yield f"{field.name}.{leg}", {True: drawn, None: 1 - drawn}
