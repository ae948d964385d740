"""What a sheet shows, by itself and against the draws, without searching for its voyage.

Each check is a function named for its rule. It is sound: it finds nothing on a sheet that a legal game could leave.
"""

from collections.abc import Callable, Iterator

from games.reading import Finding, Judgement
from games.rolling_seas.checks import adventures, cards, gains, route, shapes, spending, sums, tales
from games.rolling_seas.checks.whole_sheet import BLANK, whole_sheet
from games.rolling_seas.logbook import Logbook
from games.rolling_seas.scoring import score_of

Check = Callable[[Logbook], Iterator[Finding]]

CHECKS: tuple[Check, ...] = (
    route.place_missing,
    route.route_on_land,
    route.route_on_rocks,
    route.end_on_peril,
    route.route_start,
    route.route_broken,
    route.route_end,
    route.current_not_ridden,
    adventures.adventure_on_pirates,
    adventures.port_blocked,
    adventures.crossed_off_route,
    adventures.monoliths_match,
    adventures.ambush_not_met,
    shapes.shape_wrong,
    shapes.shape_off_line,
    shapes.shape_missing,
    shapes.shape_extra,
    cards.ambushes_match,
    cards.enemy_marks,
    tales.tales_grow,
    tales.tales_in_order,
    tales.tale_above_story,
    tales.tales_match_ports,
    spending.overspent,
    spending.hold_overfull,
    spending.upgrades_unpaid,
    spending.too_many_rounds,
    gains.gains_too_few,
    gains.gains_too_many,
)
"""Causes before their effects, so that the first finding is the one to put right."""

BEYOND_THE_CHECKS = (
    *("too-far", "fight-unpaid", "dice-unexplained", "spending-unexplained", "tale-wrong", "drawn-on-route"),
    *("monolith-rank", "rocks-not-nearest"),
)
"""Rules that only the search for the voyage finds broken, and that a simulated sheet can be made to break."""

NOTES: tuple[Check, ...] = (
    sums.sum_slip,
    tales.tale_tick,
    adventures.pirates_uncrossed,
    adventures.ambush_unticked,
    adventures.current_malformed,
)


def judged(log: Logbook) -> Judgement:
    findings = findings_in(log)
    if not log.is_blank and (instead := whole_sheet(log, findings)):
        # A voyage marked as ended may only have had its adventures left out, and its other slips are then real.
        findings = (instead, *findings) if log.is_ended and not log.symbols and not log.tally else (instead,)
    return Judgement(score_of(log), findings, notes_on(log))


def rule_of(check: Check) -> str:
    return check.__name__.replace("_", "-")


def findings_in(log: Logbook) -> tuple[Finding, ...]:
    return (BLANK,) if log.is_blank else tuple(finding for check in CHECKS for finding in check(log))


def notes_on(log: Logbook) -> tuple[Finding, ...]:
    return tuple(note for check in NOTES for note in check(log))
