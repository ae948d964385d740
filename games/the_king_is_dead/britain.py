"""The three factions, the eight regions and their 13 borders."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import TypeAlias


class Faction(StrEnum):
    SCOTTISH = "scottish"
    WELSH = "welsh"
    ENGLISH = "english"


class Region(StrEnum):
    MORAY = "moray"
    STRATHCLYDE = "strathclyde"
    LANCASTER = "lancaster"
    NORTHUMBRIA = "northumbria"
    GWYNEDD = "gwynedd"
    WARWICK = "warwick"
    ESSEX = "essex"
    DEVON = "devon"


FACTIONS, REGIONS = tuple(Faction), tuple(Region)
HOMES = {Faction.SCOTTISH: Region.MORAY, Faction.WELSH: Region.GWYNEDD, Faction.ENGLISH: Region.ESSEX}
BORDERS = (
    (Region.MORAY, Region.STRATHCLYDE),
    (Region.STRATHCLYDE, Region.LANCASTER),
    (Region.STRATHCLYDE, Region.NORTHUMBRIA),
    (Region.LANCASTER, Region.NORTHUMBRIA),
    (Region.LANCASTER, Region.GWYNEDD),
    (Region.LANCASTER, Region.WARWICK),
    (Region.NORTHUMBRIA, Region.WARWICK),
    (Region.NORTHUMBRIA, Region.ESSEX),
    (Region.GWYNEDD, Region.WARWICK),
    (Region.GWYNEDD, Region.DEVON),
    (Region.WARWICK, Region.ESSEX),
    (Region.WARWICK, Region.DEVON),
    (Region.ESSEX, Region.DEVON),
)
NEIGHBOURS = {
    region: tuple(other for other in REGIONS if (region, other) in BORDERS or (other, region) in BORDERS)
    for region in REGIONS
}

UNSTABLE = "unstable"
Disc: TypeAlias = str
"""What a struggle leaves on its region: a `Faction`, or `UNSTABLE`."""
DISCS: tuple[Disc, ...] = (*FACTIONS, UNSTABLE)

Crowd: TypeAlias = tuple[Faction, ...]
"""Followers in one place, sorted so that equal crowds compare equal."""


def crowd_of(followers: Iterable[Faction]) -> Crowd:
    return tuple(sorted(followers))


@cache
def counts_of(crowd: Crowd) -> tuple[int, ...]:
    """In the order of `FACTIONS`."""
    return tuple(map(crowd.count, FACTIONS))


def without(crowd: Crowd, faction: Faction) -> Crowd:
    """One follower fewer."""
    place = crowd.index(faction)
    return crowd[:place] + crowd[place + 1 :]


def victor_among(crowd: Crowd) -> Disc:
    """The one faction with the most followers. A tie, or nobody at all, leaves a region unstable."""
    counts = counts_of(crowd)
    most = max(counts)
    return FACTIONS[counts.index(most)] if counts.count(most) == 1 else UNSTABLE
