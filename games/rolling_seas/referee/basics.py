"""What the search takes for granted of a sheet."""

from collections.abc import Iterator

from games.reading import Finding
from games.rolling_seas.checks import Check, adventures, route, tales
from games.rolling_seas.checks.wording import counted
from games.rolling_seas.logbook import Logbook


def home_is_a_port(log: Logbook) -> Iterator[Finding]:
    if log.home and log.home not in log.chart.ports:
        yield Finding("route-start", f"Your home is marked at {log.home}, which is not a port.", ("home",))


def monolith_rank(log: Logbook) -> Iterator[Finding]:
    """It takes a rival to push a player down each rank."""
    players = log.tally.draws.players if log.tally else 1
    if log.monolith_rank and 1 < players < log.monolith_rank:
        message = (
            f"You took the reward for finding the third monolith after {log.monolith_rank - 1} others, "
            f"but this game had only {counted(players, 'player')}."
        )
        yield Finding("monolith-rank", message, ("monolith.rank",))


BASICS: tuple[Check, ...] = (
    route.place_missing,
    home_is_a_port,
    route.route_on_land,
    route.route_on_rocks,
    route.route_broken,
    route.route_end,
    adventures.crossed_off_route,
    adventures.monoliths_match,
    tales.tales_in_order,
    tales.tales_match_ports,
    monolith_rank,
)


def basic_findings(log: Logbook) -> tuple[Finding, ...]:
    return tuple(finding for check in BASICS for finding in check(log))
