"""The colours and types of everything printed for Rolling Seas.

Whatever lies under a player's pen is at most 35% grey, so that pencil stands out on it even from a mono printer.
"""

from games.rolling_seas.edition import Good, Kind
from sheets.lettering import Font, Type
from sheets.palette import GREEN, INK, RED, SOFT_INK, Colour

SEA = Colour(0xEAF5F7, 0)
SHALLOWS = (Colour(0xE0F0F3, 0), Colour(0xD2EAEF, 0))
RIPPLE = Colour(0xAFD4DE, 0)
GRATICULE = Colour(0x9DB9C6, 0.7)
SAND = Colour(0xF6E9C4, 0)
LAND = Colour(0xE9D6A0, 0.12)
COAST = Colour(0x9A8253, 0.9)
SKETCH = Colour(0xAD9763, 0.6)
LEAF = Colour(0xBCCB92, 0)
PARCHMENT = Colour(0xFAF3E0, 0)
TEAL = Colour(0x1F6F86, 0.85)
EMBLEM = Colour(0x1F6F86, 0.3)
"""For large, solid icons."""

BLUE_BOX = Colour(0xB4D8F4, 0.35)
YELLOW_BOX = Colour(0xFFF0A0, 0.4)
AMBER = Colour(0xA87708, 0.9)

GOODS = {
    Good.STORY: Colour(0x7A4A8C, 0.85),
    Good.PROVISIONS: GREEN,
    Good.GOLD: AMBER,
    Good.WIND: TEAL,
}
ICONS = {good.value: colour for good, colour in GOODS.items()} | {"renown": RED}
TONES = {
    Kind.MONSTER: Colour(0x1F6B4F),
    Kind.PERIL: Colour(0x5A3F8C),
    Kind.CURRENT: Colour(0x1B5A9E),
    Kind.ROCKS: Colour(0x6B5138),
    Kind.AMBUSH: Colour(0x982C1E),
}
"""Those of the cards on the TV."""

HEADING = Type(8, Font.TITLE, INK)
HINT = Type(5.8, colour=SOFT_INK)
NUMERAL = Type(7, colour=Colour(0x687D8B, 0.9))
"""In a box that gets marked."""
