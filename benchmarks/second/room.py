"""The table and the light on it, worked out at the view's coarse grid of rays."""

from pathlib import Path

import cv2
import numpy as np

from . import grain
from .paper import Surface
from .thumb import Thumb
from .view import View

SHADOW_PX_PER_MM = 1.5
SHADOW_SPAN_MM = 640


class Room:
    def __init__(self, data: Path) -> None:
        self.tables = [((photo / 255) ** 2.2).astype(np.float32) for photo in _photos(data / "tables")]
        self.real_light = [_light_on(photo) for photo in _photos(data / "light")]

    def table(self, view: View, page_mm: complex, rng: np.random.Generator) -> np.ndarray:
        """The table's linear reflectance, 0 to 255."""
        photo = self.tables[rng.integers(len(self.tables))]
        px_per_mm = max(photo.shape) / rng.uniform(420, 600)
        return _spread(photo, view.table_mm, page_mm / 2, px_per_mm * grain.heading(rng)) * rng.uniform(130, 230)

    def light(
        self, view: View, page_mm: complex, surface: Surface, thumb: Thumb | None, night: bool, rng: np.random.Generator
    ) -> np.ndarray:
        """Linear RGB light at each ray, after the phone's white balance, with the lit part of the page at 1."""
        on_page = view.on_page(page_mm)
        towards = grain.heading(rng)
        direct = _lamp(view, page_mm, surface, on_page, towards, night, rng)
        real = self.real_light[rng.integers(len(self.real_light))]
        real = _spread(real, view.table_mm, page_mm / 2, len(real) / 330 * grain.heading(rng))
        if not night:
            lit = cv2.GaussianBlur(real, (0, 0), 12) ** rng.uniform(0.05, 0.25)
        elif rng.random() < 0.25:
            lit = np.maximum(real, 0.1)
        else:
            lit = 1 - _phone_shadow(view, page_mm, rng)
        lit *= 1 - 0.7 * _page_shadow(view, page_mm, surface, towards)
        if thumb:
            lit *= 1 - 0.75 * thumb.shadow(view.page_mm, towards)
        fill = rng.uniform(0.13, 0.45)
        lamp, ambient = _colours(night, rng)
        light = cv2.merge([direct * (lit * ((1 - fill) * a) + fill * b) for a, b in zip(lamp, ambient, strict=True)])
        light /= ((1 + view.off_axis) ** rng.uniform(0.1, 0.6))[..., None]
        return light / float(np.percentile(light[::4, ::4][on_page[::4, ::4]].max(axis=1), 95))


def _photos(folder: Path) -> list[np.ndarray]:
    photos = [cv2.imread(str(path), cv2.IMREAD_COLOR_RGB) for path in sorted(folder.glob("*.jpg"))]
    if not photos:
        raise FileNotFoundError(f"There are no .jpg photos in {folder}.")
    return photos


def _light_on(photo: np.ndarray) -> np.ndarray:
    """The light that fell on a real page: the middle of its photo, with the print closed over."""
    grey = cv2.resize(cv2.cvtColor(photo, cv2.COLOR_RGB2GRAY), (400, 400), interpolation=cv2.INTER_AREA)
    bare = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (19, 19)))
    linear = (cv2.GaussianBlur(cv2.medianBlur(bare, 15), (0, 0), 1.5)[50:350, 50:350] / np.float32(255)) ** 2.2
    return np.clip(linear / np.percentile(linear, 90), 0.02, 1).astype(np.float32)


def _spread(picture: np.ndarray, at_mm: np.ndarray, centre_mm: complex, px_per_mm: complex) -> np.ndarray:
    """Lays a picture on the table, scaled and turned by `px_per_mm` and mirrored beyond its edges."""
    shift = complex(picture.shape[1], picture.shape[0]) / 2 - centre_mm * px_per_mm
    matrix = np.array([[px_per_mm.real, -px_per_mm.imag, shift.real], [px_per_mm.imag, px_per_mm.real, shift.imag]])
    return cv2.remap(picture, cv2.transform(at_mm, matrix), None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)


def _lamp(
    view: View,
    page_mm: complex,
    surface: Surface,
    on_page: np.ndarray,
    towards: complex,
    night: bool,
    rng: np.random.Generator,
) -> np.ndarray:
    """Light from one source, which falls off with distance and with the paper's slope away from it."""
    above = rng.uniform(500, 1100) if night else rng.uniform(1200, 2500)
    lamp = page_mm / 2 + towards * above * rng.uniform(0.3, 1.1)
    x, y = cv2.split(view.table_mm)
    to_x, to_y = (lamp.real - x) / above, (lamp.imag - y) / above
    slope_x, slope_y = cv2.split(surface.sample(surface.slope, view.page_mm))
    facing = np.maximum(0.3, 1 - on_page * (slope_x * to_x + slope_y * to_y))
    distance_squared = 1 + to_x * to_x + to_y * to_y
    return facing / (distance_squared * np.sqrt(distance_squared))


def _colours(night: bool, rng: np.random.Generator) -> tuple[list[float], list[float]]:
    """The colours of direct light and of shade. White balance takes out only part of a lamp's warmth."""
    warmth = rng.uniform(0.25, 1) if night else rng.uniform(-0.2, 0.12)
    shade = warmth + rng.uniform(-0.3, 0.2)
    green = rng.uniform(0.97, 1.03)
    return [1, green * 0.72**warmth, 0.36**warmth], [1, green * 0.72**shade, 0.36**shade]


def _page_shadow(view: View, page_mm: complex, surface: Surface, towards: complex) -> np.ndarray:
    """The shadow that a lifted edge throws on the table."""
    lift = surface.sample(surface.height_mm, view.table_mm) + 0.7
    x, y = cv2.split(view.table_mm)
    shaded = np.clip(0.5 + _inside_mm(x + lift * towards.real, y + lift * towards.imag, page_mm) / lift, 0, 1)
    return shaded * np.clip(-_inside_mm(*cv2.split(view.page_mm), page_mm), 0, 1)


def _inside_mm(x: np.ndarray, y: np.ndarray, page_mm: complex) -> np.ndarray:
    return np.minimum(np.minimum(x, page_mm.real - x), np.minimum(y, page_mm.imag - y))


def _phone_shadow(view: View, page_mm: complex, rng: np.random.Generator) -> np.ndarray:
    """The phone, the fingers round it and the arm, between the lamp and the page."""
    side = int(SHADOW_SPAN_MM * SHADOW_PX_PER_MM)
    canvas = np.zeros((side, side), np.uint8)

    def limb(start: complex, end: complex, width_mm: float) -> None:
        ends = [
            (int(side / 2 + at.real * SHADOW_PX_PER_MM), int(side / 2 + at.imag * SHADOW_PX_PER_MM))
            for at in (start, end)
        ]
        cv2.line(canvas, *ends, 255, int(width_mm * SHADOW_PX_PER_MM), cv2.LINE_AA)

    for x in range(-27, 28, 3):
        limb(complex(x, -66), complex(x, 66), 20)
    hand = rng.choice((-1, 1))
    for finger in range(rng.integers(2, 5)):
        y = 58 - 21 * finger
        limb(complex(0, y + 12), complex(-hand * rng.uniform(38, 50), y), 16)
    limb(complex(hand * 46, 60), complex(hand * rng.uniform(42, 62), rng.uniform(-15, 10)), 20)
    limb(complex(hand * 22, 62), complex(hand * 38, 100), 76)
    limb(complex(hand * 38, 100), complex(hand * rng.uniform(60, 170), 330), 62)
    soft = cv2.GaussianBlur(canvas, (0, 0), rng.uniform(0.4, 2) * SHADOW_PX_PER_MM)
    arm = grain.heading(rng)
    centre = page_mm / 2 + arm * rng.uniform(30, 150) + grain.scatter(25, rng)
    return _spread(soft, view.page_mm, centre, SHADOW_PX_PER_MM / rng.uniform(1.1, 1.6) * 1j / arm) / np.float32(255)
