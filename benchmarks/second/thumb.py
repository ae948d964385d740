"""A thumb that holds down one corner of the page."""

from dataclasses import dataclass

import cv2
import numpy as np

from . import grain

PX_PER_MM = 3
LENGTH_MM, BREADTH_MM, TIP_MM = 240, 110, 4
SKINS = ((236, 188, 165), (224, 168, 138), (198, 142, 106), (160, 108, 76), (112, 74, 54))


@dataclass(frozen=True)
class Thumb:
    sprite: np.ndarray
    """Linear RGB already multiplied by its alpha, and the alpha. The tip is at the left."""
    tip_mm: complex
    outward: complex

    @classmethod
    def choose(cls, page_mm: complex, margin_mm: float, rng: np.random.Generator) -> "Thumb":
        """It reaches past the margin to whatever is printed in the corner, and no further."""
        right, low = rng.integers(2, size=2)
        corner = complex(right * page_mm.real, low * page_mm.imag)
        diagonal = complex(2 * right - 1, 2 * low - 1) / np.sqrt(2)
        outward = complex(diagonal * np.exp(1j * rng.uniform(-0.22, 0.22)))
        tip = corner - outward * complex(margin_mm + rng.uniform(9, 21), rng.uniform(-3, 3))
        return cls(_paint(rng), tip, outward)

    def to_px(self, page_mm: np.ndarray) -> np.ndarray:
        turn = PX_PER_MM / self.outward
        shift = PX_PER_MM * complex(TIP_MM, BREADTH_MM / 2) - self.tip_mm * turn
        return cv2.transform(
            page_mm, np.array([[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag]])
        )

    def shadow(self, page_mm: np.ndarray, towards_lamp: complex) -> np.ndarray:
        alpha = self.sprite[..., 3] / np.float32(255)
        own = cv2.remap(alpha, self.to_px(page_mm), None, cv2.INTER_LINEAR)
        shifted = page_mm + np.float32([5 * towards_lamp.real, 5 * towards_lamp.imag])
        return cv2.remap(cv2.blur(alpha, (13, 13)), self.to_px(shifted), None, cv2.INTER_LINEAR) * (1 - own)


def _paint(rng: np.random.Generator) -> np.ndarray:
    along = (np.arange(LENGTH_MM * PX_PER_MM, dtype=np.float32) / PX_PER_MM - TIP_MM)[None]
    across = (np.arange(BREADTH_MM * PX_PER_MM, dtype=np.float32) / PX_PER_MM - BREADTH_MM / 2)[:, None]
    half = rng.uniform(9, 11.5)
    outline = np.interp(along, (0, 14, 31, 45, 60, 85, 115, 160, 240), (0.9, 1, 1.1, 1, 1.25, 2.5, 3.3, 2.7, 3))
    radius = half * cv2.blur(outline, (31, 1)) * np.sqrt(np.clip(1 - (1 - np.clip(along / 12, 0, 1)) ** 2, 1e-4, 1))
    across = across - rng.choice((-1, 1)) * np.maximum(0, radius - 1.1 * half) * 0.6
    radius, across = radius.astype(np.float32), across.astype(np.float32)
    alpha = np.clip((radius - np.abs(across)) * PX_PER_MM, 0, 1) * (along > 0)
    side = np.clip(across / radius, -1, 1)
    shade = (0.4 + 0.6 * np.sqrt(1 - side**2) + rng.uniform(-0.2, 0.2) * side) * np.clip(0.7 + along / 20, 0, 1)
    shade *= (
        1 + 0.025 * grain.cut(grain.tile(0.7), alpha.shape, rng) + 0.02 * grain.cut(grain.tile(4.0), alpha.shape, rng)
    )
    for knuckle in rng.uniform(26, 38, 5):
        wrinkle = along - knuckle + (knuckle - 32) * 0.4 * side**2
        shade *= 1 - 0.16 * (1 - side**2) / (1 + (wrinkle / 0.4) ** 2)
    nail_edge = np.abs((along - 9.5) / 7.5) ** 3 + np.abs(across / (0.62 * half)) ** 3
    nail = np.clip((1 - nail_edge) * 6, 0, 1)
    shade *= 1 - 0.25 / (1 + ((nail_edge - 1.05) / 0.12) ** 2)
    gloss = nail * (0.12 / (1 + ((across - 1.5) / 1.2) ** 2) + 0.2 * (along < 3.5 + 0.04 * across**2))
    skin = (np.array(SKINS[rng.integers(len(SKINS))]) / 255) ** 2.2
    planes = [
        (shade * (tone + nail * 0.45 * (pink - tone)) + gloss) * alpha
        for tone, pink in zip(skin.tolist(), (0.8, 0.45, 0.42), strict=True)
    ]
    return cv2.convertScaleAbs(cv2.merge([plane.astype(np.float32) for plane in (*planes, alpha)]), alpha=255)
