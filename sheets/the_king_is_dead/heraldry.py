"""The game's colours, and its pieces. Each faction has a shape, a charge and a depth of colour of its own.

The chronicle has these on it, so once that is released a change here is a new layout version.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from games.the_king_is_dead.britain import UNSTABLE, Disc, Faction, Region
from sheets.booklet import Drawing
from sheets.canvas import Canvas, Layer
from sheets.geometry import Box
from sheets.palette import WHITE, Colour
from sheets.paths import circle

ROYAL = Colour(0x4A2545, 0.85)
SEPIA = Colour(0x3B2C1E, 0.8)
GOLD = Colour(0xB98A2C, 0.6)
VELLUM = Colour(0xF8EFD6, 0)
SEA = Colour(0x6FA3AC, 0.6)
FRANCE = Colour(0xB9B4AC, 0)
LANDS = {
    Region.MORAY: Colour(0xAFC6E6, 0),
    Region.STRATHCLYDE: Colour(0xD3DFB0, 0),
    Region.LANCASTER: Colour(0xF3D9B8, 0),
    Region.NORTHUMBRIA: Colour(0xD2C2DC, 0),
    Region.GWYNEDD: Colour(0xEBB0A2, 0),
    Region.WARWICK: Colour(0xB9D6B0, 0),
    Region.ESSEX: Colour(0xF7E49C, 0),
    Region.DEVON: Colour(0xDDD0BA, 0),
}
CROWN = "card_icons/crown"
NEGOTIATION = "negotiation"


def own(icon: str) -> str:
    return f"the_king_is_dead/{icon}"


@dataclass(frozen=True)
class Arms:
    colour: Colour
    dark: Colour
    """For its edge, and for lettering."""
    metal: Colour
    """Of the charge."""
    charge: str = ""
    """An icon. With none, it bears the saltire."""
    shape: str = ""
    """A follower's outline, as a `Layer` has it."""


SALTIRE = "M8 18L18 8L50 40L82 8L92 18L60 50L92 82L82 92L50 60L18 92L8 82L40 50Z"
CHARGE_SHARE = 0.6
ARMS: Mapping[Disc, Arms] = {
    Faction.SCOTTISH: Arms(
        Colour(0x1F4788, 0.12),
        Colour(0x16335F, 0.7),
        WHITE,
        shape="M18 9H82Q91 9 91 18V82Q91 91 82 91H18Q9 91 9 82V18Q9 9 18 9Z",
    ),
    Faction.WELSH: Arms(
        Colour(0xD4503A, 0.1),
        Colour(0x8A2415, 0.7),
        WHITE,
        "card_icons/dragon",
        "M50 1Q82 18 99 50Q82 82 50 99Q18 82 1 50Q18 18 50 1Z",
    ),
    Faction.ENGLISH: Arms(
        Colour(0xF6CF4E, 0.15),
        Colour(0x6B4A08, 0.7),
        Colour(0x4A3205),
        own("lion"),
        "M9 8H91V52Q91 84 50 98Q9 84 9 52Z",
    ),
    UNSTABLE: Arms(Colour(0x26221F, 0.35), Colour(0x111111, 0.7), WHITE, own("fleur-de-lys")),
    NEGOTIATION: Arms(WHITE, SEPIA, SEPIA, own("shaking-hands")),
}


def draw_follower(faction: Faction, canvas: Canvas, box: Box) -> None:
    arms = ARMS[faction]
    canvas.picture((Layer(arms.shape, arms.colour, arms.dark, 3.5),), box)
    _draw_charge(arms, canvas, box.scaled(CHARGE_SHARE))


def draw_disc(disc: Disc, canvas: Canvas, box: Box) -> None:
    """A control disc bears the outline of its follower too, for a print that has no colour."""
    arms, side = ARMS[disc], min(box.width, box.height)
    canvas.draw(circle(box.centre, side * 0.48), arms.colour, arms.dark, side * 0.03)
    if arms.shape:
        canvas.picture((Layer(arms.shape, None, _metal(arms, canvas), 4.5),), box.scaled(0.76))
    _draw_charge(arms, canvas, box.scaled(0.46 if arms.shape else 0.66))


def _draw_charge(arms: Arms, canvas: Canvas, box: Box) -> None:
    if arms.charge:
        canvas.icon(arms.charge, box, _metal(arms, canvas))
    else:
        canvas.picture((Layer(SALTIRE, _metal(arms, canvas)),), box)


def on_colour(canvas: Canvas, light: Colour = WHITE, dark: Colour = ROYAL) -> Colour:
    """For what is drawn on a dark ground, which a low-ink print leaves white."""
    return dark._replace(low_ink=0.6) if canvas.low_ink else light


def _metal(arms: Arms, canvas: Canvas) -> Colour:
    return arms.dark if canvas.low_ink else arms.metal


SIGNS: Mapping[str, Drawing] = {
    **{faction: partial(draw_follower, faction) for faction in Faction},
    **{f"{disc}-disc": partial(draw_disc, disc) for disc in ARMS},
}
