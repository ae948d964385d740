"""One sheet's whole search: each of its accounts in turn, ever more widely, until there is a voyage or a proof."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from games.reading import Finding
from games.rolling_seas.logbook import Logbook
from games.rolling_seas.referee.accounts import accounts_of
from games.rolling_seas.referee.basics import BASICS
from games.rolling_seas.referee.belief import leaves_the_sheet
from games.rolling_seas.referee.case import Case
from games.rolling_seas.referee.clock import Clock, OutOfTimeError
from games.rolling_seas.referee.rewards import Actions
from games.rolling_seas.referee.route import Route
from games.rolling_seas.referee.search import Search
from games.rolling_seas.referee.tracing import traced

FIRST_WIDTH = 3


class Outcome(NamedTuple):
    """With neither a voyage nor a finding, the time ran out."""

    actions: Actions | None = None
    findings: tuple[Finding, ...] = ()


def find_voyage(log: Logbook, seconds: float, seat: int | None = None) -> Outcome:
    """For a game of any length. The logbook must have its tally, with every round's dice."""
    if findings := tuple(finding for check in BASICS for finding in check(log)):
        return Outcome(findings=findings)
    try:
        with _no_collecting():
            return _inquire(log, Clock(seconds), seat)
    except OutOfTimeError:
        return Outcome()


def _inquire(log: Logbook, clock: Clock, seat: int | None) -> Outcome:
    assert log.tally and log.start and log.end
    route, searches = Route(log, log.end), []
    for account in accounts_of(log, log.tally, seat):
        clock.check()
        searches.append(Search(Case(log, log.tally, log.start, route, account, clock)))
    width = FIRST_WIDTH
    while live := [search for search in searches if not search.is_spent]:
        for search in live:
            if end := search.sweep(width):
                actions, _ = traced(search, end)
                return Outcome(actions) if leaves_the_sheet(log, log.tally, actions) else Outcome()
        width += (width + 1) // 2
    return Outcome(findings=(Finding("no-voyage", "No voyage under these cards and dice leaves just this sheet."),))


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
