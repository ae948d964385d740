"""One sheet's whole search, which ends in a voyage, in a reason why there is none, or when the time is up."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from games.reading import Finding
from games.rolling_seas.logbook import Logbook
from games.rolling_seas.referee.basics import basic_findings
from games.rolling_seas.referee.belief import leaves_the_sheet
from games.rolling_seas.referee.clock import Clock, OutOfTimeError
from games.rolling_seas.referee.foregone import foregone
from games.rolling_seas.referee.hunt import Hunt
from games.rolling_seas.referee.places import Actions
from games.rolling_seas.referee.reasons import reason_for

REASONS_SHARE = 0.3
"""Of the time, the most that goes on finding the best words for a sheet that is already proven impossible."""


class Outcome(NamedTuple):
    """With neither a voyage nor a finding, the time ran out."""

    actions: Actions | None = None
    findings: tuple[Finding, ...] = ()


def find_voyage(log: Logbook, seconds: float, seat: int | None = None) -> Outcome:
    """For a game of any length. The logbook must have its tally, with every round's dice."""
    if findings := basic_findings(log):
        return Outcome(findings=findings)
    try:
        with _no_collecting():
            return _inquire(log, seconds, seat)
    except OutOfTimeError:
        return Outcome()


def _inquire(log: Logbook, seconds: float, seat: int | None) -> Outcome:
    hunt = Hunt(log, seat, clock := Clock(seconds))
    trace = hunt.voyage(passes=1)
    if not trace and not all(search.is_spent or foregone(search.case) for search in hunt.searches):
        trace = hunt.voyage()
    if trace:
        return Outcome(trace.actions) if leaves_the_sheet(log, hunt.tally, trace.actions) else Outcome()
    return Outcome(findings=(reason_for(hunt, clock.at_most(REASONS_SHARE * seconds)),))


@contextmanager
def _no_collecting() -> Iterator[None]:
    """A search makes millions of objects and drops almost none, so looking for garbage would take a third of it."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
