"""Dice unfolded flat, with one glue tab for each pair of edges that meet. Geometry alone; points are x + yj."""

import cmath
import math
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from games.errors import InputError

Polygon: TypeAlias = tuple[complex, ...]
Edge: TypeAlias = tuple[complex, complex]

_TAB = cmath.rect(0.42, math.radians(-32))
"""A tab's sloping side, for an edge from 0 to 1. It must fit the 36° gap between two pentagons."""


class _Plan(NamedTuple):
    corners: int
    faces_at_a_corner: int
    hinges: tuple[tuple[int, int], ...]
    """For each face after the first: the face that it hangs from, and on which of that face's edges."""
    order: tuple[int, ...]
    """The faces, so that the first is opposite the last, and so on inwards. On a d4 no two are opposite."""


_PLANS = {
    4: _Plan(3, 3, ((0, 0), (0, 1), (0, 2)), (0, 1, 2, 3)),
    6: _Plan(4, 3, ((0, 0), (0, 1), (0, 2), (0, 3), (3, 2)), (0, 1, 2, 4, 3, 5)),
    8: _Plan(3, 4, ((0, 1), (1, 2), (2, 1), (3, 2), (4, 1), (0, 2), (1, 1)), (0, 1, 2, 6, 7, 5, 4, 3)),
    12: _Plan(
        5,
        3,
        ((0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (6, 3), (7, 1), (7, 2), (7, 3), (7, 4)),
        (0, 1, 2, 3, 4, 5, 10, 11, 6, 8, 9, 7),
    ),
    20: _Plan(
        3,
        5,
        (*((n, 1 + n % 2) for n in range(9)), *((n, 2 - n % 2) for n in range(10))),
        (0, 1, 2, 3, 4, 10, 11, 12, 13, 14, 19, 18, 17, 16, 15, 9, 8, 7, 6, 5),
    ),
}


class Net(NamedTuple):
    faces: tuple[Polygon, ...]
    tabs: tuple[Polygon, ...]
    folds: tuple[Edge, ...]
    cuts: tuple[Edge, ...]


def net_of(sides: int, edge_mm: float) -> Net:
    if sides not in _PLANS:
        raise InputError(f"A die has 4, 6, 8, 12 or 20 faces, and there are {sides}. Change the rows or their counts.")
    plan = _PLANS[sides]
    faces = [_on_edge(0, edge_mm, plan.corners)]
    for parent, edge in plan.hinges:
        start, end = _edges(faces[parent])[edge]
        faces.append(_on_edge(end, start, plan.corners))
    hinges = [_edges(face)[0] for face in faces[1:]]
    seams = _seams(faces, plan.faces_at_a_corner)
    tabs = [(a, a + (b - a) * _TAB, b - (b - a) * _TAB.conjugate(), b) for (a, b), _ in seams]
    cuts = [edge for tab in tabs for edge in pairwise(tab)] + [bare for _, bare in seams]
    folds = hinges + [tabbed for tabbed, _ in seams]
    return Net(tuple(faces[number] for number in plan.order), tuple(tabs), tuple(folds), tuple(cuts))


def _on_edge(start: complex, end: complex, corners: int) -> Polygon:
    points, turn = [start, end], cmath.rect(1, math.tau / corners)
    while len(points) < corners:
        points.append(points[-1] + (points[-1] - points[-2]) * turn)
    return tuple(points)


def _edges(face: Polygon) -> list[Edge]:
    return list(pairwise((*face, face[0])))


def _seams(faces: list[Polygon], faces_at_a_corner: int) -> list[tuple[Edge, Edge]]:
    """The outline closes like a zip: at a corner that has all its faces, the edges on either side of it meet."""

    def same(one: complex, other: complex) -> bool:
        return abs(one - other) < 1e-6

    edges = [edge for face in faces for edge in _edges(face)]
    outer = [(a, b) for a, b in edges if not any(same(a, d) and same(b, c) for c, d in edges)]
    outline = [outer[0]]
    while len(outline) < len(outer):
        outline.append(next(edge for edge in outer if same(edge[0], outline[-1][1])))
    ring = [(edge, sum(same(edge[0], start) for start, _ in edges)) for edge in outline]
    seams = []
    while len(ring) > 2:
        first = next(index for index, (_, faces_here) in enumerate(ring) if faces_here == faces_at_a_corner) - 1
        (before, faces_before), (after, _), (onward, faces_onward), *rest = ring[first:] + ring[:first]
        seams.append((before, after))
        ring = [(onward, faces_before + faces_onward), *rest]
    return [*seams, (ring[0][0], ring[1][0])]
