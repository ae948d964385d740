"""Rewards, as icons and as the blue and yellow boxes that hold them."""

from dataclasses import asdict

from games.rolling_seas.edition import Reward
from sheets.canvas import Align, Canvas
from sheets.geometry import Box
from sheets.lettering import Font, Type
from sheets.palette import RULE, SOFT_INK, WHITE, Colour
from sheets.paths import polygon, rounded
from sheets.prose import Prose
from sheets.rolling_seas.colours import AMBER, BLUE_BOX, ICONS, NUMERAL, YELLOW_BOX

NOTHING = Reward()
_PALE_ICONS = {name: colour.tint(0.8) for name, colour in ICONS.items()}
_WORDS = Prose(NUMERAL, 1, Align.CENTRE, _PALE_ICONS)
_PRIZE = Prose(Type(6.8, Font.BOLD, SOFT_INK), 1, Align.CENTRE, _PALE_ICONS)


def in_icons(reward: Reward, gap: str = " ") -> str:
    """As `Prose` sets it: `2{story} 1{gold}`."""
    return gap.join(f"{amount}{{{name}}}" for name, amount in asdict(reward).items() if amount)


def draw_box(canvas: Canvas, box: Box, words: str, bonus: Reward = NOTHING, hue: Colour | None = None) -> None:
    """A box to mark, with its number or its price and any bonus under that."""
    draw_tile(canvas, box.inset(0.16), bonus, hue)
    inside = box.inset(0.75)
    upper, lower = (inside.part(0, inside.height * top, inside.width, inside.height * 0.46) for top in (0.02, 0.5))
    if bonus != NOTHING:
        _PRIZE.fit(canvas, in_icons(bonus, gap=""), lower)
    if words.isdigit():
        canvas.label(words, *((inside, NUMERAL) if bonus == NOTHING else (upper, NUMERAL.scaled(0.88))))
    else:
        _WORDS.fit(canvas, words, inside if bonus == NOTHING else upper)


def draw_tile(canvas: Canvas, box: Box, bonus: Reward, hue: Colour | None, weight: float = 0.15) -> None:
    """In grey, a blue box is the darker and a yellow one has a double edge."""
    outline, edge = rounded(box, 0.8), hue.tint(0.5)._replace(low_ink=0.7) if hue else RULE
    plain = hue.wash(0.05) if hue else WHITE
    canvas.draw(outline, YELLOW_BOX if bonus.renown else BLUE_BOX if bonus.goods else plain, edge, weight)
    if bonus.renown and bonus.goods:
        with canvas.clipped(polygon(*box.corners[:2], box.corners[3])):
            canvas.draw(outline, BLUE_BOX, edge, weight)
    if bonus.renown:
        canvas.draw(rounded(box.inset(0.35), 0.5), stroke=AMBER.tint(0.65), weight=0.12)
