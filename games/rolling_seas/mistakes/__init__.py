"""Slips that people make, for simulated sheets that no legal game could leave.

A spoilt sheet's truth is the played truth plus what the slip changed. It never comes from the checks or the scoring,
which it is there to test, and never from the referee. The checks only pass over those ways of breaking one of the
search's rules that would break one of theirs as well.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from games.chance import Chance
from games.errors import OptionError
from games.game import PlayedSheet
from games.reading import Finding, Judgement, Reading, Score, Value
from games.rolling_seas.checks import findings_in
from games.rolling_seas.draws import Draws
from games.rolling_seas.logbook import Logbook
from games.rolling_seas.mistakes import against_the_draws, in_the_order, in_the_sums, on_the_board, on_the_chart
from games.rolling_seas.mistakes.slip import Slip
from games.rolling_seas.mistakes.spoiling import Ways
from games.rolling_seas.tally import Tally

PLAIN: dict[str, Callable[[Logbook, Score, Chance], Slip]] = {
    mistake.__name__.replace("_", "-"): mistake
    for mistake in (
        on_the_chart.place_missing,
        on_the_chart.route_on_land,
        on_the_chart.route_on_rocks,
        on_the_chart.end_on_peril,
        on_the_chart.route_start,
        on_the_chart.route_broken,
        on_the_chart.route_end,
        on_the_chart.current_not_ridden,
        on_the_chart.adventure_on_pirates,
        on_the_chart.port_blocked,
        on_the_chart.crossed_off_route,
        on_the_board.monoliths_match,
        on_the_board.ambush_not_met,
        against_the_draws.shape_wrong,
        against_the_draws.shape_off_line,
        against_the_draws.shape_missing,
        against_the_draws.shape_extra,
        against_the_draws.ambushes_match,
        against_the_draws.enemy_marks,
        on_the_board.tales_grow,
        on_the_board.tales_in_order,
        on_the_board.tale_above_story,
        on_the_board.tales_match_ports,
        on_the_board.overspent,
        on_the_board.hold_overfull,
        on_the_board.upgrades_unpaid,
        on_the_chart.too_many_rounds,
        on_the_board.gains_too_few,
        on_the_board.gains_too_many,
    )
}
"""Those that the quick checks find."""

SUBTLE: dict[str, tuple[Callable[[Logbook, Chance], Ways], str]] = {
    "too-far": (in_the_order.too_far, "open sea enough for a long detour"),
    "fight-unpaid": (in_the_sums.fight_unpaid, "fights that cost more provisions than the hold can spare"),
    "dice-unexplained": (in_the_sums.dice_unexplained, "some exploring, and gold to spare"),
    "spending-unexplained": (in_the_sums.spending_unexplained, "an upgrade that was bought in port"),
    "tale-wrong": (in_the_sums.tale_wrong, "an adventure on the way to a port"),
    "drawn-on-route": (in_the_order.drawn_on_route, "a late current that the ship did not ride"),
    "monolith-rank": (in_the_sums.monolith_rank, "two players, and monoliths within reach"),
    "rocks-not-nearest": (in_the_order.rocks_not_nearest, "one player, and room for rocks far from the route"),
}
"""Those that only the search finds, each with what it takes of a game."""

MISTAKES = (*PLAIN, *SUBTLE)
NEED_DRAWS = frozenset(SUBTLE).union(rule for rule in PLAIN if PLAIN[rule].__module__ == against_the_draws.__name__)
"""A sheet that breaks one of these may look legal to someone without the draws."""


def check_mistake(rule: str) -> None:
    if rule != "any" and rule not in MISTAKES:
        raise OptionError(f"There is no rule called {rule!r} to break. Choose from: any, {', '.join(MISTAKES)}.")


def make_mistake(sheet: PlayedSheet, draws: Draws, rule: str, chance: Chance) -> PlayedSheet:
    """A legal sheet with that rule broken, or for "any" one of those that this game can break."""
    check_mistake(rule)
    log = Logbook.from_reading(sheet.reading, Tally(draws))
    *others, last = chance.shuffled(MISTAKES) if rule == "any" else [rule]
    for other in others:
        with suppress(OptionError):
            return _after(sheet, other, _slip(other, log, sheet.truth.score, chance))
    return _after(sheet, last, _slip(last, log, sheet.truth.score, chance))


def _slip(rule: str, log: Logbook, score: Score, chance: Chance) -> Slip:
    if rule in PLAIN:
        return PLAIN[rule](log, score, chance)
    ways, needs = SUBTLE[rule]
    for spoilt in ways(log, chance):
        if not findings_in(spoilt.log):
            return spoilt.slip_from(log)
    raise OptionError(f"Sheet 1 of this game cannot break {rule} for certain. That takes {needs}. Try another seed.")


def _after(sheet: PlayedSheet, rule: str, slip: Slip) -> PlayedSheet:
    reading = {name: value for name, value in {**sheet.reading, **slip.changes}.items() if value is not None}
    score = _score_after(sheet.truth.score, slip, reading)
    changed = tuple(name for name, value in slip.changes.items() if value != sheet.reading.get(name))
    truth = Judgement(score, (Finding(rule, slip.message, changed),))
    return replace(sheet, reading=_ticks_redone(reading) | _sum_redone(reading, score), truth=truth)


def _score_after(played: Score, slip: Slip, reading: Reading) -> Score:
    def unspent(good: str) -> int:
        return max(0, int(reading.get(f"{good}.gained", 0)) - int(reading.get(f"{good}.spent", 0)))

    parts = {part: points + slip.points.get(part, 0) for part, points in played.parts.items()}
    return Score(parts, {good: unspent(good) for good in played.tie_breaks})


def _ticks_redone(reading: Reading) -> dict[str, Value]:
    """Each tale has its tick, if there is a circled story of that number to tick."""
    redone: dict[str, Value] = {}
    for name, value in reading.items():
        if name.startswith("tale.") and 0 < int(value) <= int(reading.get("story", 0)):
            redone[f"told.{value}"] = True
        if not name.startswith("told."):
            redone[name] = value
    return redone


def _sum_redone(reading: Reading, score: Score) -> dict[str, Value]:
    """The player adds up what is on the sheet, slip and all, in the boxes that they use."""
    boxes = {**score.parts, "total": score.total}
    if int(reading.get("sum.pirates", 0)) > 0:
        boxes["pirates"] *= -1
    return {f"sum.{box}": points for box, points in boxes.items() if f"sum.{box}" in reading}
