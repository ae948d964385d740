"""The wind dice on paper: nets to fold, and what the faces of an ordinary d12 mean."""

from games.grid import CARDINALS, DIRECTIONS, Direction
from games.rolling_seas.dice import WIND_DICE, WIND_FACES
from sheets.cards.deck import Card, Deck
from sheets.cards.design import Front
from sheets.cards.options import Shape, Size
from sheets.cards.pieces import shaped
from sheets.palette import RED
from sheets.rolling_seas.colours import AMBER, TEAL

EDGE_MM = 16
CLOCKWISE = sorted(WIND_FACES, key=DIRECTIONS.index)
"""The wind for each face of a d12, from 1."""


def numbers_for(wind: Direction) -> str:
    """Such as "1 or 2"."""
    return " or ".join(str(number) for number, face in enumerate(CLOCKWISE, 1) if face is wind)


def wind_dice() -> Deck:
    """Each wind is across the die from its opposite."""
    half = CLOCKWISE[: len(CLOCKWISE) // 2]
    opposites = [DIRECTIONS[DIRECTIONS.index(wind) - len(DIRECTIONS) // 2] for wind in reversed(half)]
    faces = tuple(Card(wind.name, _front(wind)) for wind in half + opposites)
    die = shaped(Deck("Wind dice", Size(EDGE_MM, EDGE_MM), faces), Shape.DIE)
    return Deck(die.title, die.size, (Card("Wind die", die.cards[0].front, count=WIND_DICE),), noun=die.noun)


def _front(wind: Direction) -> Front:
    colour = RED if wind is Direction.N else TEAL if wind in CARDINALS else AMBER
    return Front(wind.name, "", None, None, colour, ())
