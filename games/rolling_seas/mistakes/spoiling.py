"""Slips that are worked out on a copy of the logbook, since their argument is about the sheet as it ends up."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from games.grid import Leg, Square
from games.reading import Value
from games.rolling_seas.edition import Good
from games.rolling_seas.logbook import GAINED, SPENT, Logbook
from games.rolling_seas.mistakes.slip import Slip, renown_from
from games.rolling_seas.symbols import Symbol
from games.rolling_seas.tally import Tally


class Spoilt(NamedTuple):
    """A sheet that no legal game could leave. It ends where the played one did, and meets the same pirates."""

    message: str
    log: Logbook

    def slip_from(self, played: Logbook) -> Slip:
        before, after = _marks(played), _marks(self.log)
        changes = {name: after.get(name) for name in before | after if before.get(name) != after.get(name)}
        points = {
            "tales": sum(tale.points for tale in self.log.tales) - sum(tale.points for tale in played.tales),
            "story": self.log.story - played.story,
            "renown": _renown_on_board(self.log)
            - _renown_on_board(played)
            + sum(renown_from(played, good, self.log.gained[good]) for good in Good),
        }
        return Slip(self.message, changes, points)


Ways: TypeAlias = Iterator[Spoilt]
"""The ways in which a sheet can be made to break one rule, the smallest slip first. There may be none."""


def tally_of(log: Logbook) -> Tally:
    assert log.tally is not None
    return log.tally


def circled(log: Logbook, good: Good, count: int) -> Logbook:
    """With that track circled so far, and the wind from its blue boxes to match."""
    bonuses = log.edition.tracks[good].bonuses.items()
    wind = log.gained[Good.WIND] + sum(r.wind * ((box <= count) - (box <= log.gained[good])) for box, r in bonuses)
    wind = max(0, min(wind, log.edition.tracks[Good.WIND].boxes))
    log = replace(log, gained={**log.gained, Good.WIND: wind, good: count})
    return crossed_off(log, Good.WIND, min(wind, log.spent[Good.WIND]))


def crossed_off(log: Logbook, good: Good, count: int) -> Logbook:
    return replace(log, spent={**log.spent, good: count})


def sailed(log: Logbook, way: Iterable[Square]) -> Logbook:
    return replace(log, legs=log.legs.union(Leg.between(one, other) for one, other in pairwise(way)))


def redrawn(log: Logbook, old: Iterable[Square], new: Mapping[Square, Symbol]) -> Logbook:
    gone = set(old)
    return replace(log, symbols={**{at: sign for at, sign in log.symbols.items() if at not in gone}, **new})


def _renown_on_board(log: Logbook) -> int:
    rank = log.edition.monolith_ranks[log.monolith_rank - 1].renown if log.monolith_rank else 0
    monoliths = sum(reward.renown for reward in log.edition.monoliths[: log.monolith_marks])
    return rank + monoliths + sum(cannon.bonus.renown for cannon in log.edition.cannons[: log.cannons])


def _marks(log: Logbook) -> dict[str, Value]:
    counts = {
        **{field: log.gained[good] for good, field in GAINED.items()},
        **{field: log.spent[good] for good, field in SPENT.items()},
        "cannons": log.cannons,
        "monolith.marks": log.monolith_marks,
        "monolith.rank": log.monolith_rank,
    }
    return {
        **{name: count for name, count in counts.items() if count},
        **{tale.field: tale.points for tale in log.tales},
        **{f"leg.{leg}": True for leg in sorted(log.legs)},
        **{f"symbol.{square}": sign.value for square, sign in log.symbols.items()},
        **{f"crossed.{square}": True for square in sorted(log.crossed)},
    }
