"""Who has won, and what decided it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from games.the_king_is_dead.britain import FACTIONS, Disc, Faction, counts_of
from games.the_king_is_dead.chronicle import Chronicle, Noble

TEAMS = ((1, 3), (2, 4))
Side: TypeAlias = tuple[int, ...]
"""The seats that win or lose together."""


class Ending(StrEnum):
    CORONATION = "coronation"
    INVASION = "invasion"


class Measure(StrEnum):
    """What sides are compared by. More is better."""

    FIRST_FACTION = "first-faction"
    SECOND_FACTION = "second-faction"
    PLOT = "plot"
    EMPTY_HAND = "empty-hand"
    EARLIEST_CARD = "earliest-last-card"
    SETS = "sets"
    LATEST_CARD = "latest-card"


Standing: TypeAlias = Mapping[Measure, int]
"""In the order compared."""


@dataclass(frozen=True)
class Reckoning:
    ending: Ending
    regions: Mapping[Faction, int]
    """How many each faction controls, from the most powerful down."""
    standings: Mapping[Side, Standing]
    """From the winners down."""

    @property
    def ranking(self) -> list[Faction]:
        return list(self.regions)

    @property
    def places(self) -> dict[int, int]:
        keys = [_key(standing) for standing in self.standings.values()]
        return {seat: keys.index(_key(each)) + 1 for side, each in self.standings.items() for seat in side}

    @property
    def winners(self) -> list[int]:
        return sorted(seat for seat, place in self.places.items() if place == 1)

    @property
    def decided_by(self) -> Measure | None:
        """What parts the first side from the second. With nothing, they share the win."""
        first, second, *_ = self.standings.values()
        return next((measure for measure in first if first[measure] != second[measure]), None)


def sides_of(players: int) -> Sequence[Side]:
    """Four players are two teams."""
    return TEAMS if players == len(TEAMS) * 2 else [(seat,) for seat in range(1, players + 1)]


def regions_ranked(discs: Sequence[Disc]) -> dict[Faction, int]:
    """Factions rank by their regions, and then by who won a struggle last."""
    latest = {disc: number for number, disc in enumerate(discs, 1)}
    ranked = sorted(FACTIONS, key=lambda faction: (-discs.count(faction), -latest.get(faction, 0)))
    return {faction: discs.count(faction) for faction in ranked}


def reckon(chronicle: Chronicle) -> Reckoning:
    """Of a whole chronicle. Anything after an invasion is left out."""
    regions = regions_ranked([chronicle.discs[number] for number in chronicle.struggles])
    ending = Ending.INVASION if chronicle.invaded_at else Ending.CORONATION
    standings = {}
    for side in sides_of(len(chronicle.nobles)):
        nobles = [chronicle.nobles[seat - 1] for seat in side]
        standings[side] = _at_invasion(nobles) if chronicle.invaded_at else _at_coronation(nobles, regions, chronicle)
    return Reckoning(ending, regions, dict(sorted(standings.items(), key=lambda item: _key(item[1]), reverse=True)))


def _at_coronation(nobles: list[Noble], regions: Mapping[Faction, int], chronicle: Chronicle) -> Standing:
    """A team has its better court. Plot can do no better than to count for the first faction."""
    first, second, _ = regions

    def court(noble: Noble) -> dict[Measure, int]:
        has_second = {Measure.SECOND_FACTION: noble.court.count(second)} if regions[second] else {}
        return {Measure.FIRST_FACTION: noble.court.count(first) + noble.plots, **has_second, Measure.PLOT: noble.plots}

    emptied, last = all(map(chronicle.is_out_of_cards, nobles)), max(noble.last for noble in nobles)
    # Sides that are out of cards come first, in the order in which they ran out.
    when_emptied = len(chronicle.nobles) + 1 - last if emptied else 0
    return max(map(court, nobles), key=_key) | {Measure.EMPTY_HAND: when_emptied, Measure.EARLIEST_CARD: -last}


def _at_invasion(nobles: list[Noble]) -> Standing:
    """A team pools its courts. Plot counts for the scarcest faction."""
    counts = sorted(map(sum, zip(*(counts_of(noble.court) for noble in nobles), strict=True)))
    counts[0] += any(noble.plots for noble in nobles)
    return {Measure.SETS: min(counts), Measure.LATEST_CARD: max(noble.last for noble in nobles)}


def _key(standing: Standing) -> tuple[int, ...]:
    return tuple(standing.values())
