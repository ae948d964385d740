"""Whether a page is the sheet that a guessed or typed code names, judged by its print."""

from dataclasses import replace

import cv2
import numpy as np

from games.registry import find_game
from scorer.blank import printed_ink
from scorer.coverage import Coverage
from scorer.flatten import FlatPage
from scorer.ink import PX_PER_MM
from scorer.pixels import Floats, Pixels

TONES = ((60, 105), (105, 255))
SAME_MAP = 0.7
"""How well what is the map's own must show, beside what all maps share. In simulated photos the right map reached
0.95, and a wrong one 0.49."""
WINDOW_MM = 4
"""Two characters of the printed code."""
SAME_TEXT = 0.6
OTHER_TEXT = 0.35
"""In simulated photos the right characters correlated by 0.73 at least, and the worst of a wrong edition by 0.2."""


def shared_print(page: FlatPage) -> Pixels:
    """What is printed alike on this map and another, and so, nearly enough, on all."""
    code, maps = page.layout.code, find_game(page.layout.code.game).maps
    other = printed_ink(replace(code, map=maps[0] if code.map != maps[0] else maps[-1]))
    shared: Pixels = np.minimum(page.printed, other)
    return shared


def is_its_map(page: FlatPage) -> bool:
    """Tone is compared with tone, since a copy may keep the dark print and drop the rest."""
    shared = shared_print(page)
    own = page.printed * (cv2.subtract(page.printed, cv2.dilate(shared, np.ones((3, 3), np.uint8))) > TONES[0][0])
    # The code is what could not be read, and on some pages little else differs between maps.
    for box in (page.layout.frame.qr.inset(-1), page.layout.frame.printed_code.inset(-1)):
        left, top, right, bottom = (round(side * PX_PER_MM) for side in (box.x, box.y, box.right, box.bottom))
        own[top:bottom, left:right] = 0
    shown = due = 0.0
    for low, high in TONES:
        its, all_maps = (_coverage(page, _of_tone(part, low, high)) for part in (own, shared))
        shown, due = shown + its.shown.sum(), due + all_maps.overall * its.evidence.sum()
    return not own.any() or bool(due > 0 and shown > SAME_MAP * due)


def _of_tone(printed: Pixels, low: int, high: int) -> Pixels:
    """Whole lines, by how dark they are at their darkest."""
    darkest = cv2.dilate(printed, np.ones((3, 3), np.uint8))
    part: Pixels = printed * ((low < darkest) & (darkest <= high))
    return part


def _coverage(page: FlatPage, part: Pixels) -> Coverage:
    return Coverage.of(page.half_ink, page.as_seen(part, 1), page.half_printed)


def shows_its_edition(page: FlatPage) -> bool:
    """Editions may differ in nothing else that is printed, so the printed code must spell it out."""
    return bool(_code_matches(page)[0].min() > SAME_TEXT)


def shows_another_edition(page: FlatPage) -> bool:
    """Whether the printed code starts as it should, and goes on as plainly with other characters."""
    matches, inks = _code_matches(page)
    return bool(matches[0] > SAME_TEXT and ((matches < OTHER_TEXT) & (np.abs(inks / inks[0] - 1) < 0.3)).any())


def code_match(page: FlatPage) -> float:
    """How like the whole printed code the page's is."""
    return float(_code_matches(page, whole=True)[0].mean())


def _code_matches(page: FlatPage, whole: bool = False) -> tuple[Floats, Floats]:
    """Along the code as far as its edition: how well each window matches, and its share of the expected ink."""
    box, text = page.layout.frame.printed_code, str(page.layout.code)
    left, top, right, bottom = (round(side * PX_PER_MM) for side in (box.x, box.y, box.right, box.bottom))
    printed = page.printed[top:bottom, left:right]
    inked = np.flatnonzero(printed.max(axis=0) > 100)
    share = 1 if whole else (text.index(page.layout.code.edition) + len(page.layout.code.edition)) / len(text)
    blur_px = max(page.sharpness.usual_mm * PX_PER_MM, 0.5)
    wanted = cv2.GaussianBlur(printed.astype(np.float32), (0, 0), blur_px)
    seen = cv2.GaussianBlur(page.ink[top - 2 : bottom + 2, left - 3 : right + 3].astype(np.float32), (0, 0), 0.5)
    width, matches, inks = WINDOW_MM * PX_PER_MM, [], []
    for start in np.linspace(inked[0], inked[0] + share * np.ptp(inked) - width, 9).astype(int):
        window, around = wanted[:, start : start + width], seen[:, start : start + width + 6]
        matches.append(cv2.matchTemplate(_strokes(around), _strokes(window), cv2.TM_CCOEFF_NORMED).max())
        inks.append(around[2:-2, 3:-3].sum() / window.sum() + 1e-6)
    return np.array(matches), np.array(inks)


def _strokes(ink: Floats) -> Floats:
    """Without the band that any line of text makes."""
    strokes: Floats = ink - ink.mean(axis=1, keepdims=True)
    return strokes
