"""What a new border encloses. A border is the corners that it passes, from a house's own border back to it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

from games.errors import IllegalActionError
from games.king_of_home.grid import SEA, Corner, Edge, Hex, Land, edge_of, grid

Border: TypeAlias = tuple[Corner, ...]
OPEN = "border-open"


def edges_of(border: Border) -> list[Edge]:
    return [edge_of(*step) for step in pairwise(border)]


def enclosed(own: Land, border: Border) -> Land:
    """Raises `IllegalActionError` unless it is a closed border. Other houses' homes are not yet left out."""
    touching, sides = grid().touching, grid().sides
    if len(border) < 2 or any(edge not in sides for edge in edges_of(border)):
        raise IllegalActionError("border-off-grid", "A border runs along the edges of the hexes, corner to corner.")
    if len(set(border)) < len(border):
        raise IllegalActionError("border-crosses-itself", "A border may not cross or touch itself.")
    if not (touching[border[0]] & own and touching[border[-1]] & own):
        raise IllegalActionError(OPEN, "A new border must start on your own border, and end on it.")
    if any(own >> cell & 1 for edge in edges_of(border) for cell in sides[edge]):
        raise IllegalActionError("border-inside", "A new border runs outside your land, and not along its edge.")
    if not (land := within(own, border)):
        raise IllegalActionError(OPEN, "That line encloses nothing. Both ends must be on the same piece of your land.")
    return land


@lru_cache(maxsize=4096)
def within(own: Land, border: Border) -> Land:
    """The side of the line that is shut off from the sea, or the smaller if both are. Nothing, if it is not closed."""
    cut = set(edges_of(border))
    one, other = grid().sides[edge_of(*border[:2])]
    regions = [region for start in (one, other) if (region := _spread(start, own, cut))]
    if any(region >> one & region >> other & 1 for region in regions):
        return 0
    return min(regions, key=lambda region: (region.bit_count(), region), default=0)


def _spread(start: Hex, own: Land, cut: set[Edge]) -> Land:
    """All that can be reached from there, or nothing if the sea can."""
    across, seen, waiting = grid().across, own | 1 << start, [start]
    while waiting:
        if (cell := waiting.pop()) == SEA or seen >> SEA:
            return 0
        for other, edge in across[cell]:
            if not seen >> other & 1 and edge not in cut:
                seen |= 1 << other
                waiting.append(other)
    return seen & ~own


def border_round(own: Land, wanted: Land) -> Border:
    """The one border that takes in those hexes. Raises `IllegalActionError` if there is none."""
    sides = grid().sides
    free = [edge for edge in grid().outline(wanted & ~own) if not any(own >> cell & 1 for cell in sides[edge])]
    for border in borders_along(own, free):
        if not wanted & ~own & ~within(own, border):
            return border
    raise IllegalActionError(OPEN, "Choose hexes that join each other and your own land, one piece at a time.")


def borders_along(own: Land, edges: Iterable[Edge], most_steps: int = 3000) -> Iterator[Border]:
    """Every way along those edges from the house's border back to it, once each. A tangle is not followed for ever."""
    touching, sides, onward = grid().touching, grid().sides, defaultdict(list)
    for edge in edges:
        if not (own >> sides[edge][0] | own >> sides[edge][1]) & 1:
            onward[edge[0]].append(edge[1])
            onward[edge[1]].append(edge[0])
    waiting: list[Border] = [(corner,) for corner in sorted(onward, reverse=True) if touching[corner] & own]
    for _ in range(most_steps):
        if not waiting:
            return
        line = waiting.pop()
        if len(line) == 1 or not touching[line[-1]] & own:
            waiting += [(*line, corner) for corner in onward[line[-1]] if corner not in line]
        elif line[0] < line[-1] and within(own, line):
            yield line


def in_reach(own: Land, edges: Collection[Edge], most_steps: int) -> set[Edge]:
    """Those of the edges that a walk along them could take in, from the land and back, in so many steps."""
    away = {corner: 0 for edge in edges for corner in edge if grid().touching[corner] & own}
    for steps in range(most_steps // 2):
        onward = (end for edge in edges for start, end in (edge, edge[::-1]) if away.get(start) == steps)
        away = dict.fromkeys(onward, steps + 1) | away
    return {edge for edge in edges if sum(away.get(end, most_steps) for end in edge) < most_steps}
