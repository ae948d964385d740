"""How the shapes on a chart differ from the cards that were drawn, told in as few changes as can be."""

from collections.abc import Iterator, Mapping
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from games.rolling_seas.checks.room import demand_of
from games.rolling_seas.deck import ROUNDS
from games.rolling_seas.edition import Kind
from games.rolling_seas.logbook import Logbook
from games.rolling_seas.matching import (
    Demand,
    Drawing,
    Flaw,
    Match,
    exact_match,
    line_of,
    nearest_matches,
    places,
)
from games.rolling_seas.tally import Dealt, Tally
from games.rolling_seas.waters import Area, Waters

SHAPES = (Kind.MONSTER, Kind.PERIL, Kind.CURRENT, Kind.ROCKS)


class Misfit(NamedTuple):
    kind: Kind
    dealt: Dealt | None
    """None for squares that belong to no card."""
    drawn: Area = 0
    """The part of the card's shape that is there."""
    wanted: Area = 0
    """The rest of it."""
    spare: Area = 0
    flaw: Flaw | None = None
    otherwise: Area = 0
    """Squares whose change would do as well."""

    @property
    def is_absent(self) -> bool:
        return self.dealt is not None and not self.drawn | self.wanted

    @property
    def changes(self) -> Area:
        return self.drawn if self.flaw else self.wanted | self.spare

    @property
    def size(self) -> int:
        """In squares."""
        return len(self.dealt.card.squares) if self.dealt and self.is_absent else self.changes.bit_count()


class _Case(NamedTuple):
    """One kind of shape that does not match."""

    dealt: tuple[Dealt, ...]
    demands: tuple[Demand, ...]
    area: Area
    matches: tuple[Match, ...]


@lru_cache(maxsize=2)
def misfits_of(log: Logbook, until: int | None = None) -> tuple[Misfit, ...]:
    """With `until`, as if the game had ended with that round."""
    if log.tally is None:
        return ()
    cases = {kind: case for kind in SHAPES if (case := _case(log, log.tally, kind, until))}
    loose = _union(case.area & ~_covered(match) for case in cases.values() for match in case.matches)
    sought = _union(_covered(match) & ~case.area for case in cases.values() for match in case.matches)
    found = [misfit for kind, case in cases.items() for misfit in _misfits(log, kind, case, loose, sought)]
    return tuple(_with_signs_mistaken(log.waters, found))


def drawing_of(log: Logbook, kind: Kind) -> Drawing:
    return Drawing(log.waters, log.areas[kind], log.currents if kind is Kind.CURRENT else ())


def _case(log: Logbook, tally: Tally, kind: Kind, until: int | None) -> _Case | None:
    """Nearly every sheet has each shape on its line, so the room that there was is looked at only if not."""
    drawing = drawing_of(log, kind)
    dealt = tuple(one for one in tally.adventures[kind] if one.round <= (ROUNDS if until is None else until))
    unseen = [Demand(card, anywhere=True, optional=True) for card in tally.to_come[kind] if until is None]
    if exact_match(drawing, (*(Demand(one.card) for one in dealt), *unseen)) is not None:
        return None
    demands = (*(demand_of(log, tally, one) for one in dealt), *unseen)
    if exact_match(drawing, demands) is not None:
        return None
    return _Case(dealt, demands, drawing.area, nearest_matches(drawing, demands))


def _misfits(log: Logbook, kind: Kind, case: _Case, loose: Area, sought: Area) -> list[Misfit]:
    """Of equal matches, the best trade squares with another kind, and want none that is spoken for."""
    taken = log.area_of(log.symbols) & ~loose | (log.area_of(log.visited) if kind is Kind.ROCKS else 0)

    def awkwardness(match: Match) -> int:
        wanted, spare = _covered(match) & ~case.area, case.area & ~_covered(match)
        return (wanted & taken).bit_count() - (wanted & loose | spare & sought).bit_count()

    least = min(map(awkwardness, case.matches))
    first, *others = (match for match in case.matches if awkwardness(match) == least)
    misfits = list(_told(log.waters, kind, case, first))
    rest = _union(case.area ^ _covered(match) for match in others) & ~_union(misfit.changes for misfit in misfits)
    return _sharing(log.waters, misfits, rest)


def _told(waters: Waters, kind: Kind, case: _Case, match: Match) -> Iterator[Misfit]:
    spare = case.area & ~_covered(match)
    for dealt, demand, (area, flaw) in zip(case.dealt, case.demands, match, strict=False):
        if flaw or not (area or demand.optional):
            yield Misfit(kind, dealt, area, flaw=flaw)
        elif wanted := area & ~case.area:
            astray = spare & waters.around(area)
            spare ^= astray
            yield Misfit(kind, dealt, area & case.area, wanted, astray)
    spare |= _union(piece.area for piece in match[len(case.dealt) :] if piece.flaw)
    while spare:
        group = spare & -spare
        while (wider := group | waters.around(group) & spare) != group:
            group = wider
        spare ^= group
        yield Misfit(kind, None, spare=group)


def _sharing(waters: Waters, misfits: list[Misfit], rest: Area) -> list[Misfit]:
    """Each square of the rest goes to the misfit nearest to it."""
    reaches = [misfit.drawn | misfit.changes for misfit in misfits]
    for _ in range(waters.chart.columns):
        if not rest:
            break
        reaches = [waters.around(reach) for reach in reaches]
        for index, reach in enumerate(reaches):
            misfits[index] = misfits[index]._replace(otherwise=misfits[index].otherwise | rest & reach)
            rest &= ~reach
    if rest:
        misfits[0] = misfits[0]._replace(otherwise=misfits[0].otherwise | rest)
    return misfits


def _with_signs_mistaken(waters: Waters, misfits: list[Misfit]) -> Iterator[Misfit]:
    """A wrong sign leaves one kind short and another over, but is one slip."""
    spare = {kind: _union(m.spare for m in misfits if m.kind is kind and not m.dealt) for kind in SHAPES}
    misfits = [_under_another_sign(waters, misfit, spare) for misfit in misfits]
    wanted = _union(misfit.wanted for misfit in misfits)
    for misfit in misfits:
        if misfit.dealt:
            yield misfit
        elif misfit.spare & ~wanted:
            yield misfit._replace(spare=misfit.spare & ~wanted)


def _under_another_sign(waters: Waters, misfit: Misfit, spare: Mapping[Kind, Area]) -> Misfit:
    if misfit.dealt and misfit.is_absent:
        card = misfit.dealt.card
        for squares in (squares for kind, squares in spare.items() if kind is not misfit.kind):
            if squares in places(waters, card, squares, line_of(waters, card)):
                return misfit._replace(wanted=squares)
    return misfit


def _covered(match: Match) -> Area:
    return sum(piece.area for piece in match)


def _union(areas: Iterator[Area]) -> Area:
    return reduce(or_, areas, 0)
