"""Faults of a whole photo: too small, dark, washed out or blurred."""

import cv2
import numpy as np

from scorer.advice import Advice, PhotoError
from scorer.flatten import FlatPage

FEWEST_PX_PER_MM = 2.4
"""Below this, the strokes in a track's box run together."""
COARSE_PX_PER_MM = 2.9
"""Below this, the pixels themselves make up much of any blur short of `SMEARED_MM`."""
SMALL_PHOTO_PX = 1300
"""No phone takes a photo this small, so it was shrunk on its way."""
MOST_BLUR_MM = 0.55
"""A thin line then keeps a fifth of its darkness. Nearly all rough simulated photos measure under 0.45."""
SMEARED_MM = 0.7
DARK_PAPER = 20
"""A pencil line on paper this dark is only a few steps of a JPEG."""
DIM_PAPER = 60
MOST_GRAIN = 13
"""In dim light. A faint pencil line is then about three times the noise."""
PALEST_BLACK = 125
"""Half of what a marker was printed at."""


def check_quality(page: FlatPage, grain: float) -> None:
    """In this order, since each of these faults also looks like the ones after it."""
    px_per_mm = page.warp.px_per_mm(page.layout.frame.box)
    small = Advice.SHRUNK if max(page.photo.shape) < SMALL_PHOTO_PX else Advice.DISTANT
    if px_per_mm < FEWEST_PX_PER_MM:
        raise PhotoError(small)
    paper = np.median(page.box_light)
    if paper < DARK_PAPER or (paper < DIM_PAPER and grain > MOST_GRAIN):
        raise PhotoError(Advice.DARK)
    if page.sharpness.worst_way_mm > MOST_BLUR_MM:
        if _is_burnt_out(page):
            raise PhotoError(Advice.GLARE)
        is_coarse = px_per_mm < COARSE_PX_PER_MM and page.sharpness.usual_mm < SMEARED_MM
        raise PhotoError(small if is_coarse else Advice.BLURRED)
    if page.black < PALEST_BLACK:
        raise PhotoError(Advice.GLARE)


def _is_burnt_out(page: FlatPage) -> bool:
    """Whether a third of the page is pure white, where a blur would have left the print as a grey."""
    bare = page.at_boxes(cv2.blur(page.half_ink, (41, 41)), 2) < 1
    return bool(np.mean(bare & page.is_dazzling) > 1 / 3)
