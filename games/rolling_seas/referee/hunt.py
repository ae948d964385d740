"""The searches of all a sheet's accounts, in turn and ever more widely."""

from itertools import count

from games.rolling_seas.logbook import Logbook
from games.rolling_seas.referee.accounts import accounts_of
from games.rolling_seas.referee.case import Case, Waiver
from games.rolling_seas.referee.clock import Clock
from games.rolling_seas.referee.route import Route
from games.rolling_seas.referee.search import Search
from games.rolling_seas.referee.tracing import Trace, traced

FIRST_WIDTH = 3


class Hunt:
    def __init__(self, log: Logbook, seat: int | None, clock: Clock, waiver: Waiver | None = None) -> None:
        """The sheet must have passed the basic checks."""
        assert log.tally and log.start and log.end
        route = Route(log, log.end)
        self.log, self.tally, self.seat, self._clock = log, log.tally, seat, clock
        self.searches: list[Search] = []
        self._cases = (
            Case(log, log.tally, log.start, route, one, clock, waiver) for one in accounts_of(log, log.tally, seat)
        )

    def voyage(self, passes: int | None = None) -> Trace | None:
        """With no limit on the passes, `None` is a proof that there is no voyage."""
        width = FIRST_WIDTH
        for _ in count() if passes is None else range(passes):
            number = 0
            while number < len(self.searches) or self._open_another():
                search, number = self.searches[number], number + 1
                if not search.is_spent and (end := search.sweep(width)):
                    return traced(search, end)
            if all(search.is_spent for search in self.searches):
                break
            width += (width + 1) // 2
        return None

    def _open_another(self) -> bool:
        self._clock.check()
        if case := next(self._cases, None):
            self.searches.append(Search(case))
        return case is not None
