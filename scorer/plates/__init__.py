"""Plates: pictures of all that a game's sheets have in common, shipped so that only the map has to be drawn.

`python -m scorer.plates` makes them again, and a test fails until it has been run after a change to a sheet's art.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from importlib.resources import files

import cv2
import numpy as np

from games.registry import GAMES, find_game
from scorer.ink import PX_PER_MM
from scorer.pixels import Pixels
from sheets.canvas import Canvas
from sheets.code import SheetCode
from sheets.kit import find_kit, find_layout
from sheets.landmarks import draw_landmarks
from sheets.paper import Paper
from sheets.proof import ProofDocument
from sheets.raster import render_page

OVERSAMPLING = 2
"""PDFium thickens hairlines to a whole pixel, so the page is drawn larger and then reduced."""


def grey_page(code: SheetCode) -> Pixels:
    """The printed page at `PX_PER_MM`. A sheet without a plate is drawn whole, which is slower."""
    plate = _shipped(plate_name(code))
    if plate is None:
        return whole_page(code)
    return cv2.subtract(plate, cv2.bitwise_not(_reduced(_rendered(_map_pdf(code)), code.paper)))


def whole_page(code: SheetCode) -> Pixels:
    page = _rendered(find_kit(code.game).sheet_pdf(code, False))
    # A page in large print lies on its side, and is found upright like any other.
    return _reduced(np.ascontiguousarray(np.rot90(page, -1)) if code.page else page, code.paper)


def plate_name(code: SheetCode) -> str:
    return f"{code.game}-{code.layout}-{code.edition}-{code.paper}.png"


def plated_codes() -> Iterator[SheetCode]:
    """One sheet for each plate that ships."""
    for name in GAMES:
        game, kit = find_game(name), find_kit(name)
        for layout in kit.layouts if kit.draw_map else ():
            for edition in game.editions():
                code = SheetCode(name, layout, edition, game.maps[0], Paper.A4)
                yield from (replace(code, paper=paper) for paper in Paper)


def new_plate(code: SheetCode) -> Pixels:
    """The whole page, left white wherever the map or the code has ink."""
    whole = _rendered(find_kit(code.game).sheet_pdf(code, False))
    return _reduced(np.where(_rendered(_map_pdf(code)) < 255, 255, whole).astype(np.uint8), code.paper)


@cache
def _shipped(name: str) -> Pixels | None:
    file = files(__name__) / name
    return cv2.imdecode(np.frombuffer(file.read_bytes(), np.uint8), cv2.IMREAD_GRAYSCALE) if file.is_file() else None


def _map_pdf(code: SheetCode) -> bytes:
    layout, draw_map = find_layout(code), find_kit(code.game).draw_map
    assert draw_map
    canvas = Canvas(layout.page, document=ProofDocument(layout.page))
    draw_map(canvas, layout)
    draw_landmarks(canvas, layout)
    return canvas.finish()


def _rendered(pdf: bytes) -> Pixels:
    return np.asarray(render_page(pdf, PX_PER_MM * OVERSAMPLING, grey=True))


def _reduced(page: Pixels, paper: Paper) -> Pixels:
    size = int(paper.page.width * PX_PER_MM), int(paper.page.height * PX_PER_MM)
    return cv2.resize(page[: size[1] * OVERSAMPLING, : size[0] * OVERSAMPLING], size, interpolation=cv2.INTER_AREA)
