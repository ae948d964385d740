"""The things on the table, by the names that actions, views and readings use."""

from enum import StrEnum


class Livery(StrEnum):
    """The knights' colours, in the order of their seats."""

    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"


class Card(StrEnum):
    PROVISIONS = "provisions"
    SWORD = "sword"
    SHIELD = "shield"


class Item(StrEnum):
    HORSE = "horse"
    ARMOUR = "armour"
    LANCE = "lance"


class Deed(StrEnum):
    """The front of an action board."""

    EXPLORE = "explore"
    REST = "rest"
    """The rulebook's "Do nothing"."""


class Reaction(StrEnum):
    """The back of an action board."""

    FRIENDSHIP = "friendship"
    FIGHT = "fight"
    IGNORE = "ignore"
    GIVE = "give"


STRENGTHENS = {Reaction.FRIENDSHIP: Card.PROVISIONS, Reaction.FIGHT: Card.SWORD, Reaction.IGNORE: Card.SHIELD}
LANCE_FACE = 6
"""Ordinary dice serve."""
