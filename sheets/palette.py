"""Colours, each with what becomes of it when ink is to be saved."""

from typing import NamedTuple


class Colour(NamedTuple):
    rgb: int
    low_ink: float = 1
    """The share of its strength that it keeps in a low-ink print."""

    def tint(self, strength: float) -> "Colour":
        """Mixed with white: 1 is the colour itself, 0 the bare paper."""
        red, green, blue = (round(255 - (255 - part) * strength) for part in self.rgb.to_bytes(3))
        return self._replace(rgb=red << 16 | green << 8 | blue)

    def wash(self, strength: float) -> "Colour":
        """A tint that only decorates, and so is left out of a low-ink print."""
        return self.tint(strength)._replace(low_ink=0)

    def printed(self, low_ink: bool) -> tuple[float, ...]:
        """Red, green and blue, from 0 to 1."""
        return tuple(part / 255 for part in self.tint(self.low_ink if low_ink else 1).rgb.to_bytes(3))


BLACK = Colour(0x000000)
WHITE = Colour(0xFFFFFF)
INK = Colour(0x1F3A4D, 0.85)
SOFT_INK = Colour(0x5B7282, 0.9)
RULE = Colour(0x93A6B2, 0.8)
"""The outline of a box that people write in."""
PEN = Colour(0x23307F)
"""Handwriting, in legends and examples."""
RED = Colour(0xB0402F, 0.85)
GREEN = Colour(0x3E7B4F, 0.85)
