"""Each card's picture: figures and buildings in a landscape."""

import math
from typing import NamedTuple

from games.the_king_is_dead.britain import Faction
from games.the_king_is_dead.cards import Card
from sheets.canvas import Canvas
from sheets.geometry import Box
from sheets.palette import Colour
from sheets.paths import circle, polygon, rectangle
from sheets.the_king_is_dead.heraldry import ARMS, CROWN, own

BLUE, RED, AMBER = (ARMS[faction].dark for faction in Faction)
GREEN, PLUM, SLATE = Colour(0x2F5233), Colour(0x4A2545), Colour(0x2C3A47)
SUN = Colour(0xFFF6DC, 0)


class Prop(NamedTuple):
    icon: str
    across: float
    size: float
    """As a share of the picture's height. The smaller it is, the farther off and the paler it stands."""
    lift: float = 0


class Scene(NamedTuple):
    colour: Colour
    props: tuple[Prop, ...]
    """From the back. The last is the card's emblem."""

    @property
    def emblem(self) -> str:
        return self.props[-1].icon


def _scene(colour: Colour, *props: tuple[str, float, float] | tuple[str, float, float, float]) -> Scene:
    shared = ("rocks", "tree", "ship", "printer", CROWN)
    return Scene(colour, tuple(Prop(icon if icon in shared else own(icon), *place) for icon, *place in props))


def _rank(icon: str, size: float, *places: float) -> list[tuple[str, float, float]]:
    return [(icon, across, size) for across in places]


SCENES = {
    Card.SCOTTISH_SUPPORT: _scene(
        BLUE, *_rank("rocks", 0.4, 0.14, 0.86), *_rank("pikeman", 0.55, 0.26, 0.72), ("pikeman", 0.5, 0.8)
    ),
    Card.WELSH_SUPPORT: _scene(
        RED, ("rocks", 0.85, 0.42), ("tree", 0.7, 0.3), ("bowman", 0.17, 0.52), ("bowman", 0.48, 0.78)
    ),
    Card.ENGLISH_SUPPORT: _scene(
        AMBER, ("white-tower", 0.88, 0.36), ("mounted-knight", 0.15, 0.45), ("mounted-knight", 0.53, 0.85)
    ),
    Card.ASSEMBLE: _scene(
        GREEN, ("hill-fort", 0.87, 0.4), *_rank("pikeman", 0.46, 0.1, 0.2), ("rally-the-troops", 0.52, 0.8)
    ),
    Card.MANOEUVRE: _scene(
        SLATE, ("windmill", 0.12, 0.36), *_rank("swordman", 0.46, 0.76, 0.9), ("chess-knight", 0.46, 0.75)
    ),
    Card.OUTMANOEUVRE: _scene(
        SLATE,
        *_rank("oak", 0.34, 0.08, 0.92),
        ("pikeman", 0.78, 0.5),
        ("swordman", 0.24, 0.56),
        ("swordman", 0.5, 0.76),
    ),
    Card.NEGOTIATE: _scene(PLUM, *_rank("white-tower", 0.42, 0.11, 0.89), ("shaking-hands", 0.5, 0.8, 0.04)),
    Card.SPY: _scene(SLATE, ("white-tower", 0.84, 0.5), *_rank("tree", 0.36, 0.08, 0.2), ("hooded-figure", 0.48, 0.78)),
    Card.AMBUSH: _scene(
        BLUE, ("mounted-knight", 0.16, 0.38), *_rank("tree", 0.55, 0.76, 0.9), ("spears", 0.5, 0.76, -0.06)
    ),
    Card.MARCH: _scene(
        GREEN,
        ("church", 0.88, 0.34),
        ("pikeman", 0.1, 0.45),
        ("pikeman", 0.24, 0.55),
        ("pikeman", 0.4, 0.65),
        ("pikeman", 0.6, 0.78),
    ),
    Card.PLOT: _scene(PLUM, ("stone-throne", 0.16, 0.48), ("white-tower", 0.86, 0.4), ("cloak-dagger", 0.52, 0.84)),
    Card.AID: _scene(GREEN, ("windmill", 0.88, 0.4), ("sheep", 0.12, 0.24), ("old-wagon", 0.5, 0.86, -0.1)),
    Card.INFLUENCE: _scene(AMBER, ("church", 0.12, 0.4), ("pikeman", 0.88, 0.5), ("receive-money", 0.5, 0.78, 0.05)),
    Card.DISPUTE: _scene(RED, ("bowman", 0.13, 0.46), ("pikeman", 0.88, 0.48), ("crossed-swords", 0.5, 0.76, 0.05)),
    Card.EDICT: _scene(BLUE, ("hill-fort", 0.88, 0.4), ("printer", 0.22, 0.58, 0.08), ("wax-seal", 0.56, 0.68, 0.04)),
    Card.RESIST: _scene(BLUE, *_rank("spears", 0.4, 0.1, 0.9), ("bowman", 0.74, 0.5), ("white-tower", 0.44, 0.8)),
    Card.QUELL: _scene(RED, *_rank("rocks", 0.36, 0.1, 0.9), ("bowman", 0.8, 0.42), ("mailed-fist", 0.48, 0.76, 0.04)),
    Card.SUPPRESS: _scene(AMBER, ("white-tower", 0.12, 0.46), ("pikeman", 0.87, 0.52), ("manacles", 0.5, 0.74, 0.04)),
    Card.MUSTER: _scene(
        BLUE, ("rocks", 0.12, 0.4), *_rank("pikeman", 0.44, 0.8, 0.91), ("hunting-horn", 0.48, 0.8, 0.06)
    ),
}
CORONATION = _scene(
    AMBER, *_rank("church", 0.36, 0.12, 0.88), *_rank("pikeman", 0.55, 0.26, 0.75), ("stone-throne", 0.5, 0.84)
)
INVASION = _scene(SLATE, ("white-tower", 0.9, 0.4), ("ship", 0.12, 0.4), ("ship", 0.74, 0.5), ("ship", 0.44, 0.82))
EMPTY_THRONE = _scene(PLUM, ("white-tower", 0.12, 0.4), (CROWN, 0.84, 0.3, -0.2), ("stone-throne", 0.5, 0.84))


def draw_scene(scene: Scene, canvas: Canvas, box: Box) -> None:
    colour = scene.colour
    with canvas.clipped(rectangle(box)):
        for band in range(6):
            canvas.draw(
                rectangle(box.part(0, box.height * band / 9, box.width, box.height)), colour.wash(0.26 - band * 0.035)
            )
        canvas.draw(circle(box.at(0.5, 0.48), box.height * 0.44), SUN)
        _draw_hills(canvas, box, 0.66, len(scene.emblem), colour.wash(0.26))
        _draw_hills(canvas, box, 0.82, len(scene.emblem) + 2.5, colour.wash(0.4))
        for prop in scene.props:
            nearness = min(1, prop.size / 0.7)
            foot = box.at(prop.across, 0.55 + 0.41 * nearness - prop.lift)
            place = Box.around((foot[0], foot[1] - prop.size * box.height / 2), prop.size * box.height)
            canvas.icon(prop.icon, place, colour.tint(0.15 + 0.85 * nearness)._replace(low_ink=0.45))


def _draw_hills(canvas: Canvas, box: Box, level: float, phase: float, colour: Colour) -> None:
    ridge = (box.at(step / 40, level + 0.045 * math.sin(phase + step / 4.5)) for step in range(41))
    canvas.draw(polygon(box.at(0, 1), *ridge, box.at(1, 1)), colour)
