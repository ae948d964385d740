"""The game's colours, and each house's shield."""

from games.king_of_home.books import COINS, FORCES, INFLUENCE, PRESENCE
from games.king_of_home.houses import LETTERS, House
from sheets.canvas import Canvas, Layer
from sheets.geometry import Box
from sheets.palette import WHITE, Colour
from sheets.paths import line

ROYAL = Colour(0x4A2C5E, 0.7)
GOLD = Colour(0xB98A22, 0.7)
EARTH = Colour(0x6B5B3E, 0.8)
WATER = Colour(0x3E86A8, 0.5)
MEADOW = Colour(0xB9A95C)
FOREST = Colour(0x55784A, 0.4)
PARCHMENT = Colour(0xFAF4E4, 0)
HOUSE_COLOURS = tuple(Colour(rgb, 0.6) for rgb in (0xB23A3A, 0xB8730F, 0x35804D, 0x7550A5, 0x2A6AA8))
RESOURCE_COLOURS = {
    PRESENCE: Colour(0x1D6F79, 0.6),
    FORCES: Colour(0x9C3526, 0.6),
    INFLUENCE: Colour(0x6B3A8C, 0.6),
    COINS: Colour(0x96700F, 0.6),
}
SHIELD = "M10 6Q50 12 90 6V48Q90 80 50 98Q10 80 10 48Z"


def sign(name: str) -> str:
    return f"king_of_home/{name.lower()}"


ICON_COLOURS = {sign(resource): colour for resource, colour in RESOURCE_COLOURS.items()}


def draw_shield(house: House, canvas: Canvas, box: Box, is_pale: bool = False) -> None:
    """A pale one can be written on. It is the same in a low-ink print, which the reader cannot tell from any other."""
    colour, side = HOUSE_COLOURS[house], min(box.width, box.height)
    colour = colour.tint(0.32)._replace(low_ink=1) if is_pale else colour
    canvas.picture((Layer(SHIELD, WHITE if is_pale else colour.wash(1), colour, 3),), box)
    charge = Box.around((box.centre[0], box.centre[1] - side * 0.03), side * 0.58)
    canvas.icon(sign(LETTERS[house]), charge, colour if is_pale or canvas.low_ink else WHITE)


def draw_waves(canvas: Canvas, box: Box) -> None:
    crests = [box.at(step / 18, abs((step % 6) / 3 - 1) ** 0.5 * 0.6) for step in range(19)]
    canvas.draw(line(*crests), stroke=WATER.tint(0.6), weight=box.width / 36)
