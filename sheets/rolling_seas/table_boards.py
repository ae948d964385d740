"""The page for the middle of the table: the compass that the wind dice go on, and the exploration board."""

from games.grid import DIRECTIONS, Direction
from games.rolling_seas.edition import Edition, Reward
from sheets.canvas import Align, Canvas
from sheets.geometry import Box, Point
from sheets.layout import Frame
from sheets.lettering import Font, Type
from sheets.palette import RED, SOFT_INK, WHITE
from sheets.paper import Paper
from sheets.paths import circle, line, rounded
from sheets.prose import Prose
from sheets.rolling_seas import scenery
from sheets.rolling_seas.colours import COAST, EMBLEM, ICONS, LAND, PARCHMENT, RIPPLE, SEA, SHALLOWS, SKETCH, TEAL
from sheets.rolling_seas.compass import draw_rose, draw_step_costs, towards
from sheets.rolling_seas.rewards import in_icons
from sheets.rolling_seas.typesetting import draw_die
from sheets.rolling_seas.wind_dice import numbers_for

BERTH_MM = 14.5
"""The radius of the place for a wind's dice."""
COSTS_MM = 27
TITLE = Type(20, Font.TITLE, TEAL._replace(low_ink=0.5))
WORDS = Prose(Type(9), 1.2, icon_colours=ICONS)
CORNERS = (
    "Roll the *three wind dice*, and put each on its wind. If all three match, roll them all again.",
    "Beside each wind is what *a step* costs in it.",
    "*Ordinary d12s* will do: their numbers are on the winds.",
    "*No d12?* Roll two ordinary dice in turn. Take the first, and add 6 if the second is 4 or more.",
)


def boards_pdf(edition: Edition, paper: Paper, low_ink: bool) -> bytes:
    canvas = Canvas(paper.page, "Rolling Seas: compass and exploration boards", low_ink=low_ink)
    frame = Frame(paper).box.inset(0.4)
    _compass(canvas, frame._replace(height=frame.width))
    _exploration(canvas, edition, Box(frame.x, frame.y + frame.width + 4, frame.width, frame.height - frame.width - 4))
    return canvas.finish()


def _compass(canvas: Canvas, box: Box) -> None:
    centre = box.centre
    canvas.draw(rounded(box, 4), SEA)
    with canvas.clipped(rounded(box, 4)):
        canvas.draw("".join(line(centre, towards(centre, n / 4, 94)) for n in range(32)), stroke=RIPPLE)
    canvas.draw(rounded(box, 4), stroke=TEAL, weight=0.5)
    canvas.draw(circle(centre, 94), stroke=RIPPLE, weight=0.6)
    canvas.draw(circle(centre, 61), SHALLOWS[1], TEAL.tint(0.6), 0.3)
    canvas.draw(circle(centre, 44), stroke=TEAL.tint(0.6), weight=0.3)
    draw_rose(canvas, centre, 28.5)
    for eighths, wind in enumerate(DIRECTIONS):
        _berth(canvas, wind, towards(centre, eighths, 44))
        draw_step_costs(canvas, wind, Box.around(towards(centre, eighths, 81.5 if eighths % 2 else 77), COSTS_MM))
        canvas.picture(scenery.WAVES, Box.around(towards(centre, eighths + 0.5, 76), 15))
    canvas.text("Compass", (box.x + 5, box.y + 10), TITLE)
    places = ((5, 12.5, 34), (box.width - 39, 5, 34), (5, box.height - 17, 34), (box.width - 42, box.height - 20, 37))
    for number, (words, (x, y, width)) in enumerate(zip(CORNERS, places, strict=True)):
        align = Align.RIGHT if number % 2 else Align.LEFT
        Prose(WORDS.style.scaled(0.92), 1.15, align).draw(canvas, words, box.part(x, y, width, 0))


def _berth(canvas: Canvas, wind: Direction, centre: Point) -> None:
    colour = RED if wind is Direction.N else TEAL
    canvas.draw(circle(centre, BERTH_MM), PARCHMENT, colour, 0.4)
    canvas.draw(circle(centre, BERTH_MM - 1.2), stroke=SKETCH, weight=0.15)
    place = Box.around(centre, 22)
    canvas.label(wind.name, place.part(0, 4, 22, 10), Type(28, Font.TITLE, colour._replace(low_ink=0.5)))
    canvas.label(numbers_for(wind), place.part(0, 14.5, 22, 5), Type(11, Font.BOLD, SOFT_INK))


def _exploration(canvas: Canvas, edition: Edition, box: Box) -> None:
    canvas.draw(rounded(box, 4), LAND.wash(0.75), COAST, 0.5)
    canvas.icon("explore", box.part(5, 3.5, 10, 10), EMBLEM)
    canvas.text("Exploration", (box.x + 17, box.y + 11), TITLE)
    words = (
        "Put the *exploration die* on its number: that is this round’s reward for exploring. At a *monolith* you may "
        "take the one on either side instead, and 6 is beside 1."
    )
    WORDS.fit(canvas, words, box.part(62, 3.5, box.width - 67, 10))
    pitch = (box.width - 8) / len(edition.exploration)
    places = box.part(4, 15, pitch, box.height - 19).repeated(len(edition.exploration))
    for pips, (reward, place) in enumerate(zip(edition.exploration, places, strict=True), 1):
        _reward(canvas, pips, reward, place.inset(1))


def _reward(canvas: Canvas, pips: int, reward: Reward, box: Box) -> None:
    canvas.draw(rounded(box, 2.5), PARCHMENT, COAST, 0.25)
    canvas.draw(rounded(Box.around(box.at(0.5, 0.3), 21), 3), WHITE, SKETCH, 0.2, dash=1)
    draw_die(pips, canvas, Box.around(box.at(0.5, 0.3), 14))
    icons = {name: colour._replace(low_ink=0.5) for name, colour in ICONS.items()}
    Prose(Type(19, Font.BOLD), 1.2, Align.CENTRE, icons).fit(
        canvas, in_icons(reward), box.part(1, 25, box.width - 2, box.height - 26)
    )
