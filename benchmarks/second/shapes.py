"""How one person goes about each shape, in a box that runs from -1 to 1 each way."""

from dataclasses import dataclass

import numpy as np

from .grain import scatter
from .marks import stretch
from .motor import Aim


@dataclass(frozen=True)
class Habits:
    left_handed: bool
    loop_start: float
    loop_turns: float
    oval: complex
    lifts_at_corners: bool
    corner_miss: float
    scribble_gap_mm: float

    @classmethod
    def choose(cls, marks_off_mm: float, nib_mm: float, rng: np.random.Generator) -> "Habits":
        return cls(
            left_handed=rng.random() < 0.12,
            loop_start=rng.uniform(-2.4, -0.7),
            loop_turns=rng.uniform(0.97, 1.14),
            oval=complex(rng.uniform(0.01, 0.1) * np.exp(1j * rng.normal(-2.2, 0.8))),
            lifts_at_corners=rng.random() < 0.35,
            corner_miss=marks_off_mm * rng.uniform(0.1, 0.19),
            scribble_gap_mm=nib_mm * rng.uniform(0.7, 1.25),
        )


def shape(kind: str, size_mm: complex, habits: Habits, rng: np.random.Generator) -> list[Aim]:
    """The strokes of a mark, in millimetres from its centre."""
    match kind:
        case "circle":
            aims = [_ring(habits, rng)]
        case "loop":
            aims = [_lasso(size_mm, habits, rng)]
        case "dot":
            aims = [_spiral(size_mm.real, rng)]
        case "scribble":
            aims = _scribble(size_mm, habits.scribble_gap_mm, rng)
        case "doodle":
            aims = _doodle(rng)
        case _:
            aims = [Aim(_missed(corners, habits, rng)) for corners in _corners(kind, habits)]
    return [Aim(stretch(aim.points, size_mm / 2), aim.flowing, aim.force) for aim in aims]


def _corners(kind: str, habits: Habits) -> list[list[complex]]:
    rising, falling = [1 - 1j, -1 + 1j], [-1 - 1j, 1 + 1j]
    match kind:
        case "cross":
            return [rising, falling] if habits.left_handed else [falling, rising]
        case "slash":
            return [falling if habits.left_handed else rising]
        case "check":
            return [[-0.9 + 0.1j, -0.35 + 0.9j, 1 - 1j]]
        case "square" if habits.lifts_at_corners:
            return [[-1 - 1j, -1 + 1j], [-1 - 1j, 1 - 1j, 1 + 1j], [-1 + 1j, 1 + 1j]]
        case "square":
            return [[-1 - 1j, -1 + 1j, 1 + 1j, 1 - 1j, -1 - 1j]]
        case "triangle" if habits.lifts_at_corners:
            return [[-1j, -1 + 1j], [-1j, 1 + 1j, -1 + 1j]]
        case "triangle":
            return [[-1 + 1j, -1j, 1 + 1j, -1 + 1j]]
        case "star":
            return [[0.1j + 1.07 * np.exp(1j * np.radians(126 + 144 * tip)) for tip in range(6)]]
    raise ValueError(f"A mark cannot be of kind {kind!r}.")


def _missed(corners: list[complex], habits: Habits, rng: np.random.Generator) -> np.ndarray:
    return np.array([corner + scatter(habits.corner_miss, rng) for corner in corners])


def _ring(habits: Habits, rng: np.random.Generator) -> Aim:
    """It may stop short or run on, and it spirals a little, so its ends seldom meet."""
    along = np.linspace(0, 1, 28)
    sweep = 2 * np.pi * (habits.loop_turns + rng.normal(0, 0.045)) * (1 if habits.left_handed else -1)
    ring = np.exp(1j * (habits.loop_start + rng.normal(0, 0.25) + sweep * along))
    ring += (habits.oval + scatter(0.03, rng)) * ring.conj()
    return Aim(0.97 * ring * (1 + rng.normal(-0.04, 0.08) * (along - 0.5)), flowing=True)


def _lasso(size_mm: complex, habits: Habits, rng: np.random.Generator) -> Aim:
    """Straighter along its sides than an ellipse, so that it takes in the boxes at its ends."""
    angle = habits.loop_start - np.linspace(0, 2 * np.pi * rng.uniform(1.0, 1.08), 70)
    power = size_mm.imag / size_mm.real + 0.2
    return Aim(np.cos(angle) + 1j * np.sign(np.sin(angle)) * np.abs(np.sin(angle)) ** power, flowing=True)


def _spiral(across_mm: float, rng: np.random.Generator) -> Aim:
    turns = 1.5 + across_mm * rng.uniform(1.2, 1.8)
    along = np.linspace(0, 1, int(12 * turns))
    return Aim(0.85 * (1 - along) * np.exp(2j * np.pi * (turns * along + rng.random())), flowing=True, force=1.25)


def _scribble(size_mm: complex, gap_mm: float, rng: np.random.Generator) -> list[Aim]:
    """To and fro, then over it again at another slant, until little paper shows."""
    aims = []
    for slant in (rng.uniform(0.15, 0.4), -rng.uniform(0.15, 0.4), rng.uniform(-0.1, 0.1)):
        count = int(size_mm.real / gap_mm) + 2
        across = np.linspace(-1, 1, count) + rng.normal(0, 1 / count, count)
        side = (-1) ** np.arange(count) * (1 - 0.45 * np.abs(across) ** 4) * rng.uniform(0.75, 1.15, count)
        aims.append(Aim(across + slant * side * size_mm.imag / size_mm.real + 1j * side, force=1.35))
    return aims


def _doodle(rng: np.random.Generator) -> list[Aim]:
    along = np.linspace(0, 1, 120)
    circle = np.exp(2j * np.pi * along)
    flower = circle * np.abs(np.cos(np.pi * rng.integers(4, 8) * along))
    coil = 1.6 * along - 0.8 + stretch(circle ** rng.integers(4, 7), 0.2 + 0.8j)
    face = [circle, 0.55 * circle[10:50], 0.06 * circle[::10] - 0.35 - 0.3j, 0.06 * circle[::10] + 0.35 - 0.3j]
    boat = [np.array([0.4j, -1j, 0.7 + 0.2j, 0.2j]), np.array([-1 + 0.4j, 1 + 0.4j, 0.6 + 1j, -0.6 + 1j, -1 + 0.4j])]
    doodles = ([flower], [coil], [along * circle**3], face, boat)
    return [Aim(points, flowing=len(points) > 5) for points in doodles[rng.integers(len(doodles))]]
