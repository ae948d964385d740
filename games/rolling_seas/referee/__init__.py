"""The search for a whole voyage that leaves a sheet. docs/referee.md says how its parts fit together."""

from games.rolling_seas.referee.inquiry import Outcome, find_voyage
from games.rolling_seas.referee.verdict import referee

__all__ = ["Outcome", "find_voyage", "referee"]
