"""Cards that are there though no code names them: where each lies, and which it seems to be."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from scorer.king_idle_ii.likeness import likenesses
from scorer.king_idle_ii.lying import SIDES, Lying, edge_of, moved
from scorer.king_idle_ii.outlines import blurred_cards
from scorer.pixels import Floats, Pixels
from sheets.king_idle_ii.border import BEAD_PITCH_MM, CARD, coded_cards

SHORTEST_ROW = 5
"""Blurred lettering can pass for a shorter one."""
_LOOKED_AT_CLOSELY = 10
_REACH_MM = 45
"""Round a corner, but not across the card: in a row of cards, another's edge can lie where its far edge would."""
SAME_PLACE_MM = 6
"""Half of what must show of a card for its code to be seen."""
_WORTH_OF_A_BEAD, _LEAST_LIKENESS = 0.5, 2.5
"""In patches of likeness. The shortest real row agrees in more than that."""


@dataclass(frozen=True)
class Stray:
    lying: Lying
    scores: Floats
    """Its likeness to each card by number, and last to a back."""

    @property
    def shown(self) -> Floats:
        """Points of the picture that enclose as much of it as is known to show."""
        known = self.lying.on_card
        inward = np.sign(CARD.centre - known)
        return self.lying.to_px([*(known - 2.5 * inward), *(known + 10 * inward)])


def find_strays(grey: Pixels, plane: Floats, rows: Sequence[Floats], known: Sequence[Lying]) -> Iterator[Stray]:
    """Given the rows of beads that no known card has taken."""
    left, cards = sorted((row for row in rows if _could_be_an_edge(row, plane)), key=len, reverse=True), list(known)
    while left:
        lying, left = _likeliest(grey, plane, left[0], left[1:])
        stray = Stray(lying, likenesses(grey, [lying], closely=True)[0])
        if stray.scores.max() > _LEAST_LIKENESS and not any(_is_part_of(stray, card) for card in known):
            cards.append(lying)
            yield stray
    for lying in blurred_cards(grey, plane, cards):
        yield Stray(lying, likenesses(grey, [lying], closely=True)[0])


def _could_be_an_edge(row: Floats, plane: Floats) -> bool:
    pitch_mm = np.linalg.norm(np.subtract(*moved(plane, row[[0, -1]]))) / (len(row) - 1)
    return SHORTEST_ROW <= len(row) <= max(map(len, SIDES)) and bool(0.75 < pitch_mm / BEAD_PITCH_MM < 1.33)


def _likeliest(grey: Pixels, plane: Floats, row: Floats, others: Sequence[Floats]) -> tuple[Lying, list[Floats]]:
    """The row may be on any side of its card, run either way, and start at any bead. Gives the rows left over too."""
    ways = [
        _joined(_along(plane, beads, places[first : first + len(beads)]), others)
        for places in SIDES
        for beads in (row, row[::-1])
        for first in range(len(places) - len(beads) + 1)
    ]

    def ranked(among: Sequence[tuple[Lying, list[Floats]]], closely: bool) -> list[tuple[Lying, list[Floats]]]:
        scores = likenesses(grey, [lying for lying, _ in among], closely=closely).max(axis=1)
        beads = np.array([len(lying.on_card) for lying, _ in among])
        return [among[int(index)] for index in np.argsort(-scores - _WORTH_OF_A_BEAD * beads)]

    return ranked(ranked(ways, False)[:_LOOKED_AT_CLOSELY], True)[0]


def _along(plane: Floats, beads: Floats, places: Floats) -> Lying:
    """Flat on the table, with those of its places under the beads."""
    flat, card = moved(plane, beads) @ (1, 1j), places @ (1, 1j)
    turn = (flat[-1] - flat[0]) / (card[-1] - card[0])
    shift = flat.mean() - turn * card.mean()
    on_table = np.array([[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag], [0, 0, 1]])
    return Lying(places, beads, np.linalg.inv(plane) @ on_table)


def _joined(lying: Lying, rows: Sequence[Floats]) -> tuple[Lying, list[Floats]]:
    """With the other rows that would be its edges, the best fitting first."""
    left = list(rows)
    while left and min(misfits := [_misfit(lying, row) for row in left]) < 1:
        row = left.pop(int(np.argmin(misfits)))
        on_card, in_picture = np.vstack([lying.on_card, _places(lying, row)]), np.vstack([lying.in_picture, row])
        is_one_edge = np.ptp(on_card, axis=0).min() < BEAD_PITCH_MM
        lying = Lying(on_card, in_picture, lying.matrix) if is_one_edge else Lying.through(on_card, in_picture)
    return lying, left


def _misfit(lying: Lying, beads: Floats) -> float:
    """To the nearest edge, where 1 is the limit. That is looser the further it is from what is known."""
    points = lying.to_mm(beads)
    edge = SIDES[edge_of(points)[0]]
    gaps = np.linalg.norm(points[:, None] - lying.on_card, axis=2).min(axis=1)
    off = np.linalg.norm(points - points.clip(edge[0], edge[-1]), axis=1)
    is_apart = gaps.min() > _REACH_MM and np.ptp([*lying.on_card, *edge], axis=0).min() > BEAD_PITCH_MM
    return np.inf if is_apart or np.median(gaps) < BEAD_PITCH_MM else float((off / (1.2 + 0.09 * gaps)).max())


def _places(lying: Lying, beads: Floats) -> Floats:
    points = lying.to_mm(beads)
    side, along = edge_of(points)
    steps = np.arange(len(points)) * np.sign(points[-1, along] - points[0, along])
    start = ((points[:, along] - SIDES[side][0, along]) / BEAD_PITCH_MM - steps).mean()
    places = np.tile(SIDES[side][0], (len(points), 1))
    places[:, along] += (steps + round(start)) * BEAD_PITCH_MM
    return places


def _is_part_of(stray: Stray, card: Lying) -> bool:
    """Another card may lie across one, and part its far side from its code."""
    name = coded_cards()[card.codes[0].number]
    likeness = max(score for other, score in zip(coded_cards(), stray.scores, strict=False) if other == name)
    is_there = np.linalg.norm(card.to_mm(stray.lying.centre) - CARD.centre) < SAME_PLACE_MM
    return bool(is_there and likeness > 0.9 * stray.scores.max())
