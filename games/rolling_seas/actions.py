"""All that can happen on one player's sheet, and how a record writes it down."""

import re
from dataclasses import dataclass, fields
from enum import Enum, StrEnum
from typing import Any, TypeAlias, get_args, get_type_hints

from games.errors import InputError
from games.grid import Direction, Square
from games.reading import Json
from games.rolling_seas.battle import Result
from games.rolling_seas.dice import Dice
from games.rolling_seas.edition import Card, Enemy, Good


class Ware(StrEnum):
    SHIP = "ship"
    CANNON = "cannon"
    PROVISIONS = "provisions"


class Role(StrEnum):
    """A player's side of an ambush."""

    LAID = "laid"
    MET = "met"


@dataclass(frozen=True)
class Reveal:
    card: Card


@dataclass(frozen=True)
class Roll:
    dice: Dice


@dataclass(frozen=True)
class Outpaced:
    """Between rounds: rivals have found all three monoliths, so this is the best rank left."""

    rank: int


@dataclass(frozen=True)
class BattleEnds:
    role: Role
    result: Result


@dataclass(frozen=True)
class Draw:
    """The card's shape, by whoever holds the map. No squares at all skips a card that has no legal place."""

    squares: tuple[Square, ...]


@dataclass(frozen=True)
class Dot:
    """One cannonball around the ambush just drawn."""

    square: Square


@dataclass(frozen=True)
class HandBack:
    """The ambush has all the dots that it will get."""


@dataclass(frozen=True)
class ChooseHome:
    port: Square
    start: Square


@dataclass(frozen=True)
class Strengthen:
    enemy: Enemy


@dataclass(frozen=True)
class SetSail:
    wind: Direction


@dataclass(frozen=True)
class Step:
    """One square under sail. Provisions pay for whatever movement is lacking."""

    way: Direction


@dataclass(frozen=True)
class Gust:
    """One square for one wind token."""

    way: Direction


@dataclass(frozen=True)
class Plunder:
    """The exploration reward for beating pirates with cannons."""

    row: int


@dataclass(frozen=True)
class Explore:
    """`row` is the reward taken: the die's number, or at a monolith, one more or less."""

    square: Square
    row: int


@dataclass(frozen=True)
class BuildCannon:
    """From provisions, on an Explore turn."""


@dataclass(frozen=True)
class Visit:
    port: Square


@dataclass(frozen=True)
class Buy:
    ware: Ware


@dataclass(frozen=True)
class Anchor:
    """The ship moves no more this round. Before any action, this is sailing no steps."""


@dataclass(frozen=True)
class Settle:
    """The good that a battle's winner takes, or its loser gives up."""

    good: Good


@dataclass(frozen=True)
class EndRound:
    """The hold is checked."""


Event: TypeAlias = Reveal | Roll | Outpaced | BattleEnds
"""What reaches a sheet from the table."""
Drawing: TypeAlias = Draw | Dot | HandBack | ChooseHome | Strengthen
Move: TypeAlias = SetSail | Step | Gust | Plunder | Explore | BuildCannon | Visit | Buy | Anchor
Choice: TypeAlias = Drawing | Move | Settle | EndRound
"""What a player decides."""
Action: TypeAlias = Event | Choice

_NAMES = {kind: re.sub(r"(?<=.)(?=[A-Z])", "-", kind.__name__).lower() for kind in get_args(Choice)}
_KINDS = {name: kind for kind, name in _NAMES.items()}


def choice_json(choice: Choice) -> Json:
    """Such as `{"type": "set-sail", "wind": "NW"}`."""
    return {"type": _NAMES[type(choice)]} | {part.name: _plain(getattr(choice, part.name)) for part in fields(choice)}


def parse_choice(record: Json) -> Choice:
    try:
        kind = _KINDS[record["type"]]
        choice: Choice = kind(**{name: _typed(record[name], hint) for name, hint in get_type_hints(kind).items()})
    except (KeyError, TypeError, ValueError):
        raise InputError(f"{record!r:.80} is not an action of Rolling Seas. Use the record as it was saved.") from None
    return choice


def _plain(value: object) -> object:
    if isinstance(value, Square | StrEnum):
        return str(value)
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return value.name if isinstance(value, Enum) else value


def _typed(value: Any, hint: Any) -> object:
    if hint is Square:
        return Square.parse(value)
    if hint == tuple[Square, ...]:
        return tuple(map(Square.parse, value))
    if hint is int and type(value) is not int:
        raise TypeError
    return Direction[value] if hint is Direction else hint(value)
