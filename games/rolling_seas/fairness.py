"""Whether a map is about as rewarding as every other.

A good bot's mean score follows how far apart the places worth sailing to lie. The weights here are hundredths of a
percent of that score, from a regression on the all-rounder's games over 527 maps.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations
from typing import TypeAlias

from games.grid import Square
from games.rolling_seas.chart import Chart

Distance: TypeAlias = Callable[[Square, Square], int]

MEASURED_GRID = (15, 13)
PRIZE_TOUR = range(17, 20)
"""Steps that link the monoliths and the pirates."""
DETOURS = range(9, 15)
"""Steps from each of those to its nearest port, added up. Like `PRIZE_TOUR`, it rules out the extremes quickly."""
HARDSHIP = range(8590, 8651)
"""Within 0.3% of a middling map."""
CROWDED = 3
"""Ports fewer steps apart than this leave little time to gather stories between tales."""


class Soundings:
    """Distances on one lie of the land, from where a ship reaches one place to where it reaches another."""

    def __init__(self, bare: Chart) -> None:
        self.berths = {at: bare.sea_beside(at) if at in bare.land else (at,) for at in bare.squares}
        # Sets of squares are the bits of a number. A spare bit ends each column, so that no step wraps round.
        self._column = bare.rows + 1
        self._sea = self._bits(tuple(bare.sea))
        self.steps: Distance = cache(self._steps)
        self.toil: Distance = cache(self._toil)
        self._ripples = cache(self._ripples_from)

    def _steps(self, one: Square, other: Square) -> int:
        goal, ripples = self._ripples(other)[0], self._ripples(one)
        for steps, reached in enumerate(ripples):
            if reached & goal:
                return steps
        return len(ripples)

    def _toil(self, one: Square, other: Square) -> int:
        """Steps by sea plus steps by columns and rows, since a diagonal wind is half as common as a straight one."""
        straight = min(
            abs(x - column) + abs(y - row) for x, y in self.berths[one] for column, row in self.berths[other]
        )
        return self.steps(one, other) + straight

    def _ripples_from(self, place: Square) -> list[int]:
        """The sea within no steps of it, one step, two steps and so on."""
        ripples = [self._bits(self.berths[place])]
        while True:
            tall = ripples[-1] | ripples[-1] << 1 | ripples[-1] >> 1
            if (reached := (tall | tall << self._column | tall >> self._column) & self._sea) == ripples[-1]:
                return ripples
            ripples.append(reached)

    def _bits(self, squares: Sequence[Square]) -> int:
        return sum(1 << column * self._column + row for column, row in squares)


def is_fair(chart: Chart, soundings: Soundings) -> bool:
    """A grid of another size has no bands to meet."""
    if (chart.columns, chart.rows) != MEASURED_GRID:
        return True
    steps, toil, prizes = soundings.steps, soundings.toil, chart.monoliths + chart.pirates
    if (prize_tour := _shortest_links(prizes, steps)) not in PRIZE_TOUR:
        return False
    if (detours := sum(min(steps(prize, port) for port in chart.ports) for prize in prizes)) not in DETOURS:
        return False
    places = prizes + chart.ports
    hardship = (
        83 * prize_tour
        + 51 * detours
        + 43 * _shortest_links(places, toil)
        + 2 * sum(toil(one, other) for one, other in combinations(places, 2))
        + 73 * sum(max(0, CROWDED - steps(one, other)) for one, other in combinations(chart.ports, 2))
        + 50 * sum(len(soundings.berths[port]) for port in chart.ports)
    )
    return hardship in HARDSHIP


def _shortest_links(places: Sequence[Square], distance: Distance) -> int:
    """The length of their minimum spanning tree, which tracks the best tour and is far quicker to find."""
    total, unlinked = 0, {place: distance(places[0], place) for place in places[1:]}
    while unlinked:
        nearest = min(unlinked, key=unlinked.__getitem__)
        total += unlinked.pop(nearest)
        unlinked = {place: min(so_far, distance(nearest, place)) for place, so_far in unlinked.items()}
    return total
