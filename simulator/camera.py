"""A phone held over a sheet that lies, not quite flat, on a table."""

from dataclasses import dataclass
from io import BytesIO

import cv2
import numpy as np
from numpy.random import Generator
from PIL import Image

from scorer.pixels import Floats, Pixels

MESH_STEP_PX = 16
"""Geometry and light vary slowly, so they are worked out this far apart and then enlarged."""


@dataclass(frozen=True)
class Conditions:
    """The worst of each thing; a photo draws its own share of each."""

    long_side_px: int
    tilt_degrees: float
    curl_mm: float
    any_way_up: bool
    shadow: float
    warmth: float
    dimness: float
    noise: float
    blur_mm: float
    jpeg_quality: int
    grey_print: float
    """The chance that the printer had no colour."""
    pens: tuple[str, ...]
    sloppiness: tuple[float, float]


DAYLIGHT = Conditions(4032, 12, 2, False, 0.18, 0.06, 0.15, 3, 0.11, 88, 0.3, ("ballpoint", "fineliner"), (0.3, 0.9))
GAME_NIGHT = Conditions(
    4032, 30, 5, True, 0.55, 0.35, 0.5, 8, 0.22, 82, 0.7, ("ballpoint", "fineliner", "felt"), (0.7, 1.2)
)


def photograph(page: Pixels, px_per_mm: float, conditions: Conditions, rng: Generator) -> bytes:
    """A JPEG of a colour page."""
    width, height = conditions.long_side_px * 3 // 4, conditions.long_side_px
    half_page_mm = np.array(page.shape[1::-1]) / px_per_mm / 2
    seen_mm, scale = _seen_points(width, height, half_page_mm, conditions, rng)
    where = cv2.resize(((seen_mm + half_page_mm) * px_per_mm - 0.5).astype(np.float32), (width, height))
    scene = cv2.resize(_table(seen_mm, half_page_mm, rng), (width, height))
    cv2.remap(page, where[..., 0], where[..., 1], cv2.INTER_LINEAR, scene, cv2.BORDER_TRANSPARENT)
    light = cv2.resize(_light(seen_mm, conditions, rng), (width, height))
    scene = _blurred(cv2.multiply(scene, light, scale=1 / 255), conditions.blur_mm * scale, rng)
    file = BytesIO()
    Image.fromarray(_noisy(scene, conditions.noise, rng)).save(file, "JPEG", quality=conditions.jpeg_quality)
    return file.getvalue()


def _seen_points(
    width: int, height: int, half_page_mm: Floats, conditions: Conditions, rng: Generator
) -> tuple[Floats, float]:
    """For each point of the mesh, the place it sees, in mm from the page's centre; and the photo's pixels per mm."""
    lean, tilt = rng.uniform(0, 2 * np.pi), np.radians(conditions.tilt_degrees) * rng.uniform(0.2, 1)
    roll = rng.normal(0, 0.05) + (np.pi * rng.integers(2) if conditions.any_way_up else 0)
    turn = _rotation(np.array([0, 0, roll])) @ _rotation(tilt * np.array([np.cos(lean), np.sin(lean), 0]))
    focal_px = height * rng.uniform(0.72, 0.85)
    corners = np.array([[x, y, 0] for x in (-1, 1) for y in (-1, 1)]) * [*half_page_mm, 0] @ turn.T
    room = np.array([width, height]) / 2 * rng.uniform(0.8, 0.95)
    distance = float((np.abs(corners[:, :2]) * focal_px / room - corners[:, 2:]).max())

    xs, ys = map(_mesh_line, (width, height))
    rays = np.stack([*np.meshgrid(xs, ys), np.full((len(ys), len(xs)), focal_px)], axis=-1) @ turn
    eye = np.array([0, 0, -distance]) @ turn
    bend = _Bend.random(conditions.curl_mm, rng)
    lift = np.zeros(rays.shape[:2])
    for _ in range(4):
        seen = eye[:2] + rays[..., :2] * ((-lift - eye[2]) / rays[..., 2])[..., None]
        lift = bend.height_mm(np.clip(seen / half_page_mm, -1.1, 1.1))
    return seen, focal_px / distance


def _mesh_line(side_px: int) -> Floats:
    """Points evenly along one side of the photo, in pixels from its middle."""
    count = round(side_px / MESH_STEP_PX)
    points: Floats = (np.arange(count) + 0.5) / count * side_px - side_px / 2
    return points


def _rotation(axis_and_angle: Floats) -> Floats:
    return cv2.Rodrigues(axis_and_angle.astype(np.float64))[0]


@dataclass(frozen=True)
class _Bend:
    """A curl towards two edges, and sometimes the ridge that a fold leaves."""

    curl_mm: float
    curl_axis: Floats
    fold_mm: float
    fold_axis: int

    @classmethod
    def random(cls, worst_mm: float, rng: Generator) -> "_Bend":
        angle, folded = rng.uniform(0, np.pi), rng.random() < 0.35
        depth = worst_mm * rng.uniform(0.3, 1)
        return cls(depth * (not folded), np.array([np.cos(angle), np.sin(angle)]), depth * folded, int(rng.integers(2)))

    def height_mm(self, places: Floats) -> Floats:
        """At places from -1 to 1 across and down the page."""
        curl = (places @ self.curl_axis / np.abs(self.curl_axis).sum()) ** 2
        height: Floats = self.curl_mm * curl + self.fold_mm * (1 - np.abs(places[..., self.fold_axis]))
        return height


def _table(seen_mm: Floats, half_page_mm: Floats, rng: Generator) -> Pixels:
    """Planks of wood, darker close to the paper's edge."""
    x, y = np.moveaxis(seen_mm @ _rotation(np.array([0, 0, rng.uniform(0, np.pi)]))[:2, :2], -1, 0)
    rings = x + 5 * np.sin(y / 61 + x / 47) + 2 * np.sin(y / 23)
    grain = sum(np.sin(rings * rng.uniform(0.05, 0.9) + rng.uniform(0, 7)) for _ in range(7)) * 0.025
    outside_mm = np.maximum(np.abs(seen_mm) - half_page_mm, 0).max(axis=-1)
    wood = np.array([0.78, 0.56, 0.37]) ** rng.uniform(0.6, 1.5) * rng.uniform(130, 250)
    shade = (1 + grain) * (1 - 0.35 * np.exp(-outside_mm / 2.5))
    table: Pixels = np.clip(shade[..., None] * wood, 0, 255).astype(np.uint8)
    return table


def _light(seen_mm: Floats, conditions: Conditions, rng: Generator) -> Pixels:
    """A lamp or a window to one side, and the shadow of whoever holds the phone."""
    fall_off = 1 - rng.uniform(0.3, 1) * conditions.shadow * np.sum((seen_mm - rng.normal(0, 70, 2)) ** 2, -1) / 350**2
    reach = np.abs((seen_mm - rng.normal(0, 90, 2)) @ _rotation(np.array([0, 0, rng.uniform(0, 7)]))[:2, :2])
    edge_mm = (reach - rng.uniform((25, 60), (60, 200))).max(axis=-1)
    softness_mm = rng.uniform(1, 8) / conditions.shadow
    shadow = 1 - conditions.shadow * rng.uniform(0.3, 1) * (1 - np.tanh(edge_mm / softness_mm)) / 2
    tint = 1 - conditions.warmth * rng.uniform(0.2, 1) * np.array([0, 0.4, 1])
    level = 245 * (1 - conditions.dimness * rng.random())
    light: Pixels = np.clip((fall_off * shadow)[..., None] * tint * level, 15, 255).astype(np.uint8)
    return light


def _blurred(scene: Pixels, worst_px: float, rng: Generator) -> Pixels:
    """Soft focus, and more of it one way than the other where the hand shook."""
    across, down = worst_px * rng.uniform(0.4, 1, 2)
    return cv2.GaussianBlur(scene, (0, 0), sigmaX=across, sigmaY=down)


def _noisy(scene: Pixels, worst: float, rng: Generator) -> Pixels:
    tile = (rng.standard_normal((509, 509, 1)) + 0.4 * rng.standard_normal((509, 509, 3))) * worst * rng.uniform(0.5, 1)
    rows, columns = scene.shape[:2]
    noise = np.tile(tile.astype(np.int8), (rows // 509 + 1, columns // 509 + 1, 1))[:rows, :columns]
    return cv2.add(scene, noise, dtype=cv2.CV_8U)
