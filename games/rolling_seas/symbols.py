"""What a player draws in a square of the chart, as a reading names it."""

from enum import StrEnum


class Symbol(StrEnum):
    MONSTER = "monster"
    PERIL = "peril"
    ROCKS = "rocks"
    CURRENT_N = "current-n"
    CURRENT_E = "current-e"
    CURRENT_S = "current-s"
    CURRENT_W = "current-w"
    LANDING = "landing"
    AMBUSH = "ambush"
    SHOT = "shot"
    """One of the dots around an ambush."""
