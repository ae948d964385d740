"""What lies on the board: followers, the row of region cards, and the discs of the struggles so far."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, Self, TypeAlias

from games.reading import Json
from games.the_king_is_dead.britain import (
    FACTIONS,
    HOMES,
    NEIGHBOURS,
    REGIONS,
    Crowd,
    Disc,
    Faction,
    Region,
    counts_of,
    crowd_of,
    victor_among,
    without,
)

SUPPLY = "supply"
Place: TypeAlias = str
"""A `Region`, or `SUPPLY`."""
Shift: TypeAlias = tuple[Faction, Place, Place]
"""One follower, where it is and where it goes."""
Shifts: TypeAlias = tuple[Shift, ...]


class Swap(NamedTuple):
    """Of two region cards. A negotiation disc goes on the first."""

    first: Region
    second: Region


Way: TypeAlias = Shifts | Swap
"""One way to carry out a card. With no shifts, it has no effect."""


@dataclass(frozen=True)
class Board:
    followers: Mapping[Place, Crowd]
    """In the supply and in each open region."""
    order: tuple[Region, ...]
    discs: tuple[Disc, ...] = ()
    """One for each of the first regions in `order`."""
    pinned: tuple[Region, ...] = ()
    """The region cards that bear a negotiation disc."""

    @property
    def open_regions(self) -> list[Region]:
        return [region for region in REGIONS if region in self.followers]

    @property
    def movable_cards(self) -> list[Region]:
        return [region for region in self.order[len(self.discs) :] if region not in self.pinned]

    def reach(self, faction: Faction) -> list[Region]:
        """Open regions beside one that the faction controls, or beside its home while that has no disc."""
        bases = [region for region, disc in zip(self.order, self.discs, strict=False) if disc == faction]
        if HOMES[faction] in self.followers:
            bases.append(HOMES[faction])
        return [region for region in self.open_regions if any(base in NEIGHBOURS[region] for base in bases)]

    def summonable(self) -> list[tuple[Region, Faction]]:
        return [(region, f) for region in self.open_regions for f in FACTIONS if f in self.followers[region]]

    def shifted(self, shifts: Shifts) -> Self:
        followers = dict(self.followers)
        for faction, source, target in shifts:
            followers[source] = without(followers[source], faction)
            followers[target] = crowd_of((*followers[target], faction))
        return replace(self, followers=followers)

    def swapped(self, swap: Swap, pins: bool) -> Self:
        other = {swap.first: swap.second, swap.second: swap.first}
        order = tuple(other.get(region, region) for region in self.order)
        return replace(self, order=order, pinned=(*self.pinned, swap.first) if pins else self.pinned)

    def less(self, region: Region, faction: Faction) -> Self:
        return replace(self, followers={**self.followers, region: without(self.followers[region], faction)})

    def after_struggle(self) -> Self:
        followers = dict(self.followers)
        crowd = followers.pop(self.order[len(self.discs)])
        followers[SUPPLY] = crowd_of(followers[SUPPLY] + crowd)
        return replace(self, followers=followers, discs=(*self.discs, victor_among(crowd)))

    def to_json(self) -> Json:
        return {
            "followers": {place: crowd_json(crowd) for place, crowd in self.followers.items()},
            "order": list(self.order),
            "discs": list(self.discs),
            "pinned": list(self.pinned),
        }

    @classmethod
    def from_json(cls, view: Json) -> Self:
        """Of what `to_json` gave."""
        followers = {place: crowd_from(counts) for place, counts in view["followers"].items()}
        return cls(followers, tuple(map(Region, view["order"])), tuple(view["discs"]), tuple(view["pinned"]))


def crowd_json(crowd: Crowd) -> Json:
    scottish, welsh, english = counts_of(crowd)
    return {"scottish": scottish, "welsh": welsh, "english": english}


def crowd_from(counts: Mapping[str, int]) -> Crowd:
    return crowd_of(faction for faction in FACTIONS for _ in range(counts.get(faction, 0)))
