"""Towers, houses, trees and the like, of which pictures are put together. A thing stands on its `y`, centred on `x`."""

from typing import TypeAlias

from sheets.canvas import Layer
from sheets.geometry import Point
from sheets.king_arthur import colours as c
from sheets.palette import Colour

Picture: TypeAlias = tuple[Layer, ...]
PEN = 1.0


def shape(outline: str, fill: Colour) -> Picture:
    return (Layer(outline, fill, c.SEPIA, PEN),)


def patch(outline: str, fill: Colour) -> Picture:
    return (Layer(outline, fill),)


def strokes(outline: str, colour: Colour = c.SEPIA, weight: float = PEN * 0.7) -> Picture:
    return (Layer(outline, None, colour, weight),)


def corners(*points: Point) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z"


def oval(x: float, y: float, across: float, down: float) -> str:
    arc = f"a{across:.1f} {down:.1f} 0 1 0"
    return f"M{x - across:.1f} {y:.1f}{arc} {2 * across:.1f} 0{arc} {-2 * across:.1f} 0Z"


def block(x: float, y: float, width: float, height: float) -> str:
    return f"M{x - width / 2:.1f} {y:.1f}v{-height:.1f}h{width:.1f}v{height:.1f}Z"


def arch(x: float, y: float, width: float, height: float) -> str:
    half = width / 2
    return f"M{x - half:.1f} {y:.1f}v{half - height:.1f}a{half:.1f} {half:.1f} 0 0 1 {width:.1f} 0V{y:.1f}Z"


def peak(x: float, y: float, width: float, height: float) -> str:
    return corners((x - width / 2, y), (x, y - height), (x + width / 2, y))


def dome(x: float, y: float, width: float, height: float) -> str:
    left, right, top = x - width / 2, x + width / 2, y - height * 4 / 3
    return (
        f"M{left:.1f} {y:.1f}C{left + width / 6:.1f} {top:.1f} {right - width / 6:.1f} {top:.1f} {right:.1f} {y:.1f}Z"
    )


def turf(fill: Colour = c.GRASS) -> Picture:
    return patch(oval(50, 71, 43, 10), fill)


def opening(x: float, y: float, width: float = 3, height: float = 6, fill: Colour = c.SHADOW) -> Picture:
    return patch(arch(x, y, width, height), fill)


def flag(x: float, y: float, fill: Colour = c.BRICK, height: float = 9) -> Picture:
    return strokes(f"M{x} {y}v{-height}") + shape(f"M{x} {y - height}q4 -1 9 2.5q-5 0 -9 2.5Z", fill)


def wall(x: float, y: float, width: float, height: float, fill: Colour) -> Picture:
    """With battlements, and a few stones picked out."""
    teeth = max(round(width / 6), 2)
    step = width / (2 * teeth + 1)
    top = f"h{step:.2f}v3h{step:.2f}v-3" * teeth
    joints = "".join(
        f"M{x + width * across:.1f} {y - height * up:.1f}h3" for across, up in ((-0.36, 0.2), (0.14, 0.42), (-0.3, 0.7))
    )
    return shape(f"M{x - width / 2:.1f} {y}v{-height}{top}h{step:.2f}V{y}Z", fill) + strokes(joints, weight=0.45)


def tower(x: float, y: float, width: float, height: float, fill: Colour, roof: Colour | None = None) -> Picture:
    window = opening(x, y - height * 0.62)
    if roof is None:
        return wall(x, y, width, height, fill) + window
    return shape(block(x, y, width, height), fill) + shape(peak(x, y - height, width + 5, width * 1.15), roof) + window


def house(x: float, y: float, width: float, height: float, roof: Colour = c.THATCH) -> Picture:
    eaves, half = y - height, width / 2
    ridge = eaves - width * 0.42
    return (
        shape(block(x, y, width, height), c.PLASTER)
        + strokes(f"M{x} {y}V{eaves}M{x - half} {eaves + height * 0.25:.1f}h{width}", c.TIMBER)
        + shape(
            corners((x - half - 2, eaves), (x - half + 4, ridge), (x + half - 4, ridge), (x + half + 2, eaves)), roof
        )
        + opening(x - half / 2, y, 4.5, min(height * 0.62, 9), c.TIMBER)
        + shape(block(x + half / 2, y - height * 0.28, 4, 3.6), c.GOLD)
    )


def tent(x: float, y: float, width: float, fill: Colour) -> Picture:
    eaves, height = y - width * 0.55, width * 0.55
    stripes = "".join(block(x + width * across, y, width / 7, height) for across in (-0.29, 0.29))
    return (
        flag(x, eaves - width * 0.45, fill, 7)
        + shape(block(x, y, width, height), c.PLASTER)
        + shape(stripes, fill)
        + shape(peak(x, eaves, width + 4, width * 0.5), fill)
        + patch(peak(x, y, width * 0.32, height * 0.9), c.SHADOW)
    )


def pine(x: float, y: float, height: float) -> Picture:
    tiers = (
        peak(x, y - height * up, height * wide, height * 0.45) for up, wide in ((0.12, 0.6), (0.35, 0.48), (0.56, 0.34))
    )
    return shape(block(x, y, height * 0.1, height * 0.2), c.TIMBER) + sum((shape(tier, c.NEEDLE) for tier in tiers), ())


def oak(x: float, y: float, height: float) -> Picture:
    puffs = ((-0.2, 0.47, 0.2), (0.2, 0.47, 0.2), (0, 0.72, 0.26), (0, 0.5, 0.2))
    crown = "".join(oval(x + across * height, y - up * height, r * height, r * height) for across, up, r in puffs)
    trunk = shape(block(x, y, height * 0.12, height * 0.4), c.TIMBER)
    light = patch(oval(x - height * 0.07, y - height * 0.78, height * 0.12, height * 0.09), c.GRASS)
    return trunk + strokes(crown, weight=2 * PEN) + patch(crown, c.LEAF) + light


def palm(x: float, y: float, height: float) -> Picture:
    top, reach = y - height, height * 0.42
    fronds = "".join(
        f"M{x + 2} {top}q{way * reach * 0.6:.1f} {-reach * 0.6:.1f} {way * reach:.1f} {droop * reach:.1f}"
        f"q{-way * reach * 0.5:.1f} {-reach * 0.3:.1f} {-way * reach:.1f} {-droop * reach:.1f}Z"
        for way, droop in ((-1, 0.5), (1, 0.5), (-0.9, -0.2), (0.9, -0.2))
    )
    return shape(
        f"M{x - 2} {y}Q{x - 2} {y - height / 2} {x + 2} {top}Q{x + 1} {y - height / 2} {x + 2} {y}Z", c.TIMBER
    ) + shape(fronds, c.LEAF)


def rock(x: float, y: float, width: float, height: float, fill: Colour = c.STONE) -> Picture:
    def at(*shares: Point) -> str:
        return corners(*((x + across * width, y - up * height) for across, up in shares))

    outline = at((-0.5, 0), (-0.44, 0.62), (-0.22, 0.98), (0.2, 1), (0.42, 0.7), (0.5, 0))
    return (
        patch(outline, fill)
        + patch(at((0.2, 1), (0.42, 0.7), (0.5, 0), (0.24, 0)), c.SLATE)
        + strokes(outline, weight=PEN)
    )


def mountain(x: float, y: float, width: float, height: float) -> Picture:
    def at(*shares: Point) -> str:
        return corners(*((x + across * width, y - down * height) for across, down in shares))

    outline = peak(x, y, width, height)
    shade = at((0, 1), (0.5, 0), (0.1, 0), (0.02, 0.45))
    snow = at((0, 1), (0.16, 0.68), (0.06, 0.74), (0, 0.62), (-0.07, 0.74), (-0.16, 0.68))
    return patch(outline, c.STONE) + patch(shade, c.SLATE) + patch(snow, c.PLASTER) + strokes(outline, weight=PEN)


def ripples(*places: Point) -> Picture:
    return strokes("".join(f"M{x} {y}q2 -2 4 0q2 -2 4 0" for x, y in places), c.DEEP_WATER)


def ship(x: float, y: float, length: float) -> Picture:
    half, mast = length / 2, length * 0.95
    spar, drop, deck = length * 0.6, mast * 0.55, length * 0.32
    sail = f"M{x - spar / 2} {y - mast * 0.9}h{spar}q4 {drop / 2} 0 {drop}h{-spar}q4 {-drop / 2} 0 {-drop}Z"
    keel = f"Q{x + half * 0.8} {y} {x + half / 2} {y}h{-half}Q{x - half * 0.8} {y} {x - half} {y - deck}"
    hull = f"M{x - half} {y - deck}q{half} {length * 0.2} {length} 0{keel}Z"
    cross = strokes(
        f"M{x + 2} {y - mast * 0.8}v{mast * 0.35}M{x + 2 - half * 0.35} {y - mast * 0.65}h{half * 0.7}", c.BRICK, 2
    )
    return flag(x, y - 4, c.BRICK, mast + 1) + shape(sail, c.PLASTER) + cross + shape(hull, c.TIMBER)
