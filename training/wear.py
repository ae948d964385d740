"""All that happens to a page between the printer and the reader, done quickly on the flat page.

Neither the simulator's pen nor its camera is used, so the benchmarks measure with things that training never saw.
"""

from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from scorer.ink import PX_PER_MM, ink_of
from scorer.pixels import Floats, Pixels
from training.doodles.doodler import Doodler
from training.inks import Nib

COARSEST_PX_PER_MM = 2.2
"""The far end of a steeply tilted page in a messenger's 1600 pixels."""


def real_lights(data: Path) -> list[Floats]:
    """The light and shadow on real pages, with their print closed over."""
    lights = []
    for path in sorted((data / "light").glob("*.jpg")):
        page = cv2.resize(cv2.imread(str(path), cv2.IMREAD_GRAYSCALE), (500, 700), interpolation=cv2.INTER_AREA)
        light = cv2.blur(cv2.morphologyEx(page, cv2.MORPH_CLOSE, np.ones((21, 21), np.uint8)), (3, 3))[60:-60, 50:-50]
        lights.append(np.maximum(light / light.max(), 0.25).astype(np.float32))
    return lights


def worn_ink(printed: Pixels, doodler: Doodler, lights: list[Floats]) -> Pixels:
    """The ink that the reader would find on a grey page, given at `DRAWN_PX_PER_MM`, with those doodles on it."""
    rng = doodler.rng
    page, nibs = _printed(printed, rng), (Nib.random(rng), Nib.random(rng))
    if doodler.sometimes(0.07):
        page = _written(page, doodler, *(nib.firm() for nib in nibs))
        return ink_of(_misaligned(_halved(_one_bit(page, rng)), rng).astype(np.uint8))
    page = _written(page, doodler, *nibs)
    harshness = rng.random()
    page = _misaligned(_out_of_focus(_handled(_halved(page), rng), harshness, rng), rng)
    page += np.float32(rng.uniform(0, 60) * rng.random())
    page *= _light(page.shape, lights, rng) * np.float32(rng.uniform(0.9 - harshness / 2, 1))
    return ink_of(_captured(page, harshness, rng))


def _halved(page: Pixels) -> Floats:
    return cv2.resize(page, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA).astype(np.float32)


def _printed(page: Pixels, rng: Generator) -> Pixels:
    """Printers differ in how dark they make a tint and how black they get. A copier also loses the lightest."""
    levels = np.linspace(0, 1, 256) ** np.exp(rng.normal(0.15, 0.38))
    if rng.random() < 0.15:
        levels = np.clip((levels - rng.uniform(0, 0.3)) * rng.uniform(1.3, 2.2), 0, 1)
        levels /= levels[-1]
    if rng.random() < 0.15:
        page = cv2.addWeighted(page, 0.5, cv2.erode(page, np.ones((3, 3), np.uint8)), 0.5, 0)
    black = rng.uniform(0, 70)
    page = cv2.LUT(page, (black + (235 - black) * levels).astype(np.uint8))
    return _screened(page, rng) if rng.random() < 0.25 else page


def _screened(page: Pixels, rng: Generator) -> Pixels:
    """A laser printer makes its tints of dots, and a worn one of speckle."""
    if rng.random() < 0.5:
        rows, columns = np.indices((64, 64)) * 2 * np.pi * rng.integers(8, 20) / 64
        screen = 0.5 + np.sin(rows + columns) * np.sin(rows - columns) / 2
    else:
        screen = rng.random((160, 160))
    repeats = [side // len(screen) + 1 for side in page.shape]
    threshold = np.tile((20 + 210 * screen).astype(np.uint8), repeats)[: page.shape[0], : page.shape[1]]
    share = rng.uniform(0.2, 0.9)
    return cv2.addWeighted(page, 1 - share, cv2.compare(page, threshold, cv2.CMP_GT), share * 235 / 255, 0)


def _written(page: Pixels, doodler: Doodler, nib: Nib, neighbours: Nib) -> Pixels:
    """Now and then some of the strokes are in a neighbour's pen."""
    rng, strokes = doodler.rng, doodler.strokes
    page = nib.rubbed_out(rng).draw(page, doodler.erased, rng)
    # Strokes change hands in runs, so that most marks are of one pen.
    borrowed = np.repeat(rng.random(len(strokes) // 8 + 1) < rng.choice([0, 0.15], p=[0.8, 0.2]), 8)
    page = neighbours.draw(page, [stroke for n, stroke in enumerate(strokes) if borrowed[n]], rng)
    return nib.draw(page, [stroke for n, stroke in enumerate(strokes) if not borrowed[n]], rng)


def _one_bit(page: Pixels, rng: Generator) -> Pixels:
    noise = np.empty(page.shape, np.int16)
    cv2.setRNGSeed(int(rng.integers(1 << 30)))
    cv2.randn(noise, 0, rng.uniform(2, 14))
    soft = cv2.add(cv2.GaussianBlur(page, (0, 0), rng.uniform(0.3, 0.7)), noise, dtype=cv2.CV_8U)
    return cv2.compare(soft, rng.uniform(140, 200), cv2.CMP_GT)


def _handled(page: Floats, rng: Generator) -> Floats:
    """Creases, smears, and the other side showing through."""
    if rng.random() < 0.35:
        creases = np.zeros(page.shape, np.float32)
        size = np.array(page.shape[::-1])
        for _ in range(rng.integers(1, 7)):
            angle = rng.choice([0, np.pi / 2, rng.uniform(0, np.pi)]) + rng.normal(0, 0.01)
            ends = rng.random(2) * size + np.outer([-1, 1], [np.cos(angle), np.sin(angle)]) * size.max()
            depth = rng.uniform(-0.08, 0.25) * rng.random() ** 0.5
            cv2.polylines(creases, [ends.astype(np.int32)], False, depth, int(rng.integers(1, 3)))
        page = page * (1 - cv2.GaussianBlur(creases, (0, 0), rng.uniform(0.5, 1.5)))
    if rng.random() < 0.25:
        smears = np.maximum(_smooth_noise(page.shape, rng.uniform(2, 12), rng) - 0.8, 0)
        page = page * (1 - np.float32(rng.uniform(0.02, 0.1)) * smears)
    if rng.random() < 0.15:
        share = np.float32(rng.uniform(0.02, 0.1))
        page = page * (1 - share + share / 235 * cv2.blur(cv2.flip(page, -1), (3, 3)))
    return page


def _smooth_noise(shape: tuple[int, ...], span_mm: float, rng: Generator) -> Floats:
    coarse = rng.standard_normal([int(side / PX_PER_MM / span_mm) + 2 for side in shape], np.float32)
    return cv2.resize(coarse, shape[::-1], interpolation=cv2.INTER_CUBIC)


def _misaligned(page: Floats, rng: Generator) -> Floats:
    error_px = rng.uniform(0.03, 0.27) * PX_PER_MM * rng.choice([1, 1.8], p=[0.85, 0.15])
    rows, columns = np.indices(page.shape, np.float32)
    across, down = (_smooth_noise(page.shape, 30, rng) * np.float32(error_px) for _ in range(2))
    return cv2.remap(page, columns + across, rows + down, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def _out_of_focus(page: Floats, harshness: float, rng: Generator) -> Floats:
    page = cv2.GaussianBlur(page, (0, 0), 0.1 + rng.random() * harshness * 1.4)
    if rng.random() < 0.45 * harshness:
        shake, angle = np.zeros((7, 7), np.float32), rng.uniform(0, np.pi)
        for along in np.linspace(-1, 1, 15) * rng.uniform(0.8, 2.6):
            shake[round(3 + along * np.sin(angle)), round(3 + along * np.cos(angle))] += 1 / 15
        page = cv2.filter2D(page, -1, shake)
    return page


def _light(shape: tuple[int, ...], lights: list[Floats], rng: Generator) -> Floats:
    light = 1 - 0.06 * np.abs(_smooth_noise(shape, 80, rng))
    if rng.random() < 0.3:
        real = np.rot90(lights[rng.integers(len(lights))], rng.integers(4))
        height, width = (min(have, max(8, want // 2)) for have, want in zip(real.shape, shape, strict=True))
        top, left = rng.integers(real.shape[0] - height + 1), rng.integers(real.shape[1] - width + 1)
        light *= cv2.resize(np.ascontiguousarray(real[top : top + height, left : left + width]), shape[::-1])
    if rng.random() < 0.45:
        span_mm = rng.uniform(18, 90)
        edge = np.clip(_smooth_noise(shape, span_mm, rng) * np.float32(span_mm / rng.uniform(0.5, 8)), 0, 1)
        light *= 1 - np.float32(rng.uniform(0.15, 0.65)) * edge
    return light


def _captured(page: Floats, harshness: float, rng: Generator) -> Pixels:
    """Half of the harsher photos have fewer pixels than the reader works at, and are enlarged again."""
    if rng.random() > 0.8 * harshness:
        return _developed(page, harshness, rng)
    across, down = np.minimum(rng.uniform(COARSEST_PX_PER_MM, 4.2) * rng.uniform(1, 1.25, 2) / PX_PER_MM, 1)
    small = cv2.resize(page, None, fx=across, fy=down, interpolation=cv2.INTER_AREA)
    method = int(rng.choice([cv2.INTER_LINEAR, cv2.INTER_CUBIC]))
    return cv2.resize(_developed(small, harshness * 0.6, rng, compressed=0.9), page.shape[::-1], interpolation=method)


def _developed(page: Floats, harshness: float, rng: Generator, compressed: float = 0.25) -> Pixels:
    """Sensor noise, the phone's smoothing, sharpening and tone curve, and JPEG."""
    noise = cv2.GaussianBlur(rng.standard_normal(page.shape, np.float32), (0, 0), rng.uniform(0.2, 0.8))
    page = page + noise * np.float32(rng.uniform(0.3, 1.5 + 6 * harshness))
    if rng.random() < 0.2:
        page = cv2.bilateralFilter(page, 3, rng.uniform(5, 20), 2)
    if rng.random() < 0.45:
        page += np.float32(rng.uniform(0.2, 1.4)) * (page - cv2.GaussianBlur(page, (0, 0), rng.uniform(0.6, 2)))
    tones = 255 * np.linspace(0, 1, 256) ** np.exp(rng.normal(-0.08, 0.24)) * rng.choice([1, 1.2], p=[0.9, 0.1])
    grey = cv2.LUT(np.clip(page, 0, 255).astype(np.uint8), np.minimum(tones, 255).astype(np.uint8))
    if rng.random() < compressed:
        jpeg = cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(55, 92))])[1]
        grey = cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE)
    return grey
