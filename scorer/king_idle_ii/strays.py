"""Cards that are there though no code names them: where each lies, and which it seems to be."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from scorer.king_idle_ii.likeness import likenesses
from scorer.king_idle_ii.lying import SIDES, Lying, edge_of
from scorer.king_idle_ii.outlines import blurred_cards
from scorer.pixels import Floats, Pixels
from sheets.king_idle_ii.border import BEAD_PITCH_MM, CARD, coded_cards

SHORTEST_ROW = 5
"""Blurred lettering can pass for a shorter one."""
_LOOKED_AT_CLOSELY = 10
SAME_PLACE_MM = 6
"""Half of what must show of a card for its code to be seen."""
_WORTH_OF_A_BEAD = 0.5
"""In patches of likeness."""


@dataclass(frozen=True)
class Stray:
    lying: Lying
    scores: Floats
    """Its likeness to each card by number, and last to a back."""

    @property
    def shown(self) -> Floats:
        """Points of the picture that enclose as much of it as is known to show."""
        known = self.lying.on_card
        return self.lying.to_px([*known, *(known + np.clip(CARD.centre - known, -9, 9))])


@dataclass(frozen=True, eq=False)
class _Row:
    beads: Floats
    rightward_px: Floats
    """A millimetre across it."""


def find_strays(grey: Pixels, rows: Sequence[Floats], known: Sequence[Lying]) -> Iterator[Stray]:
    """Given the rows of beads that no known card has taken."""
    real = (_measured(row, known) for row in sorted(rows, key=len, reverse=True) if len(row) >= SHORTEST_ROW)
    left, cards = list(filter(None, real)), list(known)
    while left:
        lying, left = _likeliest(grey, left[0], left[1:])
        stray = Stray(lying, likenesses(grey, [lying], closely=True)[0])
        if not any(_is_part_of(stray, card) for card in known):
            cards.append(lying)
            yield stray
    for lying in blurred_cards(grey, cards):
        yield Stray(lying, likenesses(grey, [lying], closely=True)[0])


def _measured(row: Floats, known: Sequence[Lying]) -> _Row | None:
    """The nearest known card tells how long a millimetre is there, and what a right angle looks like."""
    axes = min(known, key=lambda card: np.linalg.norm(card.in_picture.mean(0) - row.mean(0))).axes
    step = np.linalg.solve(axes, row[-1] - row[0]) / (len(row) - 1) / BEAD_PITCH_MM
    rightward_px = axes @ np.array([-step[1], step[0]])
    fits = 0.7 < np.linalg.norm(step) < 1.4 and len(row) <= max(map(len, SIDES))
    return _Row(row, rightward_px) if fits else None


def _likeliest(grey: Pixels, row: _Row, others: Sequence[_Row]) -> tuple[Lying, list[_Row]]:
    """The row may be on any side of its card, run either way, and start at any bead. Gives the rows left over too."""
    ways = [
        _joined(_along(beads, places[first : first + len(beads)], sense * row.rightward_px), others)
        for places in SIDES
        for beads, sense in ((row.beads, 1), (row.beads[::-1], -1))
        for first in range(len(places) - len(beads) + 1)
    ]

    def merits(among: Sequence[tuple[Lying, list[_Row]]], closely: bool) -> Floats:
        scores = likenesses(grey, [lying for lying, _ in among], closely=closely).max(axis=1)
        return np.array(
            [score + _WORTH_OF_A_BEAD * len(way[0].on_card) for score, way in zip(scores, among, strict=True)]
        )

    best = [ways[int(index)] for index in np.argsort(-merits(ways, False))[:_LOOKED_AT_CLOSELY]]
    return best[int(merits(best, True).argmax())]


def _along(beads: Floats, places: Floats, rightward_px: Floats) -> Lying:
    """A row alone does not say how wide its card is, so a point is supposed on either side of its middle."""
    way, middle = (places[1] - places[0]) / BEAD_PITCH_MM, len(beads) // 2
    on_card = np.vstack([places, places[middle] + np.outer((-2, 2), (-way[1], way[0]))])
    return Lying(on_card, np.vstack([beads, beads[middle] + np.outer((-2, 2), rightward_px)]))


def _joined(first: Lying, rows: Sequence[_Row]) -> tuple[Lying, list[_Row]]:
    """With the other rows that would be its edges, the best fitting first."""
    lying, left, edges = first, list(rows), []
    while left and (row := min(left, key=lambda row: _misfit(lying, row.beads))) and _misfit(lying, row.beads) < 1:
        left.remove(row)
        edges.append(row.beads)
        # Where a row lies along its edge shows only as the card settles on to the edges themselves.
        for is_last in (False, False, False, not left or len(edges) > 1):
            places = [_places(lying, beads, exactly=is_last) for beads in edges]
            lying = Lying(np.vstack([first.on_card, *places]), np.vstack([first.in_picture, *edges]))
    return lying, left


def _misfit(lying: Lying, beads: Floats) -> float:
    """To the nearest edge, where 1 is the limit. That is looser the further it is from what is known."""
    points = lying.to_mm(beads)
    edge = SIDES[edge_of(points)[0]]
    gaps = np.linalg.norm(points[:, None] - lying.on_card, axis=2).min(axis=1)
    off = np.linalg.norm(points - points.clip(edge[0], edge[-1]), axis=1)
    return np.inf if np.median(gaps) < BEAD_PITCH_MM else float((off / (1.2 + 0.13 * gaps)).max())


def _places(lying: Lying, beads: Floats, *, exactly: bool) -> Floats:
    points = lying.to_mm(beads)
    side, along = edge_of(points)
    steps = np.arange(len(points)) * np.sign(points[-1, along] - points[0, along])
    start = ((points[:, along] - SIDES[side][0, along]) / BEAD_PITCH_MM - steps).mean()
    places = np.tile(SIDES[side][0], (len(points), 1))
    places[:, along] += (steps + (round(start) if exactly else start)) * BEAD_PITCH_MM
    return places


def _is_part_of(stray: Stray, card: Lying) -> bool:
    """Another card may lie across one, and part its far side from its code."""
    name = coded_cards()[card.codes[0].number]
    likeness = max(score for other, score in zip(coded_cards(), stray.scores, strict=False) if other == name)
    is_there = np.linalg.norm(card.to_mm(stray.lying.centre) - CARD.centre) < SAME_PLACE_MM
    return bool(is_there and likeness > 0.9 * stray.scores.max())
