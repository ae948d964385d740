"""The reader offers, the rules choose, a person settles.

Readings are weighed in nats: the cost of a reading is how unlikely the ink makes it, plus a price for each rule that it
breaks. The cheapest is taken. Where a rival that would change the result is nearly as cheap, a person is asked.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeAlias

from games.reading import Judgement, Reading, Value
from scorer.doubts import DEAREST_DOUBT, Offers, prices_of
from scorer.report import Question

Change: TypeAlias = tuple[str, Value | None]
Changes: TypeAlias = frozenset[Change]
"""How a reading differs from the one that the ink alone makes likeliest."""

FINDING_COST = 6
"""A sheet is about 400 times likelier to be legal than to break a rule in any one given way."""
FURTHER_FINDING_COST = 2.5
"""Less, since one slip often breaks several rules."""
NOTE_COST = 6
"""Players often slip, but seldom by just the amount that a misreading would explain."""
DEAREST_CHOICE = math.log(100)
"""Ink that is a hundred to one is clear, and is read as it is whatever the rules would like."""
ASK_ABOVE = 0.025
"""A person is asked until the chance of a different result is below this."""
WORTH_WEIGHING = 1 - math.log(ASK_ABOVE)
"""A rival that costs this much more than the best is too unlikely to add to a doubt."""
DEAREST_UNBLAMED = 6
MOST_MENDED = 12
MOST_UNBLAMED = 150
"""Of the changes that no fault names, only so many of the cheapest are tried. A few hidden squares offer more."""
BEAM = 2
DEPTH = 14
MOST_JUDGED = 2000
"""About a second of judging, and as much again for what the faults name. Only a very poor photo comes near it."""
LAST_TRIES = 3
"""Past that, a reading gets only so many neighbours."""
MOST_OPTIONS = 3


def choose(
    offers: Offers, fixed: Reading, judge: Callable[[Reading], Judgement]
) -> tuple[Reading, tuple[Question, ...]]:
    """The best reading, which includes `fixed`, and the questions that it leaves open, most doubtful first."""
    search = _Search.over(offers, fixed, judge)
    best = search.cheapest(DEAREST_CHOICE)
    return search.reading(best), tuple(search.questions(best))


@dataclass
class _Search:
    plain: dict[str, Value | None]
    prices: dict[Change, float]
    judge: Callable[[Reading], Judgement]
    judged: dict[Changes, Judgement] = field(default_factory=dict)
    costs: dict[Changes, float] = field(default_factory=dict)

    @classmethod
    def over(cls, offers: Offers, fixed: Reading, judge: Callable[[Reading], Judgement]) -> "_Search":
        plain: dict[str, Value | None] = dict(fixed)
        prices: dict[Change, float] = {}
        for name, offer in offers.items():
            (likeliest, _), *rivals = prices_of(offer).items()
            prices |= {(name, value): price for value, price in rivals}
            if rivals or likeliest is not None:
                plain[name] = likeliest
        return cls(plain, dict(sorted(prices.items(), key=lambda item: item[1])), judge)

    def reading(self, changes: Changes) -> Reading:
        return {name: value for name, value in (self.plain | dict(changes)).items() if value is not None}

    def judgement(self, changes: Changes) -> Judgement:
        if changes not in self.judged:
            self.judged[changes] = self.judge(self.reading(changes))
        return self.judged[changes]

    def cost(self, changes: Changes) -> float:
        if changes not in self.costs:
            self.costs[changes] = self._ink_cost(changes) + rules_cost(self.judgement(changes))
        return self.costs[changes]

    def _ink_cost(self, changes: Changes) -> float:
        return math.fsum(self.prices[change] for change in changes)

    def result(self, changes: Changes) -> tuple[object, bool]:
        judgement = self.judgement(changes)
        return judgement.score.stake, bool(judgement.findings)

    def blamed(self, changes: Changes) -> set[str]:
        judgement = self.judgement(changes)
        return {name for fault in (*judgement.findings, *judgement.notes) for name in fault.fields}

    def has_fault(self, changes: Changes) -> bool:
        judgement = self.judgement(changes)
        return bool(judgement.findings or judgement.notes)

    def cheapest(self, dearest: float) -> Changes:
        """A beam search, one change at a time. It stops when no reading left to extend could lead to a cheaper one."""
        extended: set[Changes] = set()
        self.judgement(frozenset())
        best = min(self.judged, key=self.cost)
        for _ in range(DEPTH):
            ceiling = self.cost(best)
            hopeful = [
                changes
                for changes in self.judged
                if changes not in extended and self.has_fault(changes) and self._ink_cost(changes) < ceiling
            ]
            for changes in sorted(hopeful, key=self.cost)[:BEAM]:
                extended.add(changes)
                self._mend(changes, ceiling, dearest)
            best = min(self.judged, key=self.cost)
        return best

    def _mend(self, changes: Changes, ceiling: float, dearest: float) -> None:
        """The entries that the faults name are tried first, and the others only if none of those helps."""
        blamed = self._judge_neighbours(changes, ceiling, dearest, self.blamed(changes))
        if all(self.cost(neighbour) >= self.cost(changes) for neighbour in blamed if not neighbour < changes):
            self._judge_neighbours(changes, min(ceiling, self.cost(changes)), min(dearest, DEAREST_UNBLAMED))

    def _judge_neighbours(
        self, changes: Changes, ceiling: float, dearest: float, among: Container[str] | None = None
    ) -> list[Changes]:
        """Readings one entry away, by a change no dearer than given, whose ink alone costs less than the ceiling."""
        neighbours = [changes - {change} for change in sorted(changes, key=str)]
        for (name, value), price in islice(self.prices.items(), MOST_UNBLAMED if among is None else None):
            if price >= min(dearest, ceiling):
                break
            if among is None or name in among:
                neighbour = _without(changes, name) | {(name, value)}
                neighbours += [neighbour] * (self._ink_cost(neighbour) < ceiling)
        if len(self.judged) > (MOST_JUDGED if among is None else 2 * MOST_JUDGED):
            neighbours = neighbours[:LAST_TRIES]
        for neighbour in neighbours:
            self.judgement(neighbour)
        return neighbours

    def _judge_rivals(self, best: Changes) -> None:
        """Those one change away; those that mend their faults, as two misreadings can agree; and the very cheapest."""
        ceiling = self.cost(best) + WORTH_WEIGHING
        rivals = self._judge_neighbours(best, ceiling, DEAREST_DOUBT, self.blamed(best))
        rivals += self._judge_neighbours(best, ceiling, self._dearest_unblamed(best))
        rivals.append(self._witnessed(best, rivals))
        for rival in sorted(dict.fromkeys(rivals), key=self.cost)[:MOST_MENDED]:
            if self.has_fault(rival):
                self._judge_neighbours(rival, ceiling - 1, DEAREST_DOUBT, self.blamed(rival))
        if best or self.has_fault(best):
            self.cheapest(DEAREST_DOUBT)

    def _witnessed(self, best: Changes, rivals: list[Changes]) -> Changes:
        """With every change that settles a note. A writer whose 4 looks like a 9 is misread in several places."""
        witnessed, notes = best, len(self.judgement(best).notes)
        for rival in sorted(rivals, key=self._ink_cost, reverse=True):
            for name, value in rival - best if len(self.judgement(rival).notes) < notes else ():
                witnessed = _without(witnessed, name) | {(name, value)}
        self.judgement(witnessed)
        return witnessed

    def _dearest_unblamed(self, best: Changes) -> float:
        """A finding does not always name the entry that caused it."""
        if self.judgement(best).findings:
            return DEAREST_DOUBT
        return WORTH_WEIGHING + max((self.prices[change] for change in best), default=0)

    def questions(self, best: Changes) -> Iterator[Question]:
        """Most doubtful first, until what is left unasked adds up to little."""
        self._judge_rivals(best)
        weights = {changes: math.exp(self.cost(best) - self.cost(changes)) for changes in self.judged}
        chosen = self.plain | dict(best)
        deciding = {
            rival: self._deciding(rival, best)
            for rival, weight in weights.items()
            if weight > ASK_ABOVE / 50 and self.result(rival) != self.result(best)
        }
        # Readings with the same result are left out, or a crowd of idle doubts would water a real one down.
        in_all = 1 + sum(weights[rival] for rival in deciding)
        asked: set[str] = set()
        while True:
            doubts: dict[str, dict[Value | None, float]] = defaultdict(lambda: defaultdict(float))
            open_rivals = {rival: names for rival, names in deciding.items() if not asked.issuperset(names)}
            if sum(weights[rival] for rival in open_rivals) <= ASK_ABOVE * in_all:
                return
            for rival, names in open_rivals.items():
                values = self.plain | dict(rival)
                for name in set(names) - asked:
                    doubts[name][values[name]] += weights[rival]
            name = max(sorted(doubts), key=lambda name: sum(doubts[name].values()))
            asked.add(name)
            others = sorted(doubts[name], key=doubts[name].__getitem__, reverse=True)
            yield Question(name, (chosen[name], *others)[:MOST_OPTIONS])

    def _deciding(self, rival: Changes, best: Changes) -> list[str]:
        """The entries in which a rival differs, leaving out those that its result does not depend on."""
        names = sorted({name for name, _ in rival ^ best})
        restored = {name: _without(rival, name) | (best - _without(best, name)) for name in names}
        return [name for name in names if self.result(restored[name]) != self.result(rival)] or names


def rules_cost(judgement: Judgement) -> float:
    findings = len(judgement.findings)
    broken = FINDING_COST + FURTHER_FINDING_COST * (findings - 1) if findings else 0
    return broken + NOTE_COST * len(judgement.notes)


def _without(changes: Changes, name: str) -> Changes:
    return frozenset(change for change in changes if change[0] != name)
