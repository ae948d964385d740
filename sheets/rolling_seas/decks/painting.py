"""How a card's picture is painted: a sky, three ranks of waves, and things that stand among them."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeAlias

from sheets.canvas import Canvas
from sheets.geometry import Box
from sheets.palette import WHITE, Colour
from sheets.paths import Path, circle, from_svg, line, polygon, rectangle

STAGE = Box(0, 0, 100, 46)
"""Pictures are composed in these units."""
WAVES = ((28, 5, 0.5), (34, 8, 1.1), (40.5, 12, 1.7))
"""From the horizon forwards: the level, length and height of each rank."""
SKY_BANDS = 8
IN_LOW_INK = 0.4

Prop: TypeAlias = Callable[[Canvas], object]


class Weather(NamedTuple):
    zenith: int
    horizon: int
    sea: int
    orb: int | None = None
    """The sun or the moon."""
    swell: float = 1


@dataclass(frozen=True)
class Painting:
    weather: Weather
    far: tuple[Prop, ...] = ()
    """Behind the horizon."""
    middle: tuple[Prop, ...] = ()
    near: tuple[Prop, ...] = ()
    """Behind only the last rank of waves."""
    front: tuple[Prop, ...] = ()
    orb_at: tuple[float, float] = (20, 14)

    def draw(self, canvas: Canvas, box: Box) -> None:
        """It covers the box, and is cut to it."""
        scale = max(box.width / STAGE.width, box.height / STAGE.height)
        with canvas.clipped(rectangle(box)), canvas.moved(STAGE.centre, box.centre, scale):
            self._sky(canvas)
            for rank, props in enumerate((self.far, self.middle, self.near, self.front)):
                for prop in props:
                    prop(canvas)
                if rank < len(WAVES):
                    self._waves(canvas, rank)

    def _sky(self, canvas: Canvas) -> None:
        zenith, horizon, _, orb, _ = self.weather
        for band in range(SKY_BANDS):
            colour = Colour(mixed(zenith, horizon, band / (SKY_BANDS - 1)), 0)
            canvas.draw(rectangle(Box(-1, band * WAVES[0][0] / SKY_BANDS - 1, 102, 10)), colour)
        if orb:
            canvas.draw(circle(self.orb_at, 8.5), Colour(mixed(mixed(zenith, horizon, 0.5), orb, 0.35), 0))
            canvas.draw(circle(self.orb_at, 6), Colour(orb, 0.5))

    def _waves(self, canvas: Canvas, rank: int) -> None:
        level, length, height = WAVES[rank]
        water = mixed(self.weather.sea, self.weather.horizon, (0.42, 0.2, 0)[rank])
        foam = Colour(water, 0.8) if canvas.low_ink else Colour(mixed(water, WHITE.rgb, 0.55))
        canvas.draw(
            crests(Box(-rank * 3 - 2, level, 115, 20), length, height * self.weather.swell), Colour(water, 0), foam, 0.4
        )


def mixed(one: int, other: int, share: float) -> int:
    parts = zip(one.to_bytes(3), other.to_bytes(3), strict=True)
    return int.from_bytes(bytes(round(mine + (theirs - mine) * share) for mine, theirs in parts))


def crests(box: Box, length: float, height: float) -> Path:
    """The box, with waves along its top."""
    wave = f"q{length * 0.55:.2f} {2 * height:.2f} {length} 0"
    return from_svg(f"M{box.x} {box.y - height}{wave * math.ceil(box.width / length)}V{box.bottom}H{box.x}Z")


def figure(icon: str, x: float, y: float, size: float, colour: int, tilt: float = 0) -> Prop:
    """An icon, by its middle."""

    def draw(canvas: Canvas) -> None:
        with canvas.moved((x, y), (x, y), degrees=tilt):
            canvas.icon(icon, Box.around((x, y), size), Colour(colour, IN_LOW_INK))

    return draw


def crag(x: float, foot: float, width: float, height: float, colour: int = 0x5A4634) -> Prop:
    """A rock, lit from the left."""
    box = Box(x - width / 2, foot - height, width, height)
    outline = ((0, 1), (0.12, 0.55), (0.27, 0.45), (0.42, 0), (0.58, 0.08), (0.7, 0.42), (0.84, 0.5), (1, 1))
    lit = (*outline[:4], (0.46, 0.4), (0.34, 0.66), (0.38, 1))

    def draw(canvas: Canvas) -> None:
        for points, shade in ((outline, colour), (lit, mixed(colour, 0xF3D9A8, 0.35))):
            canvas.draw(polygon(*(box.at(*point) for point in points)), Colour(shade, IN_LOW_INK))

    return draw


def cloud(x: float, y: float, width: float, colour: int = 0xFFFFFF) -> Prop:
    puffs = ((-0.36, 0.03, 0.13), (-0.17, -0.05, 0.19), (0.06, -0.1, 0.23), (0.25, -0.01, 0.16), (0.39, 0.05, 0.11))
    path = "".join(circle((x + across * width, y + down * width), size * width) for across, down, size in puffs)
    return partial(Canvas.draw, path=path, fill=Colour(colour, IN_LOW_INK / 2))


def gulls(x: float, y: float, colour: int = 0x28445A) -> Prop:
    flock = ((0, 0, 1), (7, -3, 0.8), (11, 2, 0.65))
    path = "".join(
        f"M{x + across} {y + down}q{1.3 * s} {-1.6 * s} {2.6 * s} {0.3 * s}q{1.3 * s} {-1.9 * s} {2.6 * s} {-0.3 * s}"
        for across, down, s in flock
    )
    return partial(Canvas.draw, path=from_svg(path), stroke=Colour(colour), weight=0.45)


def eddy(x: float, y: float, radius: float, colour: int) -> Prop:
    """A spiral, seen from low over the water."""
    turns = [(step / 80, step * math.tau / 20) for step in range(81)]
    points = [(x + radius * out * math.cos(angle), y + 0.3 * radius * out * math.sin(angle)) for out, angle in turns]

    def draw(canvas: Canvas) -> None:
        canvas.draw(polygon(*points[-21:]), Colour(colour, IN_LOW_INK))
        canvas.draw(line(*points), stroke=Colour(0xE4F3F7), weight=0.7)

    return draw


def stream(y: float, colour: int = 0xE4F3F7) -> Prop:
    """Lines of running water, or of wind."""
    strokes = (f"M{x} {y + down}q5 -1.6 10 0t10 0" for x, down in ((3, 0), (30, 2.4), (54, -0.6), (76, 2), (10, 4.6)))
    return partial(Canvas.draw, path=from_svg("".join(strokes)), stroke=Colour(colour), weight=0.6)
