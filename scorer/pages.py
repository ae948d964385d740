"""Reading one page of a sheet in large print. The rules have their say only once `joining` has all its pages."""

from itertools import compress

import cv2
import numpy as np

from scorer.candidates import offers_of
from scorer.flatten import FlatPage
from scorer.hidden import hidden_squares
from scorer.ink import PX_PER_MM, InkedPage
from scorer.joining import LoosePage
from scorer.legibility import hidden_boxes
from sheets.kit import find_layout
from sheets.spread import Leaf

SOFTENING_PX = 0.6
"""Larger boxes are sampled more coarsely, and a thin line must not fall between the samples. In simulated photos this
did a little better than none, and thickening or darkening the ink did worse."""


def read_page(page: FlatPage, source: str, picture: bytes) -> LoosePage:
    """`picture` is of the page upright, or empty."""
    code = page.layout.code
    leaf = Leaf(code.paper, code.page)
    part, unseen = leaf.part_of(find_layout(code.whole)), hidden_boxes(page)
    hidden = frozenset(compress(part.marked_boxes, (box in unseen for box in page.layout.marked_boxes)))
    offers = offers_of(_laid(page.inked, leaf), part, hidden)
    return LoosePage.of(source, code, offers, hidden_squares(part, hidden), picture)


def _laid(upright: InkedPage, leaf: Leaf) -> InkedPage:
    """Turned on its side, and in its place in the whole."""
    layers = np.rot90(cv2.GaussianBlur(upright.layers, (5, 5), SOFTENING_PX))
    above = round(leaf.box.bottom * PX_PER_MM) - len(layers)
    return InkedPage(np.pad(layers, ((above, 0), (0, 0), (0, 0))))
