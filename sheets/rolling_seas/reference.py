"""The reference card: the compass and the rules in brief, two to a page."""

import math

from games.rolling_seas.deck import ROUNDS
from games.rolling_seas.edition import Edition
from games.rolling_seas.scoring import BESIDE_A_PORT, BESIDE_HOME, PIRATE_MISSED
from sheets.booklet import Block, columns, fill, panel, scaled, stack
from sheets.canvas import Canvas
from sheets.geometry import Box
from sheets.layout import Frame
from sheets.palette import RULE
from sheets.paper import Paper
from sheets.paths import line
from sheets.printing import copies
from sheets.rolling_seas import legend
from sheets.rolling_seas import phrases as say
from sheets.rolling_seas.colours import PARCHMENT, SKETCH
from sheets.rolling_seas.compass import draw_compass
from sheets.rolling_seas.typesetting import CARD

CARDS_A_PAGE = 2
GUTTER_MM = 7


def reference_pdf(edition: Edition, paper: Paper, players: int, low_ink: bool) -> bytes:
    canvas, frame = Canvas(paper.page, "Rolling Seas reference cards", low_ink=low_ink), Frame(paper).box.inset(0.2)
    card, height = _card(edition), (frame.height - GUTTER_MM) / CARDS_A_PAGE
    for top in (frame.y, frame.bottom - height):
        fill(canvas, card, frame._replace(y=top, height=height))
    canvas.draw(line(frame.at(0, 0.5), frame.at(1, 0.5)), stroke=RULE, weight=0.15, dash=1.5)
    return copies(canvas.finish(), math.ceil(players / CARDS_A_PAGE))


def _card(edition: Edition) -> Block:
    parts = (_round(), _compass()), (_sail(), _adventures()), (_explore(edition), _port(edition), _score())
    return panel(columns(*(stack(*column, gap=1.8, stretch=6) for column in parts), gap=4.5), PARCHMENT, SKETCH, 3.5)


def _round() -> Block:
    steps = CARD.steps(
        "*Card.* Take its goods, cross an enemy box, or draw its shape on empty sea, "
        "with a square in its column or row.",
        "*Dice.* Three for wind, one to explore.",
        "*One action:* sail, explore or visit a port. "
        "Before or after it, each wind\u2009{wind} that you spend is a step in any direction.",
        "*Hold.* Cross off extra provisions.",
    )
    return CARD.section("Rolling Seas: a round", "dice", steps)


def _compass() -> Block:
    box = Box(0, 0, 60, 60)
    rose = scaled(box, lambda canvas: draw_compass(canvas, box))
    return CARD.section("Compass", "compass", "Around each wind: what a step costs.", rose)


def _sail() -> Block:
    return CARD.section(
        "Sail",
        "ship",
        "Choose one wind die. Spend up to your ship’s *move* on steps, diagonals too, but never onto land or rocks. "
        "For more move, spend provisions\u2009{provisions}: each adds 1.",
    )


def _adventures() -> Block:
    keys = (
        (
            legend.MONSTER,
            f"*Monster.* Match its strength in cannons, or spend {say.MONSTER_PRICE}. Gain {say.MONSTER_GAIN}.",
        ),
        (legend.PERIL, f"*Peril.* Gain {say.PERIL_GAIN}. Never end your turn on one, even an old one."),
        (
            legend.CURRENT.first_square,
            f"*Current.* Ride free to its landing. From the first arrow, gain {say.CURRENT_GAIN}.",
        ),
        (
            legend.PIRATES,
            f"*Pirates.* Stop, and cross them. Match their strength in cannons, or spend {say.PIRATE_PRICE}. "
            f"Gain {say.PIRATE_GAIN}. "
            "If cannons won, also take an exploration reward numbered up to your cannons.",
        ),
        (legend.ROCKS, "*Rocks.* No way in. A neighbour draws them on your chart."),
        (
            legend.AMBUSH.first_square,
            f"*Ambush* or dot. Battle after actions.\n*Won:* {say.WON}.\n*Tied:* {say.TIED}.\n*Lost:* {say.LOST}.",
        ),
    )
    return CARD.section("On first entering", "monster", *(CARD.signed(key, words, 7, 7) for key, words in keys))


def _explore(edition: Edition) -> Block:
    return CARD.section(
        "Explore",
        "explore",
        "Cross a new land square beside you (no diagonals, no ports). Gain what the die gives:",
        CARD.exploration(edition, across=2),
        "*Monolith:* take the die, or one up or down (6 and 1 meet), and your next monolith box.\n"
        f"*After any exploring,* you may build cannons for {say.CANNON_PRICE} each.",
    )


def _port(edition: Edition) -> Block:
    ships = ", ".join(str(ship.cost) for ship in edition.ships[1:])
    cannons = ", ".join(str(cannon.cost) for cannon in edition.cannons)
    return CARD.section(
        "Visit a port",
        "port",
        "*First visit:* cross the port. Tick your last story (it still counts) and copy its number as your next "
        f"tale. Then gain {say.ONE_STORY}.",
        f"*Any visit:* buy the next ship ({ships}\u00a0{{gold}}), the next cannon ({cannons}\u00a0{{gold}}), "
        f"or fill your hold for {say.FILL_PRICE}.",
    )


def _score() -> Block:
    parts = CARD.text(
        f"After round {ROUNDS}, add your *tales*, your *stories* once more, and your *renown*\u2009{{renown}}.\n"
        f"*{say.signed(PIRATE_MISSED)}* for each pirate unbeaten.\n"
        f"*{say.signed(BESIDE_A_PORT)}* beside a port, or *{say.signed(BESIDE_HOME)}* beside home.\n"
        "Ties: most gold left, then provisions."
    )
    return CARD.section("Final score", "renown", parts)
