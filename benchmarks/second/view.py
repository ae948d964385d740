"""A pinhole camera behind an imperfect lens: finds what each ray from the sensor meets."""

from dataclasses import dataclass

import cv2
import numpy as np

from .paper import Surface
from .rows import Row

CELL_PX = 8
"""One ray is cast for each square of this side; what lies between rays is interpolated."""
BORDER_CELLS = 2


@dataclass(frozen=True)
class View:
    """What the rays met. The fields run `BORDER_CELLS` past each edge of the frame."""

    size_px: tuple[int, int]
    focal_px: float
    page_mm: np.ndarray
    table_mm: np.ndarray
    depth_mm: np.ndarray
    off_axis: np.ndarray
    """The squared tangent of each ray's angle to the lens's axis."""

    def on_page(self, size_mm: complex) -> np.ndarray:
        x, y = cv2.split(self.page_mm)
        return (x > 0) & (x < size_mm.real) & (y > 0) & (y < size_mm.imag)


def take_aim(size_px: tuple[int, int], page_mm: complex, surface: Surface, row: Row, rng: np.random.Generator) -> View:
    """The sensor lies on its side, as in a phone, so an upright page has its top at the sensor's left."""
    focal_px = size_px[0] * rng.uniform(24, 29) / 34.6
    axes = _attitude(page_mm, row, rng)
    eye = _stand_back(axes, page_mm, np.array(size_px) / (2 * focal_px), rng)
    columns, rows = (
        ((np.arange(-BORDER_CELLS, side // CELL_PX + BORDER_CELLS) + 0.5) * CELL_PX - side / 2) / focal_px
        for side in size_px
    )
    x, y = np.meshgrid(columns.astype(np.float32), rows.astype(np.float32))
    off_axis = x * x + y * y
    # What a phone's own correction leaves: about 1% at the corners, barrel turning to pincushion.
    bent = 1 + rng.uniform(-0.02, 0.03) * off_axis + rng.uniform(-0.02, 0.01) * off_axis**2
    ray_x, ray_y, ray_z = cv2.split(cv2.transform(cv2.merge([x * bent, y * bent, np.ones_like(x)]), axes.T))
    ray_z = np.maximum(ray_z, 0.05)
    run_x, run_y = ray_x / ray_z, ray_y / ray_z
    table_x, table_y = float(eye[0]) - float(eye[2]) * run_x, float(eye[1]) - float(eye[2]) * run_y
    met = table = cv2.merge([table_x, table_y])
    for _ in range(3):
        height = surface.sample(surface.height_mm, met)
        met = cv2.merge([table_x - height * run_x, table_y - height * run_y])
    met += surface.sample(surface.drawn_in_mm, met)
    return View(size_px, focal_px, met, table, (-float(eye[2]) - height) / ray_z, off_axis)


def _attitude(page_mm: complex, row: Row, rng: np.random.Generator) -> np.ndarray:
    """The camera's right, down and forward, as rows, in the page's frame, whose z points into the table."""
    roll = (np.pi / 2 if page_mm.imag > page_mm.real else 0) + rng.normal(0, 0.05)
    if row.any_way_up:
        roll += rng.uniform(0, 2 * np.pi) if rng.random() < 0.25 else np.pi * rng.integers(2) + rng.normal(0, 0.07)
    tilt = np.radians(row.tilt_deg) * np.sqrt(rng.random())
    about = rng.uniform(0, 2 * np.pi) if rng.random() < 0.5 else rng.normal(0, 0.3)
    tilted = cv2.Rodrigues(tilt * np.array([np.cos(about), np.sin(about), 0]))[0]
    return (tilted @ cv2.Rodrigues(np.array([0, 0, roll]))[0]).T


def _stand_back(axes: np.ndarray, page_mm: complex, half_frame: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Where the eye must be for the whole page to fill most of the frame."""
    corners = np.array([(x, y, 0) for x in (0, page_mm.real) for y in (0, page_mm.imag)]) @ axes.T
    room = half_frame * rng.uniform(0.78, 0.95)
    low = (corners[:, :2] - room * corners[:, 2:]).max(axis=0)
    high = (corners[:, :2] + room * corners[:, 2:]).min(axis=0)
    back = ((low - high) / (2 * room)).max()
    slack = (high - low) / 2 + 0.97 * half_frame * back + (0.97 * half_frame - room) * corners[:, 2].min()
    sideways = (low + high) / 2 + slack * rng.uniform(-0.6, 0.6, 2)
    return np.append(sideways, -back) @ axes
