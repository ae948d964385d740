"""A player's ship board: the tracks, upgrades, enemies, monoliths and tales."""

from collections.abc import Iterator
from typing import NamedTuple

from games.reading import Value
from games.rolling_seas.battle import Result
from games.rolling_seas.edition import Cannon, Edition, Enemy, Good, Reward, Ship


class Goods(NamedTuple):
    story: int = 0
    provisions: int = 0
    gold: int = 0
    wind: int = 0

    def plus(self, good: Good, count: int) -> "Goods":
        counts = list(self)
        counts[self._fields.index(good)] += count
        return Goods(*counts)


class Shipboard(NamedTuple):
    edition: Edition
    gained: Goods = Goods()
    spent: Goods = Goods()
    renown: int = 0
    upgrades: int = 0
    cannons: int = 0
    monster_marks: int = 0
    pirate_marks: int = 0
    monoliths: int = 0
    monolith_rank: int = 0
    tales: tuple[int, ...] = ()
    ambushes_laid: tuple[Result, ...] = ()
    ambushes_met: tuple[Result, ...] = ()
    """Like `ambushes_laid`, the results in the order fought."""

    @classmethod
    def as_printed(cls, edition: Edition) -> "Shipboard":
        return cls(edition).gain(edition.start)

    @property
    def story(self) -> int:
        return self.gained.story

    @property
    def provisions(self) -> int:
        return self.gained.provisions - self.spent.provisions

    @property
    def gold(self) -> int:
        return self.gained.gold - self.spent.gold

    @property
    def wind(self) -> int:
        return self.gained.wind - self.spent.wind

    @property
    def ship(self) -> Ship:
        return self.edition.ships[self.upgrades]

    @property
    def next_ship(self) -> Ship | None:
        return self.edition.ships[self.upgrades + 1] if self.upgrades + 1 < len(self.edition.ships) else None

    @property
    def next_cannon(self) -> Cannon | None:
        return self.edition.cannons[self.cannons] if self.cannons < len(self.edition.cannons) else None

    def strength(self, enemy: Enemy) -> int:
        marks = self.monster_marks if enemy is Enemy.MONSTERS else self.pirate_marks
        return self.edition.strength(enemy).start + marks

    def outguns(self, enemy: Enemy) -> bool:
        return self.cannons >= self.strength(enemy)

    def gain(self, reward: Reward) -> "Shipboard":
        board = self._replace(renown=self.renown + reward.renown) if reward.renown else self
        for good, count in reward.goods.items():
            board = board.add(good, count)
        return board

    def add(self, good: Good, count: int) -> "Shipboard":
        """Circle boxes and take their bonuses, which may chain. What the track has no room for is lost."""
        track, before = self.edition.tracks[good], getattr(self.gained, good)
        count = min(count, track.boxes - before)
        board = self._replace(gained=self.gained.plus(good, count))
        for box in range(before + 1, before + count + 1):
            if box in track.bonuses:
                board = board.gain(track.bonuses[box])
        return board

    def spend(self, good: Good, count: int) -> "Shipboard":
        return self._replace(spent=self.spent.plus(good, count)) if count else self

    def with_full_hold(self) -> "Shipboard":
        return self.add(Good.PROVISIONS, max(0, self.ship.hold - self.provisions))

    def within_hold(self) -> "Shipboard":
        return self.spend(Good.PROVISIONS, max(0, self.provisions - self.ship.hold))

    def with_next_ship(self) -> "Shipboard":
        return self._replace(upgrades=self.upgrades + 1).gain(self.edition.ships[self.upgrades + 1].bonus)

    def with_next_cannon(self) -> "Shipboard":
        return self._replace(cannons=self.cannons + 1).gain(self.edition.cannons[self.cannons].bonus)

    def with_stronger(self, enemy: Enemy) -> "Shipboard":
        if self.strength(enemy) >= self.edition.strength(enemy).cap:
            return self
        if enemy is Enemy.MONSTERS:
            return self._replace(monster_marks=self.monster_marks + 1)
        return self._replace(pirate_marks=self.pirate_marks + 1)

    def with_tale(self) -> "Shipboard":
        """The visit is itself a story, but one that comes too late for this telling."""
        return self._replace(tales=(*self.tales, self.story)).add(Good.STORY, 1)

    def with_monolith(self, rank: int) -> "Shipboard":
        """`rank` counts only if this is the last."""
        board = self._replace(monoliths=self.monoliths + 1)
        if self.monoliths < len(self.edition.monoliths):
            return board.gain(self.edition.monoliths[self.monoliths])
        return board._replace(monolith_rank=rank).gain(self.edition.monolith_ranks[rank - 1])

    def marks(self) -> Iterator[tuple[str, Value]]:
        """Its part of a reading."""
        counts = {
            "story": self.story,
            "provisions.gained": self.gained.provisions,
            "provisions.spent": self.spent.provisions,
            "gold.gained": self.gained.gold,
            "gold.spent": self.spent.gold,
            "wind.gained": self.gained.wind,
            "wind.spent": self.spent.wind,
            "ship": self.upgrades,
            "cannons": self.cannons,
            "monsters.marks": self.monster_marks,
            "pirates.marks": self.pirate_marks,
            "monolith.marks": min(self.monoliths, len(self.edition.monoliths)),
            "monolith.rank": self.monolith_rank,
        }
        yield from ((name, count) for name, count in counts.items() if count)
        for number, points in enumerate(self.tales, 1):
            if points:
                yield f"told.{points}", True
            yield f"tale.{number}", points
        for role, results in (("laid", self.ambushes_laid), ("met", self.ambushes_met)):
            yield from ((f"ambush.{role}.{number}", result.value) for number, result in enumerate(results, 1))
