"""A printed sheet, filled in by a wobbly pen and seen by a simulated phone."""

from collections.abc import Iterable

import numpy as np
from numpy.random import Generator

from games.chance import Chance
from sheets.marks import Mark
from sheets.raster import render_page
from simulator.camera import DAYLIGHT, Conditions, photograph
from simulator.hand import Hand, Writing
from simulator.pen import Pen

PAPER_PX_PER_MM = 11


def seeded(*key: int | str) -> Generator:
    """NumPy's chance, from any seed that the games take, negative ones included."""
    return np.random.default_rng(Chance(*key).below(1 << 64))


def simulated_photo(
    pdf: bytes, marks: Iterable[Mark], rng: Generator, conditions: Conditions = DAYLIGHT, writing: Writing | None = None
) -> bytes:
    printed = render_page(pdf, PAPER_PX_PER_MM, grey=rng.random() < conditions.grey_print).convert("RGB")
    hand = Hand.random(rng, rng.uniform(*conditions.sloppiness), writing)
    pen = Pen.random(rng, rng.choice(conditions.pens))
    page = pen.draw(np.asarray(printed), hand.draw(marks), PAPER_PX_PER_MM, rng)
    return photograph(page, PAPER_PX_PER_MM, conditions, rng)
