"""What a game's draws ask of every sheet, added up once for the many readings that are checked against them."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias

from games.rolling_seas.deck import ROUNDS, why_not_dealt
from games.rolling_seas.dice import PIPS
from games.rolling_seas.draws import Draws
from games.rolling_seas.edition import Adventure, Card, Enemy, Good, Kind, SmoothSailing

EnemyMarks: TypeAlias = tuple[int, ...]
"""In the order of `Enemy`."""


class Dealt(NamedTuple):
    card: Adventure
    round: int
    """0 at set-up."""

    def __str__(self) -> str:
        return f"{self.card.name} ({f'round {self.round}' if self.round else 'set-up'})"


class Luck(NamedTuple):
    """The least that chance can have given of one good, or the most."""

    cards: int
    land: tuple[int, ...]
    """For each round, what exploring then gave. Sorted, with the extreme first."""
    monoliths: tuple[int, ...]

    def exploring(self, land: int, monoliths: int) -> int:
        return sum(self.land[:land]) + sum(self.monoliths[:monoliths])


@dataclass(frozen=True, eq=False)
class Tally:
    """Draws may stop before the game did, so whatever they do not show could have been anything left in the deck."""

    draws: Draws

    @cached_property
    def adventures(self) -> dict[Kind, tuple[Dealt, ...]]:
        cards = [*((card, 0) for card in self.draws.setup), *zip(self._cards, range(1, ROUNDS + 1), strict=False)]
        dealt = [Dealt(card, number) for card, number in cards if isinstance(card, Adventure)]
        return {kind: tuple(one for one in dealt if one.card.kind is kind) for kind in Kind}

    @cached_property
    def to_come(self) -> dict[Kind, tuple[Adventure, ...]]:
        """Adventures that the rounds not shown could have held."""
        cards = [card for card in self._undealt if isinstance(card, Adventure)]
        return {kind: tuple(card for card in cards if card.kind is kind) for kind in Kind}

    @cached_property
    def rounds_unseen(self) -> int:
        return ROUNDS - len(self.draws.rounds)

    @cached_property
    def enemy_marks(self) -> tuple[frozenset[EnemyMarks], ...]:
        """What a sheet can show after set-up, and then after each round."""
        rounds = [frozenset({(0,) * len(Enemy)})]
        for card in self._cards:
            rounds.append(frozenset(after for marks in rounds[-1] for after in self.marks_after(marks, card)))
        return tuple(rounds)

    def marks_after(self, marks: EnemyMarks, card: Card) -> set[EnemyMarks]:
        edition = self.draws.edition
        boxes = [edition.strength(enemy).cap - edition.strength(enemy).start for enemy in Enemy]
        return {
            tuple(min(n + (enemy is chosen), most) for n, enemy, most in zip(marks, Enemy, boxes, strict=True))
            for chosen in (card.stronger if isinstance(card, SmoothSailing) else ())
        } or {marks}

    @cached_property
    def enemy_cards(self) -> Counter[tuple[Enemy, ...]]:
        return Counter(card.stronger for card in self._cards if isinstance(card, SmoothSailing) and card.stronger)

    @cached_property
    def luck(self) -> dict[Good, tuple[Luck, Luck]]:
        """The worst and the best."""
        return {good: (self._luck(good, best=False), self._luck(good, best=True)) for good in Good}

    def _luck(self, good: Good, best: bool) -> Luck:
        pick = max if best else min
        rows = [reward.goods.get(good, 0) for reward in self.draws.edition.exploration]
        rolled = [turn.dice.exploration - 1 for turn in self.draws.rounds if turn.dice]
        unrolled = [pick(rows)] * (ROUNDS - len(rolled))
        land = [rows[row] for row in rolled] + unrolled
        monoliths = [pick(rows[(row + by) % len(PIPS)] for by in (-1, 0, 1)) for row in rolled] + unrolled

        def gains(cards: list[Card]) -> list[int]:
            return sorted([c.gain.goods.get(good, 0) for c in cards if isinstance(c, SmoothSailing)], reverse=True)

        cards = sum(gains(self._cards)) + (sum(gains(self._undealt)[: self.rounds_unseen]) if best else 0)
        return Luck(cards, tuple(sorted(land, reverse=best)), tuple(sorted(monoliths, reverse=best)))

    @cached_property
    def _cards(self) -> list[Card]:
        return [turn.card for turn in self.draws.rounds]

    @cached_property
    def _undealt(self) -> list[Card]:
        """Each copy of each card that could still turn up."""
        draws = self.draws
        return [
            card
            for card in (draws.edition.cards.values() if self.rounds_unseen else ())
            if not why_not_dealt(card, draws.setup, self._cards, draws.ambush)
            for _ in range(card.count - self._cards.count(card) if isinstance(card, SmoothSailing) else 1)
        ]
