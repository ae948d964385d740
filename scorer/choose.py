"""The reader offers, the rules choose, a person settles.

Readings are weighed in nats: the cost of a reading is how unlikely the ink makes it, plus a price for each rule that it
breaks. The cheapest is taken. Where a rival that would change the result is nearly as cheap, a person is asked.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from games.reading import Judgement, Reading, Value
from scorer.candidates import Offers
from scorer.report import Question

Change: TypeAlias = tuple[str, Value | None]
Changes: TypeAlias = frozenset[Change]
"""How a reading differs from the one that the ink alone makes likeliest."""

FINDING_COST = 6
"""A sheet is about 400 times likelier to be legal than to break a rule in any one given way."""
MOST_FINDINGS_COST = 7.5
"""The most that further findings add, since one slip often breaks several rules."""
NOTE_COST = 6
"""Players often add up wrongly, but seldom by just the amount that a misread digit would explain."""
DEAREST_CHOICE = math.log(100)
"""Ink that is a hundred to one is clear, and is read as it is whatever the rules would like."""
DEAREST_DOUBT = 9.5
"""A value that is this much less likely than the best is not even asked about."""
ASK_ABOVE = 0.025
"""The chance of a different result at which a person is asked."""
MOST_CHANGES = 120
BEAM = 3
DEPTH = 8
MOST_OPTIONS = 3


def choose(
    offers: Offers, fixed: Reading, judge: Callable[[Reading], Judgement]
) -> tuple[Reading, tuple[Question, ...]]:
    """The best reading, which includes `fixed`, and the questions that it leaves open, most doubtful first."""
    search = _Search.over(offers, fixed, judge)
    best = search.cheapest()
    return search.reading(best), tuple(search.questions(best))


@dataclass
class _Search:
    plain: dict[str, Value | None]
    prices: dict[Change, float]
    judge: Callable[[Reading], Judgement]
    judged: dict[Changes, Judgement] = field(default_factory=dict)

    @classmethod
    def over(cls, offers: Offers, fixed: Reading, judge: Callable[[Reading], Judgement]) -> "_Search":
        plain: dict[str, Value | None] = dict(fixed)
        prices: dict[Change, float] = {}
        for name, offer in offers.items():
            likeliest = max(offer, key=offer.__getitem__)
            floor = offer[likeliest] * math.exp(-DEAREST_DOUBT)
            rivals = {value: chance for value, chance in offer.items() if chance > floor and value != likeliest}
            prices |= {(name, value): math.log(offer[likeliest] / chance) for value, chance in rivals.items()}
            if rivals or likeliest is not None:
                plain[name] = likeliest
        return cls(plain, dict(sorted(prices.items(), key=lambda item: item[1])[:MOST_CHANGES]), judge)

    def reading(self, changes: Changes) -> Reading:
        return {name: value for name, value in (self.plain | dict(changes)).items() if value is not None}

    def judgement(self, changes: Changes) -> Judgement:
        if changes not in self.judged:
            self.judged[changes] = self.judge(self.reading(changes))
        return self.judged[changes]

    def cost(self, changes: Changes) -> float:
        judgement = self.judgement(changes)
        findings = len(judgement.findings)
        broken = FINDING_COST + MOST_FINDINGS_COST * (1 - 0.7 ** (findings - 1)) if findings else 0
        return self._ink_cost(changes) + broken + NOTE_COST * 2 * (1 - 0.5 ** len(judgement.notes))

    def _ink_cost(self, changes: Changes) -> float:
        return math.fsum(self.prices[change] for change in changes)

    def result(self, changes: Changes) -> tuple[int, bool]:
        judgement = self.judgement(changes)
        return judgement.score.total, bool(judgement.findings)

    def cheapest(self) -> Changes:
        """A beam search, one change at a time. It stops when no reading left to extend could lead to a cheaper one."""
        extended: set[Changes] = set()
        best: Changes = frozenset()
        self.judgement(best)
        for _ in range(DEPTH):
            hopeful = [
                changes for changes in self.judged if changes not in extended and self._could_beat(changes, best)
            ]
            for changes in sorted(hopeful, key=self.cost)[:BEAM]:
                extended.add(changes)
                for neighbour in self._neighbours(changes, self.cost(best), DEAREST_CHOICE):
                    self.judgement(neighbour)
            best = min(self.judged, key=self.cost)
        return best

    def _could_beat(self, changes: Changes, best: Changes) -> bool:
        judgement = self.judgement(changes)
        has_fault = bool(judgement.findings or judgement.notes)
        return has_fault and self._ink_cost(changes) < self.cost(best)

    def _neighbours(self, changes: Changes, ceiling: float, dearest: float) -> Iterator[Changes]:
        """Readings one entry away, by a change no dearer than given, whose ink alone costs less than the ceiling."""
        yield from (changes - {change} for change in sorted(changes, key=str))
        for (name, value), price in self.prices.items():
            neighbour = _without(changes, name) | {(name, value)}
            if price < dearest and self._ink_cost(neighbour) < ceiling:
                yield neighbour

    def questions(self, best: Changes) -> Iterator[Question]:
        for neighbour in self._neighbours(best, self.cost(best) - math.log(ASK_ABOVE) + 1, DEAREST_DOUBT):
            self.judgement(neighbour)
        weights = {changes: math.exp(self.cost(best) - self.cost(changes)) for changes in self.judged}
        chosen = self.plain | dict(best)
        doubts: dict[str, dict[Value | None, float]] = defaultdict(lambda: defaultdict(float))
        for rival, weight in weights.items():
            if weight > ASK_ABOVE / 20 and self.result(rival) != self.result(best):
                values = self.plain | dict(rival)
                for name in self._deciding(rival, best):
                    doubts[name][values[name]] += weight / sum(weights.values())
        for name, rivals in sorted(doubts.items(), key=lambda doubt: -sum(doubt[1].values())):
            if sum(rivals.values()) > ASK_ABOVE:
                yield Question(
                    name, (chosen[name], *sorted(rivals, key=rivals.__getitem__, reverse=True))[:MOST_OPTIONS]
                )

    def _deciding(self, rival: Changes, best: Changes) -> list[str]:
        """The entries in which a rival differs, leaving out those that its result does not depend on."""
        names = sorted({name for name, _ in rival ^ best})
        restored = {name: _without(rival, name) | (best - _without(best, name)) for name in names}
        return [name for name in names if self.result(restored[name]) != self.result(rival)] or names


def _without(changes: Changes, name: str) -> Changes:
    return frozenset(change for change in changes if change[0] != name)
