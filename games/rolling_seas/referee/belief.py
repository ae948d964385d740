"""A voyage that the search found is believed only once the game's own rules have played it to the same sheet."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce

from games.errors import IllegalActionError
from games.rolling_seas.actions import Action
from games.rolling_seas.logbook import AMBUSHES_LAID, AMBUSHES_MET, KIND_OF, Logbook, logbook_on
from games.rolling_seas.tally import Tally
from games.rolling_seas.voyage import Voyage


def leaves_the_sheet(log: Logbook, tally: Tally, actions: Sequence[Action]) -> bool:
    """But for what a note forgives: ticks, sums, uncrossed pirates, an unticked ambush and arrows drawn awry."""
    try:
        voyage = reduce(Voyage.apply, actions, blank_sheet(log, tally))
    except IllegalActionError:
        return False
    left = logbook_on(voyage.reading(), log.edition, log.chart)
    return (
        voyage.is_over
        and _marks(left, log) == _marks(log, log)
        and _ticked(left, AMBUSHES_LAID) >= _ticked(log, AMBUSHES_LAID)
        and _ticked(left, AMBUSHES_MET) >= _ticked(log, AMBUSHES_MET)
    )


def blank_sheet(log: Logbook, tally: Tally) -> Voyage:
    draws = tally.draws
    return Voyage.begin(log.edition, log.chart, draws.setup, draws.players, rounds=len(draws.rounds))


def _marks(log: Logbook, sheet: Logbook) -> tuple[object, ...]:
    signs = {at: KIND_OF[sign] if at in sheet.stray_currents else sign for at, sign in log.symbols.items()}
    chart = log.home, log.start, log.end, log.legs, signs, log.crossed.union(log.pirates_beaten)
    boxes = log.ship, log.cannons, log.enemy_marks, log.monolith_marks, log.monolith_rank
    return *chart, *boxes, log.tales, log.gained, log.spent


def _ticked(log: Logbook, row: Sequence[str]) -> Counter[object]:
    return Counter(log.battles[name] for name in row if name in log.battles)
