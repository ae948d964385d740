"""Cards with a spot on each side, and where the spots lie on rendered pages that are turned over as paper is."""

import numpy as np

from sheets.cards.deck import Card
from sheets.cards.options import Backs
from sheets.palette import Colour
from sheets.paths import circle
from sheets.raster import render_page

AGREEMENT_MM = 0.2
SPOTS = (0xFF00FF, 0x00FFFF, 0xFFFF00)
"""Each takes away one of red, green and blue, so that its middle can be found to a fraction of a pixel."""


def spot(colour, across):
    return lambda canvas, card, _: canvas.draw(circle(card.at(across, 0.2), 4), Colour(colour))


def nothing(*_):
    pass


def spotted(colour):
    """Near the top left, and behind that on an upright back. It is round, as PDFium snaps rectangles to pixels."""
    return Card("Spotted", spot(colour, 0.25), spot(colour, 0.75))


def spots_on(pdf, page, paper):
    pixels = np.asarray(render_page(pdf, 2, page))
    height, width, _ = pixels.shape
    found = []
    for channel in (1, 0, 2):
        weights = np.maximum(pixels[..., channel - 1], pixels[..., channel]) - pixels[..., channel]
        ys, xs = np.nonzero(weights)
        places = np.column_stack(((xs + 0.5) * paper.page.width / width, (ys + 0.5) * paper.page.height / height))
        found.append((places, weights[ys, xs]))
    return found


def middle(places, weights):
    return np.average(places, axis=0, weights=weights)


def turned_over(point, axis, paper):
    point = point.copy()
    point[axis] = paper.page[2 + axis] - point[axis]
    return point


def misses_mm(pdf, sheet, which, backs, paper):
    """How far each of those spots on a back is from the one on its front."""
    if backs is Backs.FOLD:
        axis = fold_axis(pdf, sheet)
        found = spots_on(pdf, sheet, paper)
        halves = [places[:, axis] < paper.page.centre[axis] for places, _ in found]
        fronts = [(places[half], weights[half]) for (places, weights), half in zip(found, halves, strict=True)]
        rears = [(places[~half], weights[~half]) for (places, weights), half in zip(found, halves, strict=True)]
    else:
        axis = 0 if backs is Backs.LONG_EDGE else 1
        fronts, rears = spots_on(pdf, 2 * sheet, paper), spots_on(pdf, 2 * sheet + 1, paper)
    pairs = ((middle(*strong(*fronts[index])), middle(*strong(*rears[index]))) for index in which)
    return [np.hypot(*(front - turned_over(rear, axis, paper))) for front, rear in pairs]


def strong(places, weights):
    """Without the fold line, which is faintly blue."""
    near = np.abs(places - np.median(places[weights == 255], axis=0)).max(axis=1) < 5
    return places[near], weights[near]


def fold_axis(pdf, page):
    """0 if the dashed line runs down the page, and 1 if across."""
    ink = 255 - np.asarray(render_page(pdf, 3, page, grey=True)).astype(int)
    y, x = ink.shape[0] // 2, ink.shape[1] // 2
    return int(ink[y - 30 : y + 30, x - 2 : x + 3].sum() < ink[y - 2 : y + 3, x - 30 : x + 30].sum())
