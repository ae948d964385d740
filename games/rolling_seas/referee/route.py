"""The drawn route as a graph, with the fewest steps in which what is left of it can be sailed."""

from collections.abc import Iterable
from typing import TypeAlias

from games.grid import Direction, Leg, Square
from games.rolling_seas.logbook import Logbook

Legs: TypeAlias = int
"""A set of the route's legs, as the bits of a number."""

MOST_LOOPS = 8
"""Each loop of a tangle doubles the ways round it. Past this many they are not tried, which only weakens the bound."""


class Route:
    """Its squares are known by their index. It must be one piece, and hold the last square."""

    def __init__(self, log: Logbook, end: Square) -> None:
        self.squares = sorted(log.visited)
        self.index = {square: index for index, square in enumerate(self.squares)}
        self.end = self.index[end]
        self.leg = {leg: 1 << number for number, leg in enumerate(sorted(log.legs))}
        self.all_legs: Legs = (1 << len(self.leg)) - 1
        self.ways = [
            [(_way(square, to), self.index[to], self.leg[Leg.between(square, to)]) for to in sorted(log.links[square])]
            for square in self.squares
        ]
        self._homeward = self._spanning_paths()
        self._tangles = self._tangled_loops()
        self._bridges = self.all_legs & ~sum(self._tangles)
        self._doubled: dict[Legs, int] = {}
        self._retraced: dict[Legs, tuple[list[int], int]] = {}

    def among(self, squares: Iterable[Square]) -> tuple[int, ...]:
        return tuple(self.index[square] for square in squares if square in self.index)

    def fewest_steps(self, at: int, left: Legs, calls: Iterable[tuple[int, ...]]) -> int:
        """No walk is shorter that sails these legs, passes a square of each call, and stops on the last square.

        Beyond one step for each leg, two things force more: the walk must leave each square as often as it enters it,
        and it must go back over old legs for whatever it has passed by.
        """
        odd = self._homeward[at] ^ left
        for_parity = (odd & self._bridges).bit_count()
        for tangle in self._tangles:
            for_parity += self._fewest_doubled(odd & tangle, tangle)
        old_legs, farthest = self._retraced.get(left) or self._old_legs_to_the_end(left)
        for squares in calls:
            farthest = max(farthest, min([old_legs[square] for square in squares]))
        going_back = 2 * max(farthest, old_legs[at]) - old_legs[at]
        dead_ends = (left & self._bridges & odd).bit_count()
        return left.bit_count() + max(for_parity, going_back + dead_ends)

    def _fewest_doubled(self, odd: Legs, tangle: Legs) -> int:
        if odd not in self._doubled:
            loops = self._tangles[tangle]
            self._doubled[odd] = min([(odd ^ loop).bit_count() for loop in loops], default=0)
        return self._doubled[odd]

    def _old_legs_to_the_end(self, left: Legs) -> tuple[list[int], int]:
        """For each square, the fewest legs already sailed on a way to the end; and the most for any leg left."""
        counts = [-1] * len(self.squares)
        count = farthest = 0
        waiting = [self.end]
        while waiting:
            later = []
            for square in waiting:
                if counts[square] < 0:
                    counts[square] = count
                    for _, to, leg in self.ways[square]:
                        if leg & left:
                            farthest = count
                            waiting.append(to)
                        elif counts[to] < 0:
                            later.append(to)
            waiting, count = later, count + 1
        self._retraced[left] = counts, farthest
        return counts, farthest

    def _spanning_paths(self) -> list[Legs]:
        """One way from each square to the end."""
        paths = {self.end: 0}
        waiting = [self.end]
        for square in waiting:
            for _, to, leg in self.ways[square]:
                if to not in paths:
                    paths[to] = paths[square] | leg
                    waiting.append(to)
        return [paths[square] for square in range(len(self.squares))]

    def _tangled_loops(self) -> dict[Legs, list[Legs]]:
        """Each set of loops that share legs, with every sum of those loops."""
        paths = self._homeward
        loops = {paths[at] ^ paths[to] ^ leg for at, ways in enumerate(self.ways) for _, to, leg in ways} - {0}
        tangles: dict[Legs, list[Legs]] = {}
        for loop in sorted(loops):
            joined, members = loop, [loop]
            for other in [other for other in tangles if other & loop]:
                joined, members = joined | other, members + tangles.pop(other)
            tangles[joined] = members
        return {tangle: _sums(members) if len(members) <= MOST_LOOPS else [] for tangle, members in tangles.items()}


def _sums(loops: list[Legs]) -> list[Legs]:
    sums = [0]
    for loop in loops:
        sums += [other ^ loop for other in sums]
    return sums


def _way(at: Square, to: Square) -> Direction:
    return Direction((to.column - at.column, to.row - at.row))
