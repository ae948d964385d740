"""From a reading to its score, findings and notes."""

from collections import deque
from contextlib import suppress
from copy import deepcopy

from games.errors import InputError
from games.reading import Json, Judgement, Reading
from games.rolling_seas.checks import judged
from games.rolling_seas.draws import Draws
from games.rolling_seas.logbook import Logbook
from games.rolling_seas.tally import Tally

_RECENT: deque[tuple[Json, Tally]] = deque(maxlen=4)
"""The reader judges hundreds of readings against the same draws, and parsing them costs more than judging."""


def judge(reading: Reading, draws: Json | None = None) -> Judgement:
    """Never proves a sheet legal: that takes a search for the whole voyage."""
    return judged(logbook_of(reading, draws))


def logbook_of(reading: Reading, draws: Json | None) -> Logbook:
    """Raises `InputError` if the draws are malformed, or of another edition or map."""
    log = Logbook.from_reading(reading, None if draws is None else _parsed(draws))
    if log.tally:
        _check_same_game(log, log.tally.draws)
    return log


def _parsed(draws: Json) -> Tally:
    for seen, parsed in tuple(_RECENT):
        if seen == draws:
            return parsed
    parsed = Tally(Draws.from_json(draws))
    # A copy, since the caller may go on adding to its own. Unknown keys can nest too deep to copy.
    with suppress(RecursionError):
        _RECENT.appendleft((deepcopy(draws), parsed))
    return parsed


def _check_same_game(log: Logbook, draws: Draws) -> None:
    advice = "Use the draws of the game that it was played in, or score it without draws."
    if draws.edition.id != log.edition.id:
        raise InputError(
            f"This sheet is of edition {log.edition.id}, but the draws are of {draws.edition.id}. {advice}"
        )
    if draws.map != log.chart.number:
        raise InputError(f"This sheet is of map {log.chart.number}, but the draws are for map {draws.map}. {advice}")
