"""A misreading must not become an accusation: where the referee finds no proof, the reading's rivals are heard too.

The weighing is that of `choose`, with the search as one more check. It is slow, so a rival is searched only while it
could change the reading or the questions. A proof needs no second thoughts: a rival that the search would refute is
priced as a broken rule, and so is never likely enough to ask about, unless `choose` has asked already.
"""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from games.reading import Judgement, Reading, Value, Verdict
from scorer.choose import ASK_ABOVE, FINDING_COST, MOST_OPTIONS, Changes
from scorer.report import Question, SheetReport
from scorer.rivals import Rival

UNDECIDED_COST = math.log(10)
"""Nine legal sheets in ten are proven within a rival's share of the time."""
VERDICT_COSTS = {Verdict.LEGAL: 0, Verdict.UNPROVEN: UNDECIDED_COST, Verdict.ILLEGAL: FINDING_COST}
WORTH_ASKING = -math.log(ASK_ABOVE)
RIVALS_SHARE = 0.15
"""Of the time, for each rival. Twice that is held back from the reading itself, if it has a close rival."""
MOST_HEARD = 30
"""So that a true mistake on a poor photo is not searched for all the time that is allowed."""
MOST_ASKED = 3


def appealed(
    report: SheetReport,
    rivals_under: Callable[[float], list[Rival]],
    referee: Callable[[Reading, float], Judgement],
    seconds: float,
    clock: Callable[[], float] = time.monotonic,
) -> SheetReport:
    """For a report in which the quick checks found no fault. All the searches together take `seconds` at most."""
    deadline, share = clock() + seconds, RIVALS_SHARE * seconds
    read, close = Rival.as_read(report), rivals_under(UNDECIDED_COST)
    held_back = share * min(2, sum(not rival.overrules_ink for rival in close))
    first = referee(report.reading, max(deadline - held_back - clock(), 0))
    if first.verdict is Verdict.ILLEGAL or report.questions:
        close = rivals_under(VERDICT_COSTS[first.verdict] + WORTH_ASKING)
    hearing = _Hearing(read, close, {read.changes: first})
    while len(hearing.heard) <= MOST_HEARD and (left := deadline - clock()) > 0 and (rival := hearing.next_rival()):
        hearing.heard[rival.changes] = referee(rival.reading, min(share, left))
    best = hearing.best()
    questions = tuple(hearing.questions(best, report.questions))
    return replace(report, reading=best.reading, judgement=hearing.judgement(best), questions=questions)


@dataclass
class _Hearing:
    read: Rival
    rivals: list[Rival]
    heard: dict[Changes, Judgement] = field(default_factory=dict)

    def judgement(self, rival: Rival) -> Judgement:
        return self.heard.get(rival.changes, rival.judgement)

    def cost(self, rival: Rival) -> float:
        return rival.cost + VERDICT_COSTS[self.judgement(rival).verdict]

    def result(self, rival: Rival) -> tuple[object, bool]:
        return self.judgement(rival).score.stake, bool(self.judgement(rival).findings)

    def best(self) -> Rival:
        """Only a proof can displace the reading."""
        proven = [rival for rival in self.rivals if self.judgement(rival).proven and not rival.overrules_ink]
        return min([self.read, *proven], key=self.cost)

    def next_rival(self) -> Rival | None:
        """The cheapest that could still be taken or asked about, of those that a finding names before the others."""
        best = self.best()

        def matters(rival: Rival) -> bool:
            if self.result(rival) != self.result(best):
                return rival.cost < self.cost(best) + WORTH_ASKING
            return not self.judgement(best).proven and not rival.overrules_ink and rival.cost < self.cost(best)

        waiting = [rival for rival in self.rivals if rival.changes not in self.heard and not self._is_padded(rival)]
        return min(filter(matters, waiting), key=self._turn, default=None)

    def _turn(self, rival: Rival) -> float:
        return rival.cost - UNDECIDED_COST * self._is_blamed(rival)

    def _is_blamed(self, rival: Rival) -> bool:
        blamed = {name for finding in self.judgement(self.read).findings for name in finding.fields}
        return any(name in blamed for name, _ in rival.changes)

    def _is_padded(self, rival: Rival) -> bool:
        """Whether it only adds an idle change to a rival that is proven already."""
        return any(
            other.changes < rival.changes and self.judgement(other).proven and self.result(other) == self.result(rival)
            for other in self.rivals
        )

    def questions(self, best: Rival, earlier: tuple[Question, ...]) -> Iterator[Question]:
        """The earlier ones that the search has not answered, and then the most doubtful of its own."""
        doubts = self._doubts(best)
        for question in earlier:
            others = doubts.pop(question.field, {})
            if others or not self._is_answered(question, best):
                yield _question(question.field, best, *question.options, *others)
        if self.judgement(self.read).proven:
            return
        for name in sorted(doubts, key=lambda name: -sum(doubts[name].values()))[:MOST_ASKED]:
            yield _question(name, best, *sorted(doubts[name], key=doubts[name].__getitem__, reverse=True))

    def _doubts(self, best: Rival) -> dict[str, dict[Value | None, float]]:
        """By field, the weight of each other value that would change the result."""
        doubts: dict[str, dict[Value | None, float]] = defaultdict(lambda: defaultdict(float))
        for rival in (self.read, *self.rivals):
            weight = math.exp(self.cost(best) - self._doubted_cost(rival))
            if weight > ASK_ABOVE and self.result(rival) != self.result(best) and not self._is_padded(rival):
                for name in sorted({name for name, _ in rival.changes ^ best.changes}):
                    doubts[name][rival.reading.get(name)] += weight
        return doubts

    def _doubted_cost(self, rival: Rival) -> float:
        """Clear ink is not asked about on the mere chance that a search would have favoured another value."""
        is_idle = rival.overrules_ink and not self.judgement(rival).proven and not self._is_blamed(rival)
        return math.inf if is_idle else self.cost(rival)

    def _is_answered(self, question: Question, best: Rival) -> bool:
        """Whether one option is proven and the search has refuted all the others."""
        kept = frozenset(change for change in best.changes if change[0] != question.field)
        read, chosen = self.read.reading.get(question.field), best.reading.get(question.field)
        others = [kept | {(question.field, value)} if value != read else kept for value in question.options]
        refuted = [changes in self.heard and bool(self.heard[changes].findings) for changes in others]
        is_each_refuted = all(no or value == chosen for no, value in zip(refuted, question.options, strict=True))
        return self.judgement(best).proven and is_each_refuted


def _question(name: str, best: Rival, *others: Value | None) -> Question:
    return Question(name, tuple(dict.fromkeys((best.reading.get(name), *others)))[:MOST_OPTIONS])
