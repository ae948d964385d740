"""The score as it is written on a sheet, whether or not the voyage was legal."""

from games.reading import Score
from games.rolling_seas.edition import Good
from games.rolling_seas.logbook import Logbook

PIRATE_MISSED = -5
BESIDE_A_PORT = 5
BESIDE_HOME = 10

PARTS = {
    "tales": "Tales told in port",
    "story": "Stories at the end",
    "pirates": "Pirates missed",
    "harbour": "Ending in harbour",
    "renown": "Renown",
    "gold": "Gold left",
    "provisions": "Provisions left",
}


def score_of(log: Logbook) -> Score:
    return Score(
        parts={
            "tales": sum(tale.points for tale in log.tales),
            "story": log.story,
            "pirates": PIRATE_MISSED * (len(log.chart.pirates) - len(log.pirates_beaten)),
            "harbour": _harbour(log),
            "renown": log.bonus_total.renown,
        },
        tie_breaks={"gold": log.held(Good.GOLD), "provisions": log.held(Good.PROVISIONS)},
    )


def _harbour(log: Logbook) -> int:
    """Ending at home is worth 10 in all, and neither bonus needs a visit."""
    if log.end is None:
        return 0
    if log.home and log.end.is_beside(log.home):
        return BESIDE_HOME
    return BESIDE_A_PORT if any(log.end.is_beside(port) for port in log.chart.ports) else 0
