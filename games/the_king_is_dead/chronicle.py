"""All that the result of a game follows from, which is what the chronicle sheet records."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from games.reading import Reading, Value
from games.the_king_is_dead.britain import FACTIONS, REGIONS, UNSTABLE, Crowd, Disc, Faction, crowd_of
from games.the_king_is_dead.edition import EDITIONS, PLAYERS, Edition

STRUGGLES = range(1, len(REGIONS) + 1)
SEATS = range(1, PLAYERS[-1] + 1)


@dataclass(frozen=True)
class Noble:
    """One seat at the end."""

    seat: int
    court: Crowd = ()
    last: int = 0
    """Where its last card comes among the seats' last cards, from 1. With 0, it never played one."""
    emptied: bool = False
    plots: bool = False

    @property
    def court_fields(self) -> tuple[str, ...]:
        return tuple(court_field(self.seat, faction) for faction in FACTIONS)

    def entries(self) -> Iterator[tuple[str, Value]]:
        """Those that are not empty."""
        values = (*map(self.court.count, FACTIONS), self.last, self.emptied, self.plots)
        names = (*self.court_fields, *(f"{name}.{self.seat}" for name in ("last", "emptied", "plot")))
        return ((name, value) for name, value in zip(names, values, strict=True) if value)

    @classmethod
    def from_reading(cls, seat: int, reading: Reading) -> Self:
        court = crowd_of(f for f in FACTIONS for _ in range(int(reading.get(court_field(seat, f), 0))))
        last, emptied, plots = (reading.get(f"{name}.{seat}", 0) for name in ("last", "emptied", "plot"))
        return cls(seat, court, int(last), bool(emptied), bool(plots))


def court_field(seat: int, faction: Faction) -> str:
    return f"court.{seat}.{faction}"


@dataclass(frozen=True)
class Chronicle:
    edition: Edition
    nobles: tuple[Noble, ...]
    discs: Mapping[int, Disc]
    """By the number of the struggle."""
    regions: Mapping[int, str] = field(default_factory=dict)
    onlookers: tuple[Noble, ...] = ()
    """Seats that have marks, though they are beyond the number of players."""

    @cached_property
    def unstable(self) -> list[int]:
        return [number for number, disc in sorted(self.discs.items()) if disc == UNSTABLE]

    @property
    def invaded_at(self) -> int | None:
        """The struggle that placed the last instability disc."""
        needed = self.edition.instability_discs
        return self.unstable[needed - 1] if len(self.unstable) >= needed else None

    @property
    def struggles(self) -> range:
        """Those that the game must have had."""
        return STRUGGLES[: self.invaded_at]

    @property
    def is_whole(self) -> bool:
        return all(number in self.discs for number in self.struggles)

    def is_out_of_cards(self, noble: Noble) -> bool:
        """A full court proves it. A smaller one does not disprove it, since a bare map has nobody to summon."""
        return not noble.plots and (noble.emptied or len(noble.court) >= self.edition.largest_court)

    @property
    def reading(self) -> dict[str, Value]:
        """In the order in which it is written down."""
        reading: dict[str, Value] = {"players": len(self.nobles)}
        for number in STRUGGLES:
            marks = {f"region.{number}": self.regions.get(number), f"struggle.{number}": self.discs.get(number)}
            reading |= {name: str(value) for name, value in marks.items() if value}
        return reading | {name: value for noble in self.nobles + self.onlookers for name, value in noble.entries()}

    @classmethod
    def from_reading(cls, reading: Reading) -> Self:
        """With no number of players, every seat up to the last that has a mark was playing."""
        nobles = [Noble.from_reading(seat, reading) for seat in SEATS]
        marked = [noble.seat for noble in nobles if any(noble.entries())]
        players = int(reading.get("players") or max([PLAYERS[0], *marked]))
        discs, regions = (
            {number: str(reading[name]) for number in STRUGGLES if (name := f"{kind}.{number}") in reading}
            for kind in ("struggle", "region")
        )
        onlookers = tuple(noble for noble in nobles[players:] if noble.seat in marked)
        return cls(EDITIONS.find(reading.get("edition")), tuple(nobles[:players]), discs, regions, onlookers)
