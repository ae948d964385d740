"""The hand as a mass on a spring that chases the point its owner has in mind.

Rounded corners, overshoot and the slowing at a stroke's ends all come from the chase; none is drawn in.
"""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise

import numpy as np

from .grain import heading, scatter, wander

TICKS_PER_S = 200
FLICK_TICKS = 9


@dataclass(frozen=True)
class Aim:
    """One stroke as it is meant: straight from corner to corner, or flowing through all its points."""

    points: np.ndarray
    flowing: bool = False
    force: float = 1.0
    recorded: bool = False
    """The points came from a real hand, so they have its overshoots and hooks already."""


@dataclass(frozen=True)
class Trace:
    """Where the nib was at each tick, and how hard it pressed (1 is usual)."""

    points: np.ndarray
    pressure: np.ndarray


@dataclass(frozen=True)
class Hand:
    spring_hz: float
    damping: float
    pace: float
    drift_mm: float
    tremor_mm: float
    bow: float
    hook_mm: complex
    hook_share: float

    @classmethod
    def choose(cls, marks_off_mm: float, rng: np.random.Generator) -> "Hand":
        return cls(
            spring_hz=rng.uniform(9, 15),
            damping=rng.uniform(0.4, 0.8),
            pace=rng.uniform(0.8, 1.35),
            drift_mm=marks_off_mm * rng.uniform(0.22, 0.42),
            tremor_mm=rng.uniform(0.01, 0.04),
            bow=marks_off_mm * rng.uniform(0.04, 0.09),
            hook_mm=rng.uniform(0.4, 1.1) * heading(rng),
            hook_share=rng.uniform(0.05, 0.5),
        )

    def draw(self, aim: Aim, rng: np.random.Generator) -> Trace:
        if aim.recorded:
            path = self._flow(aim.points)
        else:
            path = self._chase(self._flow(aim.points) if aim.flowing else self._reach(aim.points, rng), rng)
        count = len(path)
        path += self.tremor_mm * heading(rng) * wander(count, 6, rng)
        ticks = np.arange(count)
        contact = np.minimum(1, np.minimum(0.6 + ticks / 10, 0.4 + (count - 1 - ticks) / FLICK_TICKS))
        return Trace(path, aim.force * contact * np.exp(0.14 * wander(count, 30, rng)))

    def _chase(self, target: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        # A small stroke is made with the fingers alone, which stray less than the wrist.
        reach = min(1.3, 0.15 + np.abs(target - target[0]).max() / 7)
        flick = reach * (self.hook_mm + scatter(0.25, rng)) if rng.random() < self.hook_share else 0
        target = np.concatenate([target, target[-1] + flick * np.linspace(0, 1.6, FLICK_TICKS) ** 2])
        count = len(target)
        chased = target[0] + np.convolve(target - target[0], self._response)[:count]
        return chased + reach * self.drift_mm * (wander(count, 28, rng) + 1j * wander(count, 28, rng))

    @cached_property
    def _response(self) -> np.ndarray:
        phase = 2 * np.pi * self.spring_hz * np.arange(1, 40) / TICKS_PER_S
        response = np.exp(-self.damping * phase) * np.sin(np.sqrt(1 - self.damping**2) * phase)
        return response / response.sum()

    def _reach(self, corners: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        """Each leg is a least-jerk movement, bowed as the wrist pivots. A long one takes little more time."""
        legs = [corners[:1]]
        for start, end in pairwise(corners):
            ticks = int(13 * (abs(end - start) + 0.3) ** 0.42 / self.pace) + 2
            done, bulge = _least_jerk(ticks)
            legs.append(start + (end - start) * (done + 1j * rng.normal(0, self.bow) * bulge))
        return np.concatenate(legs)

    def _flow(self, points: np.ndarray) -> np.ndarray:
        """Slower where the path bends, as real handwriting is."""
        steps = np.diff(points)
        bends = np.abs(np.angle(steps[1:] * steps[:-1].conj()))
        cost = 3 * np.abs(steps) + 5 * np.append(bends, 0) + 1e-6
        arrival = np.append(0, np.cumsum(cost)) / self.pace
        return np.interp(np.linspace(0, arrival[-1], int(arrival[-1]) + 6), arrival, points)


@cache
def _least_jerk(ticks: int) -> tuple[np.ndarray, np.ndarray]:
    """How much of a leg is done at each tick, and how much of its bow shows there."""
    time = np.arange(1, ticks + 1) / ticks
    done = time**3 * (10 - 15 * time + 6 * time**2)
    return done, 4 * done * (1 - done)
