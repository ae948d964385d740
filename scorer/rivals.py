"""Other readings that the ink leaves plausible and the quick checks let pass."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations

from games.reading import Judgement, Reading
from scorer.choose import DEAREST_CHOICE, Change, Changes, rules_cost
from scorer.doubts import DEAREST_DOUBT
from scorer.report import SheetReport

MOST_PAIRED = 60
"""Two misreadings at once are sought among so many of the cheapest changes: nearly all that are cheap enough."""
MOST_JUDGED = 800
"""A third of a second of the quick checks."""


@dataclass(frozen=True)
class Rival:
    changes: Changes
    """How it differs from the report's reading, leaving out mere witnesses."""
    reading: Reading
    judgement: Judgement
    """By the quick checks."""
    cost: float
    """Its ink and its notes, in nats, more than the report's."""
    overrules_ink: bool
    """Whether a field's ink is clearly something else, so that only a person may choose it."""

    @classmethod
    def as_read(cls, report: SheetReport) -> "Rival":
        return cls(frozenset(), report.reading, report.judgement, 0, False)


def rivals_of(
    report: SheetReport, judge: Callable[[Reading], Judgement], ceiling: float, witnesses: tuple[str, ...] = ()
) -> list[Rival]:
    """Those one or two fields away that cost less than the ceiling, cheapest first.

    `witnesses` start the names of fields that only bear others out. Readings that differ in nothing else are one rival.
    """
    own_cost, prices = rules_cost(report.judgement), report.doubts.prices
    rivals: dict[Changes, Rival] = {}
    for ink_cost, changes in _cheapest_changes(report, ceiling + own_cost):
        if not (telling := frozenset(change for change in changes if not change[0].startswith(witnesses))):
            continue
        reading = {name: value for name, value in {**report.reading, **dict(changes)}.items() if value is not None}
        judgement = judge(reading)
        cost = ink_cost + rules_cost(judgement) - own_cost
        if not judgement.findings and cost < (rivals[telling].cost if telling in rivals else ceiling):
            overrules_ink = any(prices[name][value] >= DEAREST_CHOICE for name, value in changes)
            rivals[telling] = Rival(telling, reading, judgement, cost, overrules_ink)
    return sorted(rivals.values(), key=lambda rival: rival.cost)


def _cheapest_changes(report: SheetReport, ceiling: float) -> list[tuple[float, Changes]]:
    """Single changes come first, so that a crowd of idle pairs leaves none of them out."""
    singles = sorted(_changes(report), key=lambda priced: priced[0])
    pairs = [
        (price + other_price, frozenset((change, other)))
        for (price, change), (other_price, other) in combinations(singles[:MOST_PAIRED], 2)
        if change[0] != other[0] and price + other_price < DEAREST_DOUBT
    ]
    priced = [(price, frozenset([change])) for price, change in singles] + sorted(pairs, key=lambda pair: pair[0])
    return [(price, changes) for price, changes in priced if price < ceiling][:MOST_JUDGED]


def _changes(report: SheetReport) -> Iterator[tuple[float, Change]]:
    """A price is below zero where the rules chose against the ink."""
    for name, prices in report.doubts.prices.items():
        # A value that the ink never offered is a person's, and is certain.
        if (read := report.reading.get(name)) in prices:
            yield from ((price - prices[read], (name, value)) for value, price in prices.items() if value != read)
