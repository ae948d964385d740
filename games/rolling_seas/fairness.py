"""Whether a map is about as rewarding as every other.

A good bot's mean score follows how far apart the places worth sailing to lie. These measures explained most of the
difference between maps, in a regression over some 450 of them. Each band is the middle of its measure's range.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations
from typing import TypeAlias

from games.grid import Square
from games.rolling_seas.chart import Chart

Steps: TypeAlias = Callable[[Square, Square], int]

MEASURED_GRID = (15, 13)
PRIZE_TOUR = range(17, 19)
"""Steps that link the monoliths and the pirates."""
DETOURS = range(9, 15)
"""Steps from each of those to its nearest port, added up."""
GRAND_TOUR = range(28, 30)
"""Steps that link them all, ports too."""
TOUR_WEIGHT = 3
"""A step of the grand tour costs about as many points as three of detour."""
EFFORT = range(96, 99)
"""The weighted grand tour plus the detours."""
SCATTER = range(572, 609)
"""Steps between every pair of places, added up."""


def steps_on(bare: Chart) -> Steps:
    """Measures from where a ship reaches one place to where it reaches another, as the gull flies."""
    berths = {square: bare.sea_beside(square) if square in bare.land else (square,) for square in bare.squares}

    @cache
    def steps(one: Square, other: Square) -> int:
        return min([max(abs(x - column), abs(y - row)) for x, y in berths[one] for column, row in berths[other]])

    return steps


def is_fair(chart: Chart, steps: Steps) -> bool:
    """The quickest measures come first. A grid of another size has no bands to meet."""
    if (chart.columns, chart.rows) != MEASURED_GRID:
        return True
    prizes = chart.monoliths + chart.pirates
    if _shortest_links(prizes, steps) not in PRIZE_TOUR:
        return False
    detours = sum(min(steps(prize, port) for port in chart.ports) for prize in prizes)
    return (
        detours in DETOURS
        and (tour := _shortest_links(prizes + chart.ports, steps)) in GRAND_TOUR
        and TOUR_WEIGHT * tour + detours in EFFORT
        and sum(steps(one, other) for one, other in combinations(prizes + chart.ports, 2)) in SCATTER
    )


def _shortest_links(places: Sequence[Square], steps: Steps) -> int:
    """The length of their minimum spanning tree, which tracks the best tour and is far quicker to find."""
    total, unlinked = 0, {place: steps(places[0], place) for place in places[1:]}
    while unlinked:
        nearest = min(unlinked, key=unlinked.__getitem__)
        total += unlinked.pop(nearest)
        unlinked = {place: min(so_far, steps(nearest, place)) for place, so_far in unlinked.items()}
    return total
