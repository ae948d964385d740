"""Whether a map is about as rewarding as every other.

Scores follow how far apart the places worth sailing to lie. Among 312 maps drawn without these bands, the all-rounder
bot's mean had a standard deviation of 5%, and these measures explained most of it. Each band is the middle of its range.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations

from games.grid import CARDINALS, Square
from games.rolling_seas.chart import Chart
from games.rolling_seas.coasts import apart

MEASURED_GRID = (15, 13)
PRIZE_TOUR = range(17, 19)
"""Steps that link the monoliths and the pirates."""
GRAND_TOUR = range(28, 30)
"""Steps that link those and the ports."""
SCATTER = range(572, 609)
"""Steps between every pair of them, added up."""


def is_fair(chart: Chart) -> bool:
    """A grid of another size has no bands to meet."""
    if (chart.columns, chart.rows) != MEASURED_GRID:
        return True
    prizes = chart.monoliths + chart.pirates
    places = prizes + chart.ports
    berths = {place: _berths(chart, place) for place in places}

    @cache
    def steps(one: Square, other: Square) -> int:
        return min(apart(here, there) for here in berths[one] for there in berths[other])

    return (
        _shortest_links(prizes, steps) in PRIZE_TOUR
        and _shortest_links(places, steps) in GRAND_TOUR
        and sum(steps(one, other) for one, other in combinations(places, 2)) in SCATTER
    )


def _berths(chart: Chart, place: Square) -> list[Square]:
    """Where a ship must be to reach it."""
    if place not in chart.land:
        return [place]
    sides = (place.step(way) for way in CARDINALS)
    return [side for side in sides if 0 <= side.column < chart.columns and side not in chart.land]


def _shortest_links(places: Sequence[Square], steps: Callable[[Square, Square], int]) -> int:
    """The length of their minimum spanning tree, which tracks the best tour and is far quicker to find."""
    total, unlinked = 0, {place: steps(places[0], place) for place in places[1:]}
    while unlinked:
        nearest = min(unlinked, key=unlinked.__getitem__)
        total += unlinked.pop(nearest)
        unlinked = {place: min(so_far, steps(nearest, place)) for place, so_far in unlinked.items()}
    return total
