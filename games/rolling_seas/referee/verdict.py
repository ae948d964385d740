"""From a reading and the draws to a verdict: the quick checks first, and then the search."""

from dataclasses import replace

from games.game import REFEREE_SECONDS
from games.reading import Finding, Json, Judgement, Reading
from games.rolling_seas.checks import judged
from games.rolling_seas.deck import ROUNDS
from games.rolling_seas.draws import Draws
from games.rolling_seas.judge import logbook_of
from games.rolling_seas.referee.inquiry import find_voyage
from games.rolling_seas.retelling import retold

OUT_OF_TIME = Finding(
    "out-of-time",
    "The referee ran out of time. It found no broken rule, and no voyage yet that leaves just this sheet.",
)


def referee(
    reading: Reading, draws: Json | None = None, seconds: float = REFEREE_SECONDS, seat: int | None = None
) -> Judgement:
    log = logbook_of(reading, draws)
    quick = judged(log)
    if quick.findings or not log.tally:
        return quick
    if not log.tally.draws.is_finished:
        return replace(quick, notes=(*quick.notes, _unfinished(log.tally.draws)))
    outcome = find_voyage(log, seconds, seat)
    if outcome.actions is not None:
        return replace(quick, proven=True, proof={"voyage": retold(log.tally.draws, outcome.actions)})
    if outcome.findings:
        return replace(quick, findings=outcome.findings)
    return replace(quick, notes=(*quick.notes, OUT_OF_TIME))


def _unfinished(draws: Draws) -> Finding:
    rolled = sum(turn.dice is not None for turn in draws.rounds)
    message = (
        f"These draws hold {rolled} of the {ROUNDS} rounds, so the whole voyage cannot be checked. "
        "Use the draws as they stood when the game ended."
    )
    return Finding("draws-unfinished", message)
