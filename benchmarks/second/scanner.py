"""The glass of a photocopier and of an office scanner."""

from io import BytesIO

import cv2
import numpy as np
from PIL import Image

from . import grain
from .printer import PAPER_WHITE, Page

LEVELS = np.arange(256) / 255


def photocopy(page: Page, rng: np.random.Generator) -> bytes:
    """The finished sheet is copied, which bleaches pale tints and blackens dark ones, and the copy is scanned."""
    seen = _on_glass(cv2.cvtColor(page.pixels, cv2.COLOR_RGB2GRAY), 1, rng)
    black, white = rng.uniform(0.25, 0.42), rng.uniform(0.84, 0.96)
    toner = np.clip((LEVELS - black) / (white - black), 0, 1)
    copy = cv2.LUT(seen, np.rint(PAPER_WHITE * (0.03 + 0.97 * toner**2.2)).astype(np.uint8))
    _soil(copy, rng)
    dpi = int(rng.choice((200, 240, 300)))
    return _png(Image.fromarray(_on_glass(copy, dpi / 25.4 / page.px_per_mm, rng)), dpi)


def scan_1bit(page: Page, rng: np.random.Generator) -> bytes:
    dpi = int(rng.choice((200, 240, 300)))
    seen = _on_glass(cv2.cvtColor(page.pixels, cv2.COLOR_RGB2GRAY), dpi / 25.4 / page.px_per_mm, rng)
    if rng.random() < 0.6:
        # A scanner's text mode sharpens first, or thin grey print would fall below the threshold.
        boost = rng.uniform(0.8, 1.6)
        sharp = cv2.addWeighted(seen, 1 + boost, cv2.GaussianBlur(seen, (0, 0), dpi / 130), -boost, 0)
        return _png(Image.fromarray(sharp > 255 * rng.uniform(0.62, 0.73)), dpi)
    levelled = np.clip((LEVELS - 0.25) / rng.uniform(0.62, 0.72), 0, 1)
    return _png(Image.fromarray(cv2.LUT(seen, np.rint(255 * levelled).astype(np.uint8))).convert("1"), dpi)


def _on_glass(reflectance: np.ndarray, scale: float, rng: np.random.Generator) -> np.ndarray:
    """One pass of a scan head over a page laid a little askew. The result is gamma-encoded."""
    height, width = reflectance.shape
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), rng.uniform(-1.2, 1.2), scale)
    matrix[:, 2] += np.array([width, height]) * (scale - 1) / 2 + rng.uniform(-12, 12, 2)
    soft = cv2.GaussianBlur(reflectance, (5, 5), rng.uniform(0.6, 0.95))
    seen = cv2.warpAffine(soft, matrix, (round(width * scale), round(height * scale)), borderValue=225)
    seen = cv2.LUT(seen, np.rint(255 * LEVELS ** (1 / 2.2)).astype(np.uint8))
    noise = (grain.tile(0.6) * rng.uniform(1, 2.5)).astype(np.int8)
    return cv2.add(seen, grain.cut(noise, seen.shape, rng), dtype=cv2.CV_8U)


def _soil(copy: np.ndarray, rng: np.random.Generator) -> None:
    """Specks of stray toner, and sometimes a streak from a scratch on the drum."""
    height, width = copy.shape
    for _ in range(rng.integers(30, 300)):
        cv2.circle(copy, (int(rng.integers(width)), int(rng.integers(height))), int(rng.choice((0, 1, 1, 2))), 30, -1)
    if rng.random() < 0.4:
        x = rng.integers(width - 2)
        copy[:, x : x + 2] = copy[:, x : x + 2] * np.clip(0.7 + 0.2 * grain.wander(height, 80, rng), 0, 1)[:, None]


def _png(picture: Image.Image, dpi: int) -> bytes:
    file = BytesIO()
    picture.save(file, "PNG", dpi=(dpi, dpi), compress_level=1)
    return file.getvalue()
