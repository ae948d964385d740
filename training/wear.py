"""All that happens to a page between the printer and the reader, done quickly on the flat page.

The simulator's camera is not used, so what the benchmarks measure with is something that training never saw.
"""

from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from scorer.ink import PX_PER_MM, ink_of
from scorer.pixels import Floats, Pixels
from simulator.hand import Strokes
from simulator.pen import Pen

DRAWN_PX_PER_MM = 2 * PX_PER_MM


def real_lights(data: Path) -> list[Floats]:
    """The light and shadow on real pages, with their print closed over."""
    lights = []
    for path in sorted((data / "light").glob("*.jpg")):
        page = cv2.resize(cv2.imread(str(path), cv2.IMREAD_GRAYSCALE), (500, 700), interpolation=cv2.INTER_AREA)
        light = cv2.blur(cv2.morphologyEx(page, cv2.MORPH_CLOSE, np.ones((11, 11), np.uint8)), (3, 3))[60:-60, 50:-50]
        lights.append(np.maximum(light / light.max(), 0.25).astype(np.float32))
    return lights


def worn_ink(printed: Pixels, strokes: Strokes, lights: list[Floats], rng: Generator) -> Pixels:
    """The ink that the reader would find on a grey page, given at `DRAWN_PX_PER_MM`, with those strokes on it."""
    harshness = rng.random()
    page = _written(_printed(printed, rng), strokes, rng)
    page = cv2.resize(page, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA).astype(np.float32)
    page = _misaligned(_out_of_focus(page, harshness, rng), rng)
    page = (
        (page + rng.uniform(0, 50) * rng.random())
        * _light(page.shape, lights, rng)
        * rng.uniform(0.95 - harshness / 2, 1)
    )
    return ink_of(_captured(page, harshness, rng))


def _printed(page: Pixels, rng: Generator) -> Pixels:
    """Printers differ in how dark they make a tint, and in how black they get."""
    black = rng.uniform(0, 60)
    tones = black + (235 - black) * np.linspace(0, 1, 256) ** np.exp(rng.normal(0.1, 0.32))
    return cv2.LUT(page, tones.astype(np.uint8))


def _written(page: Pixels, strokes: Strokes, rng: Generator) -> Pixels:
    """Now and then some of the strokes are in a neighbour's pen."""
    share = rng.choice([0, 0.15], p=[0.8, 0.2])
    borrowed = rng.random(len(strokes)) < share
    for whose in np.unique(borrowed):
        pen = Pen.random(rng, rng.choice(["ballpoint", "fineliner", "felt", "pencil"], p=[0.33, 0.27, 0.18, 0.22]))
        theirs = [stroke for stroke, owner in zip(strokes, borrowed, strict=True) if owner == whose]
        page = pen.draw(page, theirs, DRAWN_PX_PER_MM, rng)
    return page


def _smooth_noise(shape: tuple[int, ...], span_mm: float, rng: Generator) -> Floats:
    coarse = rng.standard_normal([int(side / PX_PER_MM / span_mm) + 2 for side in shape], np.float32)
    return cv2.resize(coarse, shape[::-1], interpolation=cv2.INTER_CUBIC)


def _misaligned(page: Floats, rng: Generator) -> Floats:
    error_px = rng.uniform(0.03, 0.3) * PX_PER_MM * rng.choice([1, 1.8], p=[0.85, 0.15])
    rows, columns = np.indices(page.shape, np.float32)
    across, down = (_smooth_noise(page.shape, 30, rng) * np.float32(error_px) for _ in range(2))
    return cv2.remap(page, columns + across, rows + down, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def _out_of_focus(page: Floats, harshness: float, rng: Generator) -> Floats:
    page = cv2.GaussianBlur(page, (0, 0), 0.1 + rng.random() * harshness * 1.3)
    if rng.random() < 0.3 * harshness:
        shake, angle = np.zeros((7, 7), np.float32), rng.uniform(0, np.pi)
        for along in np.linspace(-1, 1, 15) * rng.uniform(0.8, 2.4):
            shake[round(3 + along * np.sin(angle)), round(3 + along * np.cos(angle))] += 1 / 15
        page = cv2.filter2D(page, -1, shake)
    return page


def _light(shape: tuple[int, ...], lights: list[Floats], rng: Generator) -> Floats:
    light = 1 - 0.06 * np.abs(_smooth_noise(shape, 80, rng))
    if rng.random() < 0.4:
        real = np.rot90(lights[rng.integers(len(lights))], rng.integers(4))
        height, width = (min(have, max(8, want // 2)) for have, want in zip(real.shape, shape, strict=True))
        top, left = rng.integers(real.shape[0] - height + 1), rng.integers(real.shape[1] - width + 1)
        light *= cv2.resize(np.ascontiguousarray(real[top : top + height, left : left + width]), shape[::-1])
    if rng.random() < 0.4:
        edge = np.clip(_smooth_noise(shape, rng.uniform(25, 90), rng) * np.float32(rng.uniform(3, 50)), 0, 1)
        light *= 1 - np.float32(rng.uniform(0.15, 0.6)) * edge
    return light


def _captured(page: Floats, harshness: float, rng: Generator) -> Pixels:
    """Sensor noise, the phone's sharpening and tone curve, and JPEG."""
    noise = cv2.GaussianBlur(rng.standard_normal(page.shape, np.float32), (0, 0), rng.uniform(0.2, 0.8))
    page = page.astype(np.float32) + noise * np.float32(rng.uniform(0.5, 1.5 + 7 * harshness))
    if rng.random() < 0.4:
        page += np.float32(rng.uniform(0.2, 1.2)) * (page - cv2.GaussianBlur(page, (0, 0), rng.uniform(0.7, 2)))
    tones = 255 * np.linspace(0, 1, 256) ** np.exp(rng.normal(0, 0.18)) * rng.choice([1, 1.2], p=[0.9, 0.1])
    grey = cv2.LUT(np.clip(page, 0, 255).astype(np.uint8), np.minimum(tones, 255).astype(np.uint8))
    if rng.random() < 0.6 * harshness:
        jpeg = cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(45, 90))])[1]
        grey = cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE)
    return grey
