"""The smallest slips, each put right in turn to see whether a voyage then fits."""

from collections.abc import Iterator
from dataclasses import replace

from games.grid import Leg
from games.reading import Finding
from games.rolling_seas.checks.wording import amount, counted, leg_field
from games.rolling_seas.edition import Good
from games.rolling_seas.logbook import GAINED, SPENT, Logbook
from games.rolling_seas.referee.basics import basic_findings
from games.rolling_seas.referee.clock import Clock
from games.rolling_seas.referee.hunt import Hunt
from games.rolling_seas.referee.reasons.reach import TOO_FAR

DICE_UNEXPLAINED = "dice-unexplained"
SPENDING_UNEXPLAINED = "spending-unexplained"
PASSES = 2
Mend = tuple[Logbook, Finding]


def reasons(hunt: Hunt, clock: Clock) -> Iterator[Finding]:
    log = hunt.log
    for mended, finding in (*_gains(log, -1), *_spending(log, 1), *_legs(log), *_gains(log, 1), *_spending(log, -1)):
        if not basic_findings(mended) and Hunt(mended, hunt.seat, clock).voyage(PASSES):
            yield finding


def _gains(log: Logbook, change: int) -> Iterator[Mend]:
    for good in Good:
        shown, count = log.gained[good], log.gained[good] + change
        if log.spent[good] <= count <= log.edition.tracks[good].boxes:
            message = (
                f"You circled {amount(shown, good)}, but no voyage along your route gains just that with these dice. "
                f"One would with {count or 'none'}."
            )
            yield replace(log, gained={**log.gained, good: count}), Finding(DICE_UNEXPLAINED, message, (GAINED[good],))


def _spending(log: Logbook, change: int) -> Iterator[Mend]:
    for good, field in SPENT.items():
        if 0 <= (count := log.spent[good] + change) <= log.gained[good]:
            message = (
                f"You crossed off {amount(log.spent[good], good)}, but no voyage along your route spends just that. "
                f"One would with {count or 'none'}."
            )
            yield replace(log, spent={**log.spent, good: count}), Finding(SPENDING_UNEXPLAINED, message, (field,))
    if 0 <= (cannons := log.cannons - change) <= len(log.edition.cannons):
        message = (
            f"You marked {counted(log.cannons, 'cannon')}, but no voyage along your route pays for just that. "
            f"One would with {cannons or 'none'}."
        )
        yield replace(log, cannons=cannons), Finding(SPENDING_UNEXPLAINED, message, ("cannons",))


def _legs(log: Logbook) -> Iterator[Mend]:
    """Each loose end of the route without its last step, the ship's own first."""
    rounds = len(log.tally.draws.rounds) if log.tally else 0
    loose = [square for square, links in log.links.items() if len(links) == 1 and square != log.start]
    for square in sorted(loose, key=lambda square: (square != log.end, square)):
        (before,) = log.links[square]
        shorter, step = replace(log, legs=log.legs - {Leg.between(before, square)}), leg_field(before, square)
        if square == log.end:
            message = f"By round {rounds} the winds could not have carried you past {before}, but you end at {square}."
            yield replace(shorter, end=before), Finding(TOO_FAR, message, (step, "end"))
        else:
            message = (
                f"The winds could have carried you along all of your route but the step from {before} to {square}."
            )
            yield shorter, Finding(TOO_FAR, message, (step,))
