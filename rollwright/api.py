"""The jobs of the command line, as functions. Each imports what it needs when called, so that all start quickly."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeAlias

from games.errors import InputError, OptionError
from games.game import REFEREE_SECONDS
from games.registry import find_game
from sheets.paper import Paper

StrPath: TypeAlias = str | os.PathLike[str]

MOST_SECONDS = 3600


def print_game(
    game: str,
    *,
    players: int | None = None,
    map: int = 1,
    paper: str | None = None,
    only: str | Iterable[str] = (),
    low_ink: bool = False,
) -> bytes:
    """A game's print kit, as one PDF. Raises `OptionError` for a game, part or number that is not on offer."""
    from sheets.kit import PrintOptions
    from sheets.printing import print_kit

    parts = (only,) if isinstance(only, str) else tuple(only)
    return print_kit(game, PrintOptions(_players(game, players), map, _paper(paper), parts, low_ink))


def score(
    *files: StrPath,
    draws: StrPath | None = None,
    code: str | None = None,
    seconds: float = REFEREE_SECONDS,
    advanced: bool = False,
    progress: Callable[[int, int], None] | None = None,
) -> dict[str, Any]:
    """The report for photos, scans, folders of them and earlier reports. What cannot be used is under `errors`.

    `code` is the printed code, for any sheet whose own cannot be read. `seconds` limits each sheet's search for a
    proof, and 0 skips it. `advanced` judges a hand of cards by its game's advanced rules. `progress` is called with
    (done, total), which count files and searches.
    """
    from scorer.batch import score_all
    from scorer.disputes import disputes_json
    from scorer.draws import parse_draws, quoted
    from scorer.files import read_file
    from scorer.report import Failure, SheetReport, report_json, told

    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not 0 <= seconds <= MOST_SECONDS:
        raise OptionError(f"A search cannot take {quoted(seconds)} seconds. Give 0 to {MOST_SECONDS}; 0 skips it.")
    outcomes: list[SheetReport | Failure] = []
    drawn = None
    if draws is not None:
        try:
            drawn = parse_draws(read_file(os.fspath(draws)))
        except InputError as error:
            outcomes.append(Failure(os.fspath(draws), str(error)))
    outcomes += score_all([os.fspath(file) for file in files], drawn, code, progress, seconds)
    facts = {"advanced": True} if advanced else {}
    sheets = [told(outcome, facts) for outcome in outcomes if isinstance(outcome, SheetReport)]
    report = report_json(sheets, [outcome for outcome in outcomes if isinstance(outcome, Failure)])
    return report | ({"disputes": disputes} if (disputes := disputes_json(sheets, drawn)) else {})


def simulate(
    game: str,
    folder: StrPath,
    *,
    seed: int,
    players: int | None = None,
    map: int = 1,
    paper: str | None = None,
    mistake: str | None = None,
    photos: bool = False,
) -> dict[str, Any]:
    """Has bots play one game and writes its files under `folder`. Returns the report that its sheets deserve."""
    from scorer.report import report_json
    from simulator.outputs import write_simulation

    count = _players(game, players)
    return report_json(write_simulation(game, seed, Path(folder), count, map, _paper(paper), mistake, photos))


def _players(game: str, players: int | None) -> int:
    return find_game(game).usual_players if players is None else players


def _paper(name: str | None) -> Paper:
    return Paper.local() if name is None else Paper.named(name)
