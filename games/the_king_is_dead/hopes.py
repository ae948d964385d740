"""What a bot makes of a position: its chances in each struggle, and of winning under each ending."""

import math
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple, Self, TypeAlias

from games.reading import Json
from games.the_king_is_dead.board import Board
from games.the_king_is_dead.britain import FACTIONS, UNSTABLE, Faction, Region, counts_of, victor_among
from games.the_king_is_dead.cards import Card
from games.the_king_is_dead.outlook import FATES, Floats, fates_by_struggle
from games.the_king_is_dead.reckoning import sides_of

Counts: TypeAlias = tuple[int, ...]

CARD_IN_HAND = 1.1
"""What an unplayed card is worth while there is time to play it, in followers of the faction that counts."""
FIRST_TIE_BREAK, SECOND_TIE_BREAK = 0.3, 0.1
"""What it is worth to be ahead on each tie-break, in followers."""
SETTLED, EACH_CARD, EACH_STRUGGLE = 0.12, 0.05, 0.25
"""How far a region may yet change, in followers: at least; for each of the others' cards; and that much more for each
struggle that comes before its own."""


class _Suitor(NamedTuple):
    court: list[int]
    hoped: float
    """The followers that its hand may yet bring."""
    last: int


@cache
def chances_in(counts: Counts, doubt: float) -> tuple[float, ...]:
    """Of each result of a struggle. They follow the leads, and are the more even the greater the doubt."""
    most, next_most, _ = sorted(counts, reverse=True)
    leads = [count - (next_most if count == most else most) - 0.5 for count in counts]
    odds = [math.exp(max(lead / doubt, -12)) for lead in (*leads, 0.5 - (most - next_most))]
    return tuple(each / sum(odds) for each in odds)


@dataclass(frozen=True)
class Hopes:
    """Of one seat, from its view alone."""

    view: Json
    board: Board
    seat: int

    @classmethod
    def of(cls, view: Json) -> Self:
        return cls(view, Board.from_json(view), view["seat"])

    @cached_property
    def to_come(self) -> tuple[Region, ...]:
        return self.board.order[len(self.board.discs) :]

    @cached_property
    def doubts(self) -> list[float]:
        """For each struggle to come. The seat's own cards count too, so that a step towards a later win has worth."""
        own = self._cards[self.seat]
        others = min(sum(self._cards.values()) - own, 10)
        return [
            round(SETTLED + EACH_CARD * (others + EACH_STRUGGLE * place * (others + own)), 2)
            for place in range(len(self.to_come))
        ]

    def prospects(self, summoned: Faction | None) -> list[list[float]]:
        """The chance of winning, given each result of each struggle to come, if it summons that follower or passes."""
        rows: list[list[float]] = (self._fates @ self._wins(summoned)).tolist()
        return rows

    @cached_property
    def _fates(self) -> Floats:
        crowds = (counts_of(self.board.followers[region]) for region in self.to_come)
        instability = self.view["instability_left"] + self.board.discs.count(UNSTABLE)
        return fates_by_struggle(self.board.discs, list(map(chances_in, crowds, self.doubts)), instability)

    @cached_property
    def _cards(self) -> dict[int, int]:
        """That each seat could play when this move began."""
        cards = {seat: player["cards"] for seat, player in enumerate(self.view["players"], 1)}
        return cards | {self.seat: cards[self.seat] + self.view["summoning"] - self._has_plot}

    @cached_property
    def _has_plot(self) -> bool:
        return Card.PLOT in self.view["players"][self.seat - 1]["hand"]

    @cached_property
    def patience(self) -> float:
        """From 1, it falls as the end comes near, and is nothing if the next struggle would be the last."""
        invasion_looms = victor_among(self.board.followers[self.to_come[0]]) == UNSTABLE
        if self.view["instability_left"] == 1 and invasion_looms:
            return 0
        return min(1, (len(self.to_come) - 1) / 3)

    def _wins(self, summoned: Faction | None) -> list[float]:
        """The chance of winning under each fate."""
        lasts = {seat: place for place, seat in enumerate(self.view["by_last_card"] + [self.seat] * bool(summoned), 1)}
        rivals = [[self._suitor(seat, summoned, lasts) for seat in side] for side in sides_of(len(self._cards))]
        own = rivals.pop((self.seat - 1) % len(rivals))
        doubt = 0.1 + 0.3 * math.sqrt(max(sum(self._cards.values()) - 1, 0))
        return [math.prod(_chance(_lead(own, rival, fate) / doubt) for rival in rivals) for fate in FATES]

    def _suitor(self, seat: int, summoned: Faction | None, lasts: dict[int, int]) -> _Suitor:
        court, cards, last = self.view["players"][seat - 1]["court"], self._cards[seat], lasts.get(seat, 0)
        if seat != self.seat:
            return _Suitor([court[faction] for faction in FACTIONS], CARD_IN_HAND * cards, last)
        hoped = CARD_IN_HAND * self.patience * (cards - bool(summoned)) + self._has_plot
        return _Suitor([court[faction] + (faction is summoned) for faction in FACTIONS], hoped, last)


def _lead(own: list[_Suitor], rival: list[_Suitor], fate: tuple[int, ...] | None) -> float:
    """In followers or sets, with a little for each tie-break."""
    later = _sign(max(each.last for each in own) - max(each.last for each in rival))
    if fate is None:
        return _sets(own) - _sets(rival) + FIRST_TIE_BREAK * later
    ours, theirs = (max([each.court[f] + each.hoped for f in fate] for each in side) for side in (own, rival))
    return ours[0] - theirs[0] + FIRST_TIE_BREAK * _sign(ours[1] - theirs[1]) - SECOND_TIE_BREAK * later


def _sets(side: list[_Suitor]) -> float:
    """With the followers that it hopes for spread among the scarcest factions."""
    pooled = sorted(map(sum, zip(*(each.court for each in side), strict=True)))
    hoped = sum(each.hoped for each in side)
    return float(min((sum(pooled[:scarce]) + hoped) / scarce for scarce in range(1, len(pooled) + 1)))


def _sign(number: float) -> float:
    return max(-1.0, min(1.0, number))


def _chance(lead: float) -> float:
    """It never quite levels off, so that a bot that is far behind or ahead still tries."""
    return 0.5 + math.atan(lead) / math.pi
