"""The four actions, to and from JSON. A turn is a pass, or a card that is chosen, played, and followed by a summons."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, TypeAlias, TypeVar

from games.errors import InputError
from games.reading import Json
from games.the_king_is_dead.board import SUPPLY, Place, Shift, Shifts, Swap, Way
from games.the_king_is_dead.britain import FACTIONS, REGIONS, Faction, Region
from games.the_king_is_dead.cards import Card

Name = TypeVar("Name", bound=str)
MOST_SHIFTS = 4
_CARDS = tuple(Card)
_PLACES: tuple[Place, ...] = (*REGIONS, SUPPLY)


class Choice(NamedTuple):
    """A card, and for a Spy the card that it copies. Choosing one is private and binds nobody: it lists its ways."""

    card: Card
    copy: Card | None = None

    @property
    def acts_as(self) -> Card:
        return self.copy or self.card

    def to_json(self) -> Json:
        return {"card": self.card, "copy": self.copy} if self.copy else {"card": self.card}


@dataclass(frozen=True)
class Pass:
    pass


@dataclass(frozen=True)
class Play:
    choice: Choice
    way: Way


@dataclass(frozen=True)
class Summon:
    region: Region
    faction: Faction


Action: TypeAlias = Pass | Choice | Play | Summon


def to_json(action: Action, seat: int) -> Json:
    match action:
        case Pass():
            return {"type": "pass", "seat": seat}
        case Choice():
            return {"type": "choose", "seat": seat, **action.to_json()}
        case Play():
            return plays_json(action.choice, [action.way], seat)[0]
        case Summon():
            return {"type": "summon", "seat": seat, "region": action.region, "faction": action.faction}


def plays_json(choice: Choice, ways: Iterable[Way], seat: int) -> list[Json]:
    common = {"type": "play", "seat": seat, **choice.to_json()}
    return [common | way_json(way) for way in ways]


@cache
def way_json(way: Way) -> Json:
    """Shared between views, since a card may have 512 ways. Nobody may change it."""
    return {"swap": list(way)} if isinstance(way, Swap) else {"shifts": [list(shift) for shift in way]}


def from_json(action: Json) -> Action:
    match action.get("type"):
        case "pass":
            return Pass()
        case "choose":
            return choice_of(action)
        case "play":
            return play_of(action)
        case "summon":
            region, faction = action.get("region"), action.get("faction")
            return Summon(_one_of(REGIONS, region, '"region"'), _one_of(FACTIONS, faction, '"faction"'))
    raise InputError('An action\'s "type" is "pass", "choose", "play" or "summon".')


def play_of(action: Json) -> Play:
    return Play(choice_of(action), _swap(action["swap"]) if "swap" in action else _shifts(action.get("shifts", [])))


def choice_of(action: Json) -> Choice:
    copy = action.get("copy")
    return Choice(
        _one_of(_CARDS, action.get("card"), '"card"'), None if copy is None else _one_of(_CARDS, copy, '"copy"')
    )


def _swap(given: object) -> Swap:
    if not isinstance(given, list) or len(given) != 2:
        raise InputError('"swap" is a list of two regions. The negotiation disc goes on the first.')
    return Swap(*(_one_of(REGIONS, region, 'Each of "swap"') for region in given))


def _shifts(given: object) -> Shifts:
    if not isinstance(given, list) or len(given) > MOST_SHIFTS:
        raise InputError(f'"shifts" is a list of the followers that move, {MOST_SHIFTS} at most.')
    return tuple(map(_shift, given))


def _shift(given: object) -> Shift:
    if not isinstance(given, list) or len(given) != 3:
        raise InputError('Each of "shifts" is a faction, where from and where to, as ["welsh", "supply", "devon"].')
    faction, source, target = given
    return (
        _one_of(FACTIONS, faction, "A faction"),
        _one_of(_PLACES, source, "A place"),
        _one_of(_PLACES, target, "A place"),
    )


def _one_of(names: tuple[Name, ...], given: object, what: str) -> Name:
    if given not in names:
        raise InputError(f"{what} is one of: {', '.join(names)}.")
    return names[names.index(given)]
