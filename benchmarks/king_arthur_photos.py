"""King Arthur's table through the second printer, room and camera: `python -m benchmarks.king_arthur_photos DATA`.

The simulator lays the table and draws it on the table's plane as the second camera's eye would see it, so that
knights, dice and hands keep their perspective. Its dice are flat-sided, and no network learned from them.
"""

import time
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path

import click
import cv2
import numpy as np
from numpy.random import Generator

from benchmarks.second import ROWS, saving
from benchmarks.second.camera import Scene, expose
from benchmarks.second.paper import Surface
from benchmarks.second.printer import Page, print_page
from benchmarks.second.room import Room
from benchmarks.second.thumb import Thumb
from benchmarks.second.view import BORDER_CELLS, CELL_PX, View, take_aim
from games.king_arthur.looking import Tableau
from games.reading import Json
from games.registry import find_game
from scorer.files import score_data
from scorer.pixels import Floats, Pixels
from scorer.report import SheetReport
from simulator.king_arthur.props import Prints
from simulator.king_arthur.tabletop import AREA, Tabletop

GAME = "king-arthur"
CAMERAS = {
    "game-night": (ROWS["game-night"], (2400, 1800), 3.5),
    "webcam": (replace(ROWS["game-night"], tilt_deg=55, any_way_up=False, shake_mm=0), (1280, 720), 2.2),
}
"""Conditions, the frame, and the pixels to a millimetre at which the table is drawn for it."""
WEBCAM_BLUR_PX, WEBCAM_NOISE = 0.7, 3
PRINTERS = 5
SIZE_MM = complex(AREA.width, AREA.height)
TO_LINEAR = np.rint(255 * (np.arange(256) / 255) ** 2.2).astype(np.uint8)
FROM_LINEAR = np.rint(255 * (np.arange(256) / 255) ** (1 / 2.2)).astype(np.uint8)


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--row", type=click.Choice(list(CAMERAS)), default="game-night")
@click.option("--photos", default=200)
@click.option("--first", default=1000, help="The first seed. The reader was tuned on those below 1000.")
@click.option("--keep", type=click.Path(file_okay=False, path_type=Path), help="Save those not read right here.")
def main(data: Path, row: str, photos: int, first: int, keep: Path | None) -> None:
    """DATA is a folder with `tables/` and `light/`."""
    room, counts, seconds = Room(data), Counter[str](), 0.0
    for seed in range(first, first + photos):
        truth = find_game(GAME).simulate(seed, 1 + seed % 4, 1, None).sheets[seed % 3 == 0].reading
        photo, started = photograph(dict(truth), room, row, seed), time.process_time()
        (read,) = score_data(photo, "photo.jpg", None, None)
        seconds += time.process_time() - started
        outcome = _outcome(read, dict(truth)) if isinstance(read, SheetReport) else "refused"
        counts.update({outcome: 1, "questions": len(getattr(read, "questions", ()))})
        if isinstance(read, SheetReport):
            thrown, seen = (Counter(reading.get("dice", ())) for reading in (truth, read.reading))
            counts.update({"dice": max(thrown.total(), seen.total()), "dice right": (thrown & seen).total()})
        if outcome != "right" and keep:
            keep.mkdir(parents=True, exist_ok=True)
            (keep / f"{row}-{seed}.jpg").write_bytes(photo)
            print(seed, outcome, truth, {key: read.to_json().get(key) for key in ("reading", "questions", "message")})
    print(f"{row}, {photos} photos, {seconds / photos:.2f} s each: {dict(counts)}")


def _outcome(read: SheetReport, truth: Json) -> str:
    """A wrong field counts as asked about only if its question offers the truth."""
    wrong = {name for name in {*truth, *read.reading} if truth.get(name) != read.reading.get(name)}
    if not wrong:
        return "right"
    offered = {
        question.field
        for question in read.questions
        for option in question.options
        if (sorted(option) or None if isinstance(option, list) else option) == truth.get(question.field)
    }
    return "right once answered" if wrong <= offered else "quietly wrong"


def photograph(reading: Json, room: Room, row: str, seed: int) -> bytes:
    conditions, frame, px_per_mm = CAMERAS[row]
    rng = np.random.default_rng([seed, *row.encode()])
    level = np.zeros((2, 2, 2), np.float32)
    surface = Surface(level[..., 0].copy(), level, level)
    view = take_aim(frame, SIZE_MM, surface, conditions, rng)
    size = (round(AREA.width * px_per_mm), round(AREA.height * px_per_mm))
    laid = cv2.LUT(cv2.convertScaleAbs(room.tables[rng.integers(len(room.tables))], alpha=200), FROM_LINEAR)
    laid = cv2.resize(laid, size)
    camera = _onto_table(_eye(view), px_per_mm)
    Tabletop(_printer(seed % PRINTERS), camera, _hand(rng), rng).paint(laid, Tableau.of(reading))
    page = Page(cv2.LUT(laid, TO_LINEAR), px_per_mm, 1, 0j)
    light = room.light(view, SIZE_MM, surface, None, conditions.night, rng)
    picture = expose(Scene(page, view, room.table(view, SIZE_MM, rng), light, None), conditions, rng)
    if row == "webcam":
        noise = rng.standard_normal(picture.shape, np.float32) * WEBCAM_NOISE
        picture = cv2.add(cv2.GaussianBlur(picture, (0, 0), WEBCAM_BLUR_PX), noise, dtype=cv2.CV_8U)
    return saving.from_camera(picture, int(rng.choice(list(saving.TURNS))) if conditions.any_way_up else 1, rng)


def _eye(view: View) -> Floats:
    """The second camera keeps only where its rays met the table, and that gives where it stood."""
    cells = np.dstack(np.indices(view.table_mm.shape[:2])[::-1])[::9, ::9].reshape(-1, 2)
    met = view.table_mm[::9, ::9].reshape(-1, 2)
    near = np.linalg.norm(met - AREA[2:] / np.array(2), axis=1) < AREA.width / 2
    lens = np.array([[view.focal_px, 0, view.size_px[0] / 2], [0, view.focal_px, view.size_px[1] / 2], [0, 0, 1]])
    points = np.column_stack([met[near] + AREA[:2], np.zeros(near.sum())])
    _, turn, shift = cv2.solvePnP(points, (cells[near] - BORDER_CELLS + 0.5) * CELL_PX, lens, None)
    return -cv2.Rodrigues(turn)[0].T @ shift.ravel()


def _onto_table(eye: Floats, px_per_mm: float) -> Floats:
    x, y, z = eye
    to_pixels = np.array([[px_per_mm, 0, -AREA.x * px_per_mm], [0, px_per_mm, -AREA.y * px_per_mm], [0, 0, 1]])
    return to_pixels @ np.array([[-z, 0, x, 0], [0, -z, y, 0], [0, 0, 1, -z]])


@cache
def _printer(number: int) -> Prints:
    """All but the first print in grey."""

    def printed(pdf: bytes) -> Pixels:
        page = print_page(pdf, 4, number > 0, np.random.default_rng(number))
        left, top = int(page.origin_px.real), int(page.origin_px.imag)
        height, width = (round(side * page.print_scale) for side in page.pixels.shape[:2])
        return cv2.LUT(page.pixels[top : top + height, left : left + width], FROM_LINEAR)

    return Prints(printed)


def _hand(rng: Generator) -> Pixels:
    sprite = Thumb.choose(SIZE_MM, 0, rng).sprite
    return np.dstack([cv2.LUT(cv2.cvtColor(sprite, cv2.COLOR_mRGBA2RGBA)[..., :3], FROM_LINEAR), sprite[..., 3]])


if __name__ == "__main__":
    main()
