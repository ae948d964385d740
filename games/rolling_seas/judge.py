"""From a reading to its score, findings and notes."""

import json
from functools import lru_cache

from games.errors import InputError
from games.reading import Json, Judgement, Reading
from games.rolling_seas.checks import findings_in, notes_on
from games.rolling_seas.draws import DrawError, Draws
from games.rolling_seas.logbook import Logbook
from games.rolling_seas.scoring import score_of


def judge(reading: Reading, draws: Json | None = None) -> Judgement:
    """Never proves a sheet legal: that takes a search for the whole voyage."""
    log = Logbook.from_reading(reading)
    if draws is not None:
        _check_same_game(log, _parsed(draws))
    return Judgement(score_of(log), findings_in(log), notes_on(log))


def _parsed(draws: Json) -> Draws:
    """The reader judges hundreds of readings against one set of draws, so they are remembered, by value."""
    try:
        return _from_text(json.dumps(draws))
    except (TypeError, ValueError, RecursionError) as error:
        raise DrawError("they are not plain JSON") from error


@lru_cache(maxsize=8)
def _from_text(text: str) -> Draws:
    return Draws.from_json(json.loads(text))


def _check_same_game(log: Logbook, draws: Draws) -> None:
    advice = "Use the draws of the game that it was played in, or score it without draws."
    if draws.edition.id != log.edition.id:
        raise InputError(
            f"This sheet is of edition {log.edition.id}, but the draws are of {draws.edition.id}. {advice}"
        )
    if draws.map != log.chart.number:
        raise InputError(f"This sheet is of map {log.chart.number}, but the draws are for map {draws.map}. {advice}")
