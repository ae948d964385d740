"""The type and the tints of a sheet, all from the one colour that its file gives each thing."""

from dataclasses import dataclass

from sheets.lettering import Font, Type
from sheets.palette import INK, SOFT_INK, Colour
from sheets.prose import Prose

LABEL = Type(11.5, Font.BOLD)
HINT = Prose(Type(8.6, colour=INK), 1.14)
STEP = Prose(Type(9.4, colour=INK), 1.22)
SMALL = Type(7.5, colour=SOFT_INK)
BRIGHTEST = 125
"""Of 255. A paler colour is darkened to this, so that words in it can be read."""


@dataclass(frozen=True)
class Hue:
    rgb: int

    @property
    def full(self) -> Colour:
        red, green, blue = self.rgb.to_bytes(3)
        dimming = min(1, BRIGHTEST / max(0.3 * red + 0.59 * green + 0.11 * blue, 1))
        return Colour(int.from_bytes(bytes(round(part * dimming) for part in (red, green, blue))), 0.7)

    @property
    def emblem(self) -> Colour:
        return self.full._replace(low_ink=0.36)

    @property
    def edge(self) -> Colour:
        """Of a box that people write in."""
        return self.full.tint(0.55)

    @property
    def faint(self) -> Colour:
        """For what is printed where people write."""
        return self.full.tint(0.66)._replace(low_ink=1)

    def wash(self, strength: float) -> Colour:
        return self.full.wash(strength)
