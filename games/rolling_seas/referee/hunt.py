"""The searches of all a sheet's accounts, in turn and ever more widely."""

from itertools import chain, islice, repeat

from games.rolling_seas.logbook import Logbook
from games.rolling_seas.referee.accounts import accounts_of
from games.rolling_seas.referee.case import Case, Waiver
from games.rolling_seas.referee.clock import Clock
from games.rolling_seas.referee.route import Route
from games.rolling_seas.referee.search import Search
from games.rolling_seas.referee.tracing import Trace, traced

NARROW_WIDTHS = (3, 5, 8, 14, 25, 50)
SCOUTED_WIDTH = 100
"""The scout takes a second or more, and most legal sheets are proven before it is sent."""
WIDE_WIDTHS = (250, 600, 1500)
WIDEST = 4000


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
        for width in islice(chain(NARROW_WIDTHS, [SCOUTED_WIDTH], WIDE_WIDTHS, repeat(WIDEST)), passes):
            number = 0
            while number < len(self.searches) or self._open_another():
                search, number = self.searches[number], number + 1
                if width == SCOUTED_WIDTH and not search.is_spent:
                    search.send_scout()
                if end := search.sweep(width):
                    return traced(search, end)
            if all(search.is_spent for search in self.searches):
                break
        return None

    def _open_another(self) -> bool:
        self._clock.check()
        if case := next(self._cases, None):
            self.searches.append(Search(case))
        return case is not None
