"""The search for a whole voyage that leaves a sheet."""

from games.game import REFEREE_SECONDS
from games.reading import Json, Judgement, Reading
from games.rolling_seas.judge import judge


def referee(
    reading: Reading, draws: Json | None = None, seconds: float = REFEREE_SECONDS, seat: int | None = None
) -> Judgement:
    return judge(reading, draws)
