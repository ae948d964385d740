"""One round from its dice to its hold check, for many voyages at once, keeping to the drawn route."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from enum import IntEnum
from typing import TypeAlias

from games.grid import Direction
from games.rolling_seas import actions as do
from games.rolling_seas.ashore import monolith_rows
from games.rolling_seas.edition import Kind
from games.rolling_seas.opening import solo_rank
from games.rolling_seas.referee import rewards
from games.rolling_seas.referee.case import Case, Waiver
from games.rolling_seas.referee.ledgers import Ledger
from games.rolling_seas.referee.memo import Memo
from games.rolling_seas.referee.outlays import Outlays
from games.rolling_seas.referee.outlook import Outlook
from games.rolling_seas.referee.places import Actions, Log, Place
from games.rolling_seas.shipboard import Shipboard
from games.rolling_seas.waters import Area


class Phase(IntEnum):
    """A turn passes through these in order, and may skip some."""

    CHOOSING = 0
    SHOPPING = 1
    EXPLORED = 2
    ACTED = 3
    BUILDING = 4
    """At anchor after exploring."""
    ANCHORED = 5
    ENDED = 6


Move: TypeAlias = tuple[Phase, Place, Ledger, Outlays, Actions]
Fleet: TypeAlias = dict[tuple[Place, Ledger], Outlays]
GUSTS = {way: (do.Gust(way),) for way in Direction}
ANCHOR, END_ROUND = (do.Anchor(),), (do.EndRound(),)


class Turn:
    """A round's moves on a chart that has so much drawn on it."""

    def __init__(self, case: Case, number: int, drawn: Area, before: Outlook, after: Outlook) -> None:
        dice = case.draws.rounds[number - 1].dice
        assert dice is not None
        self._case, self._budget, self._number, self._dice = case, case.budget, number, dice
        self._after = after
        self._hopeful: dict[Phase, Callable[[Place, Ledger, Outlays], Outlays]] = {
            **dict.fromkeys(Phase, after.hopeful),
            **dict.fromkeys((Phase.SHOPPING, Phase.EXPLORED, Phase.BUILDING), self._still_spending),
            Phase.CHOOSING: before.hopeful,
        }
        self._closed = 0 if case.waiver is Waiver.CARDS_FIRST else case.drawings.signs & ~drawn
        is_timed = case.draws.players == 1 and case.waiver is not Waiver.SOLO_RANK
        self._rank = solo_rank(number) if is_timed else case.log.monolith_rank or 1
        self._ambushes_to_come = sum(dealt.round > number for dealt in case.tally.adventures[Kind.AMBUSH])
        self._sails, self._logs = Memo(self._sails_from), Memo(self._sailed)
        self.moves: dict[Phase, Callable[[Place, Ledger, Outlays], Iterator[Move]]] = {
            Phase.CHOOSING: self._choosing,
            Phase.SHOPPING: self._shopping,
            Phase.EXPLORED: self._explored,
            Phase.ACTED: self._acted,
            Phase.BUILDING: self._building,
            Phase.ANCHORED: self._anchored,
        }

    def played(self, fleet: Fleet) -> Fleet:
        """Where these voyages can be at the end of the round."""
        waiting: list[Fleet] = [fleet, *(defaultdict(int) for _ in Phase if _)]
        for phase, moves in self.moves.items():
            hopeful, seen = self._hopeful[phase], dict[tuple[Place, Ledger], Outlays]()
            while batch := waiting[phase]:
                waiting[phase] = defaultdict(int)
                for key, outlays in batch.items():
                    seen[key] = outlays | (known := seen.get(key, 0))
                    if outlays := hopeful(*key, outlays & ~known):
                        self._case.clock.check()
                        for onward, place, ledger, spent, _ in moves(*key, outlays):
                            waiting[onward][place, ledger] |= spent
        ended = ((key, self._after.hopeful(*key, outlays)) for key, outlays in waiting[Phase.ENDED].items())
        return {key: outlays for key, outlays in ended if outlays}

    def _still_spending(self, place: Place, _: Ledger, outlays: Outlays) -> Outlays:
        """The outlook would ask for another round ashore, to spend what may yet be spent in this one."""
        return outlays & self._after.sailable[place]

    def _choosing(self, place: Place, ledger: Ledger, outlays: Outlays) -> Iterator[Move]:
        yield from self._gusts(Phase.CHOOSING, place, ledger, outlays)
        yield from self._anchor(Phase.ANCHORED, place, ledger, outlays)
        yield from self._landings(place, ledger, outlays)
        if not place.wake.halted:
            yield from self._sailing(place, ledger, outlays)

    def _shopping(self, place: Place, ledger: Ledger, outlays: Outlays) -> Iterator[Move]:
        yield Phase.ACTED, place, ledger, outlays, ()
        yield from ((Phase.SHOPPING, place, *change) for change in rewards.purchases(self._budget, ledger, outlays))

    def _explored(self, place: Place, ledger: Ledger, outlays: Outlays) -> Iterator[Move]:
        if ledger.board.cannons == self._case.log.cannons:
            yield Phase.ACTED, place, ledger, outlays, ()
            return
        yield from self._gusts(Phase.EXPLORED, place, ledger, outlays)
        yield from self._anchor(Phase.BUILDING, place, ledger, outlays)
        yield from ((Phase.EXPLORED, place, *change) for change in rewards.built_cannon(self._budget, ledger, outlays))

    def _acted(self, place: Place, ledger: Ledger, outlays: Outlays) -> Iterator[Move]:
        yield from self._gusts(Phase.ACTED, place, ledger, outlays)
        yield from self._anchor(Phase.ANCHORED, place, ledger, outlays)

    def _building(self, place: Place, ledger: Ledger, outlays: Outlays) -> Iterator[Move]:
        yield from self._anchored(place, ledger, outlays, Phase.BUILDING)
        yield from ((Phase.BUILDING, place, *change) for change in rewards.built_cannon(self._budget, ledger, outlays))

    def _anchored(
        self, place: Place, ledger: Ledger, outlays: Outlays, phase: Phase = Phase.ANCHORED
    ) -> Iterator[Move]:
        if ledger.clashes:
            sprung = self._case.met - ledger.met < self._entered(place)
            laid = len(ledger.clashes) - ledger.met
            may_lay = self._case.laid - laid < len(self._case.tally.adventures[Kind.AMBUSH]) - self._ambushes_to_come
            for clash in dict.fromkeys(ledger.clashes):
                is_due = sprung if clash.role is do.Role.MET else may_lay
                # A table that had already moved on rolls the battle in the next round.
                is_now = clash.round in (None, self._number, self._number + 1)
                if is_due and is_now and clash.cannons in (None, ledger.board.cannons):
                    yield from ((phase, place, *one) for one in rewards.fought(self._budget, ledger, outlays, clash))
            if sprung or any(clash.round == self._number for clash in ledger.clashes):
                return
        if outlays := self._budget.at_least(outlays, ledger.overflow):
            yield Phase.ENDED, place.rested, ledger, outlays, END_ROUND

    def _entered(self, place: Place) -> int:
        return self._case.drawings.ambushes_entered(place.wake.visited)

    def _anchor(self, phase: Phase, place: Place, ledger: Ledger, outlays: Outlays) -> Iterator[Move]:
        if place.on_peril:
            return
        if ledger.clashes:
            yield phase, place, ledger, outlays, ANCHOR
        elif outlays := self._budget.at_least(outlays, ledger.overflow):
            yield Phase.ENDED, place.rested, ledger, outlays, ANCHOR + END_ROUND

    def _gusts(self, phase: Phase, place: Place, ledger: Ledger, outlays: Outlays) -> Iterator[Move]:
        if outlays := outlays << self._budget.row & ledger.affordable:
            for way, wake, met in place.wake.steps:
                if not wake.visited & self._closed:
                    to = wake.places[place.ashore]
                    if met is None:
                        yield phase, to, ledger, outlays, GUSTS[way]
                    else:
                        for after, spent, plunder in rewards.meet(self._budget, ledger, outlays, met):
                            yield phase, to, after, spent, GUSTS[way] + plunder

    def _landings(self, place: Place, ledger: Ledger, outlays: Outlays) -> Iterator[Move]:
        log, wake, die = self._case.log, place.wake, self._dice.exploration
        for land in log.waters.land_beside[self._case.course.route.squares[wake.at]]:
            bit = log.waters.bit[land]
            if bit & place.ashore:
                to = wake.places[place.ashore ^ bit]
                if land in log.chart.ports:
                    if after := ledger.after(Shipboard.with_tale):
                        yield Phase.SHOPPING, to, after, outlays, (do.Visit(land),)
                    continue
                rank = self._rank if land in log.chart.monoliths else 0
                for row in monolith_rows(die, len(log.edition.exploration)) if rank else (die,):
                    if after := ledger.after(rewards.rewarded, row, rank):
                        yield Phase.EXPLORED, to, after, outlays, (do.Explore(land, row),)
            elif land in log.ports_crossed:
                yield Phase.SHOPPING, place, ledger, outlays, (do.Visit(land),)

    def _sailing(self, place: Place, ledger: Ledger, outlays: Outlays) -> Iterator[Move]:
        budget, windfall, affordable, acted = self._budget, self._case.windfall, ledger.affordable, Phase.ACTED
        hoped = budget.within(ledger.board.gained.provisions + windfall, budget.wind) if windfall else affordable
        for extra in range(budget.provisions + 1):
            if not (paid := outlays << extra & hoped):
                return
            for to, sailable, log, actions in self._sails[place, ledger.move, extra]:
                if not (spent := paid & sailable):
                    continue
                if not log:
                    if spent := spent & affordable:
                        yield acted, to, ledger, spent, actions
                    continue
                for after, fights, payable, plunder in self._logs[ledger, log, extra]:
                    if left := spent << fights & payable:
                        yield acted, to, after, left, actions + plunder

    def _sailed(self, sail: tuple[Ledger, Log, int]) -> list[tuple[Ledger, int, Outlays, Actions]]:
        """What a log leads to, with the provisions that its fights take and the outlays that can have paid for it."""
        ledger, log, extra = sail
        changes = self._meetings(ledger, self._budget.any, log, ledger.move, ledger.move + extra)
        return [(after, (left & -left).bit_length() - 1 - extra, left, plunder) for after, left, plunder in changes]

    def _meetings(self, ledger: Ledger, outlays: Outlays, log: Log, paid: int, cost: int) -> list[rewards.Change]:
        """Movement is paid for step by step, so what is met on the way may pay for the rest of it."""
        changes: list[rewards.Change] = []
        for so_far, met in log:
            if so_far > paid:
                outlays, paid = self._budget.paying(outlays, so_far - paid, ledger.affordable), so_far
            if not outlays or not (changes := rewards.meet(self._budget, ledger, outlays, met)):
                return []
            ledger, outlays, _ = changes[0]
        if cost <= paid:
            return changes
        outlays = self._budget.paying(outlays, cost - paid, ledger.affordable)
        return [(ledger, outlays, ())] if outlays else []

    def _sails_from(self, start: tuple[Place, int, int]) -> list[tuple[Place, Outlays, Log, Actions]]:
        """For a ship's movement, those that take just so many provisions, with the outlays that leave each any hope."""
        place, move, extra = start
        found = {
            sail: actions
            for wind in dict.fromkeys(self._dice.winds)
            for cost in ([move + extra] if extra else range(move, 0, -1))
            for sail, actions in place.wake.sails(wind, cost).items()
        }
        return [
            (to, hope, log, actions)
            for (wake, log), actions in found.items()
            if not wake.visited & self._closed and (hope := self._after.sailable[to := wake.places[place.ashore]])
        ]
