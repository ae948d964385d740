"""The ways to take what a sheet leaves unsaid: whose it is, how unticked battles went, and what unclear signs mean.

Nearly every sheet has just one account. Each is searched by itself, and a sheet is impossible only if all are.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import combinations_with_replacement, permutations, product
from typing import NamedTuple

from games.grid import Square
from games.rolling_seas.actions import Role
from games.rolling_seas.battle import Result
from games.rolling_seas.edition import Kind
from games.rolling_seas.logbook import AMBUSHES_LAID, AMBUSHES_MET, Current, Logbook
from games.rolling_seas.symbols import Symbol
from games.rolling_seas.tally import Tally

CURRENT_SQUARES = len(Current._fields)


class Clash(NamedTuple):
    """One side of a battle. Its round and its cannons are known only if the table rolled it."""

    role: Role
    result: Result
    round: int | None = None
    cannons: int | None = None


class Account(NamedTuple):
    currents: tuple[Current, ...]
    ambushes: Mapping[Square, tuple[Square, ...]]
    """Each sign with its dots."""
    clashes: tuple[Clash, ...]


def accounts_of(log: Logbook, tally: Tally, seat: int | None) -> Iterator[Account]:
    """The likeliest first."""
    for currents in _currents(frozenset(log.stray_currents)):
        for ambushes in _ambushes(log):
            entered = sum(not log.visited.isdisjoint((sign, *dots)) for sign, dots in ambushes.items())
            for clashes in _clashes(log, tally, seat, entered):
                yield Account((*log.currents, *currents), ambushes, clashes)


def _currents(stray: frozenset[Square]) -> Iterator[tuple[Current, ...]]:
    """Arrows that are drawn awry may have meant any order."""
    if not stray:
        yield ()
        return
    first = min(stray)
    near = sorted(at for at in stray if abs(at.column - first.column) + abs(at.row - first.row) < CURRENT_SQUARES)
    for one, two, three in permutations(near, CURRENT_SQUARES):
        if first in (one, two, three) and one.is_beside(two) and two.is_beside(three):
            yield from ((Current(one, two, three), *rest) for rest in _currents(stray - {one, two, three}))


def _ambushes(log: Logbook) -> Iterator[dict[Square, tuple[Square, ...]]]:
    """A dot between two signs may be either's."""
    signs, dots = log.drawn(Symbol.AMBUSH), log.drawn(Symbol.SHOT)
    for owners in product(*([sign for sign in signs if sign.touches(dot)] for dot in dots)):
        if all(owners.count(sign) <= len(log.edition.cannons) for sign in signs):
            yield {sign: tuple(dot for dot, owner in zip(dots, owners, strict=True) if owner == sign) for sign in signs}


def _clashes(log: Logbook, tally: Tally, seat: int | None, entered: int) -> list[tuple[Clash, ...]]:
    """A seat's battles at the table, those ticked besides, and any more that its route must have led it into."""
    ticked = Counter(
        Clash(role, log.battles[name])
        for role, row in ((Role.LAID, AMBUSHES_LAID), (Role.MET, AMBUSHES_MET))
        for name in row
        if name in log.battles
    )
    unticked: dict[tuple[Clash, ...], tuple[int, int]] = {}
    for number in [seat] if seat else range(1, tally.draws.players + 1):
        rolled = list(_rolled(tally, number))
        known = [*rolled, *(ticked - Counter(Clash(clash.role, clash.result) for clash in rolled)).elements()]
        met = sum(clash.role is Role.MET for clash in known)
        if met <= entered and len(known) - met <= len(tally.adventures[Kind.AMBUSH]):
            for results in combinations_with_replacement(Result, entered - met):
                clashes = (*known, *(Clash(Role.MET, result) for result in results))
                unticked[clashes] = (len(clashes) - ticked.total(), -len(rolled))
    return sorted(unticked, key=unticked.__getitem__)


def _rolled(tally: Tally, seat: int) -> Iterator[Clash]:
    for battle in tally.draws.battles:
        if battle.ambusher == seat:
            yield Clash(Role.LAID, battle.result, battle.round, battle.cannons[0])
        if battle.victim == seat:
            yield Clash(Role.MET, battle.result.opposite, battle.round, battle.cannons[1])
