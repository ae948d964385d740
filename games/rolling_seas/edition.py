"""An edition: the numbers and cards that the published rules leave to the printed boards."""

import json
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from functools import cached_property

from games.grid import Square
from games.shelf import Shelf, hash_of

BUILT_IN = ("house",)
"""Oldest first. A released edition is never changed or removed, since sheets and draws name it by its hash."""


class Good(StrEnum):
    """What the four tracks count."""

    STORY = "story"
    PROVISIONS = "provisions"
    GOLD = "gold"
    WIND = "wind"


MOST_SHIPS, MOST_CANNONS = 4, 6
LONGEST_TRACKS = {Good.STORY: 75, Good.PROVISIONS: 50, Good.GOLD: 45, Good.WIND: 20}
"""All that a sheet has room for."""


class Enemy(StrEnum):
    MONSTERS = "monsters"
    PIRATES = "pirates"


class Kind(StrEnum):
    MONSTER = "monster"
    PERIL = "peril"
    CURRENT = "current"
    ROCKS = "rocks"
    AMBUSH = "ambush"


class Side(StrEnum):
    LEFT = "left"
    RIGHT = "right"


@dataclass(frozen=True)
class Reward:
    """Goods come at once (a blue box); renown counts at the end (a yellow one)."""

    story: int = 0
    provisions: int = 0
    gold: int = 0
    wind: int = 0
    renown: int = 0

    @cached_property
    def goods(self) -> dict[Good, int]:
        return {good: getattr(self, good) for good in Good if getattr(self, good)}


@dataclass(frozen=True)
class Ship:
    name: str
    cost: int
    move: int
    hold: int
    bonus: Reward = Reward()


@dataclass(frozen=True)
class Cannon:
    cost: int
    bonus: Reward = Reward()


@dataclass(frozen=True)
class Strength:
    start: int
    cap: int


@dataclass(frozen=True)
class Track:
    boxes: int
    bonuses: dict[int, Reward] = field(default_factory=dict)
    """By box number, from 1."""


@dataclass(frozen=True)
class Adventure:
    """A card with a shape to draw. In `shape`, `#` is a square, `.` a gap, and a current runs 1, 2, 3."""

    name: str
    kind: Kind
    shape: tuple[str, ...]
    at: str | None = None
    """The column and the row, written as a square. An ambush has none."""
    passes: Side | None = None

    @cached_property
    def squares(self) -> tuple[Square, ...]:
        """The shape as printed, a current's in the order ridden."""
        signs = [(sign, Square(x, y)) for y, line in enumerate(self.shape) for x, sign in enumerate(line)]
        return tuple(square for sign, square in sorted(signs) if sign != ".")


@dataclass(frozen=True)
class SmoothSailing:
    """A card that gives goods, or strengthens an enemy: the player's choice where it names two."""

    name: str
    count: int
    gain: Reward = Reward()
    stronger: tuple[Enemy, ...] = ()


Card = Adventure | SmoothSailing


@dataclass(frozen=True, eq=False)
class Edition:
    name: str
    columns: int
    rows: int
    start: Reward
    ships: tuple[Ship, ...]
    cannons: tuple[Cannon, ...]
    exploration: tuple[Reward, ...]
    monsters: Strength
    pirates: Strength
    monoliths: tuple[Reward, ...]
    """For the first and the second monolith."""
    monolith_ranks: tuple[Reward, ...]
    """For the third, to whoever gets there first, second and later."""
    tracks: dict[Good, Track]
    adventures: tuple[Adventure, ...]
    smooth_sailing: tuple[SmoothSailing, ...]
    maps: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """Those that are drawn as rows of text, by number."""

    @cached_property
    def id(self) -> str:
        """A short hash of the values, so comments and spacing in the file do not change it."""
        # An edition with no drawn maps is known by its other values alone.
        values = {name: value for name, value in asdict(self).items() if name != "maps" or value}
        return hash_of(values)

    @property
    def text(self) -> str:
        """What `EDITIONS.learn` takes."""
        return json.dumps(asdict(self, dict_factory=lambda pairs: {k: v for k, v in pairs if v is not None}))

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {card.name: card for card in self.adventures + self.smooth_sailing}

    def strength(self, enemy: Enemy) -> Strength:
        return self.monsters if enemy is Enemy.MONSTERS else self.pirates


EDITIONS = Shelf("Rolling Seas", Edition, "games.rolling_seas", *BUILT_IN, id_of=lambda edition: edition.id)
find_edition = EDITIONS.find


def current_edition() -> Edition:
    return find_edition(EDITIONS.ids()[-1])
