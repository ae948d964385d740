"""The referee's word on a sheet, which may take seconds where reading it took a moment."""

from dataclasses import replace

from games.game import REFEREE_SECONDS
from games.reading import Json
from games.registry import find_game
from scorer.report import SheetReport


def settled(
    report: SheetReport, draws: Json | None, seconds: float = REFEREE_SECONDS, seat: int | None = None
) -> SheetReport:
    """The report once the referee has had up to `seconds` with it."""
    return replace(report, judgement=find_game(report.game).referee(report.reading, draws, seconds, seat))
