"""The time that a search may take."""

from time import monotonic


class OutOfTimeError(Exception):
    pass


class Clock:
    def __init__(self, seconds: float) -> None:
        self._end = monotonic() + seconds

    def check(self) -> None:
        if monotonic() >= self._end:
            raise OutOfTimeError

    def at_most(self, seconds: float) -> "Clock":
        return Clock(min(seconds, self._end - monotonic()))
