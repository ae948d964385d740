"""Which ships could still finish their route and their calls in time, if nothing else on their boards mattered.

It plays a kinder game forwards from every voyage that is left, and then back from the end. In that game provisions and
wind are aboard whenever they are wanted, and any die will do. Scores of ledgers share each place, so it is far smaller
than the search, and on a sheet that was sailed with little to spare it rules out nine voyages in ten.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from games.rolling_seas.edition import Good
from games.rolling_seas.referee.case import Case, Waiver
from games.rolling_seas.referee.ledgers import Ledger
from games.rolling_seas.referee.outlays import Outlays
from games.rolling_seas.referee.outlook import Outlook, Ships
from games.rolling_seas.referee.places import Errands, Place, Wake
from games.rolling_seas.referee.spans import Spans

MOST_IN_A_ROUND = 6500
"""Ships. With more, or twice that in sight, the sheet has so much to spare that the scout would rule out little."""

Gusts: TypeAlias = dict[Place, set[Place]]
"""For each place, those from which a gust leads there."""


class Moves(NamedTuple):
    """What one kind of ship can do from one place."""

    calls: list[tuple[Place, int]]
    """Each with the ship that it may leave in."""
    sails: list[list[Place]]
    """By the provisions paid."""


class Stretch(NamedTuple):
    """One round as it was played. Each list is by upgrades."""

    number: int
    before: list[Gusts]
    moves: list[dict[Place, Moves]]
    after: list[Gusts]
    acted: Ships


class Scout:
    def __init__(self, case: Case, outlooks: list[Outlook]) -> None:
        """The outlooks are those between rounds."""
        log = case.log
        self._case, self._outlooks, self._budget = case, outlooks, case.budget
        self._ships = log.edition.ships[: log.ship + 1]
        self._prices = list(accumulate(ship.cost for ship in self._ships[1:]))
        self._ports = log.area_of(log.chart.ports)
        self._tales = [] if case.waiver is Waiver.TALES else [tale.points for tale in reversed(log.tales)]
        story, gold = Spans(case, Good.STORY), Spans(case, Good.GOLD)
        self._least_story, self._most_story, self._most_gold = cache(story.least), cache(story.most), cache(gold.most)
        self._wind, self._gusty = Spans(case, Good.WIND), cache(self._with_wind_gained)

    def survey(self, played: int, voyages: Iterable[tuple[Place, Ledger, Outlays]]) -> list[tuple[Ships, Ships]] | None:
        """For each round to come, the outlays that could finish from before its action and from after it.

        They leave out what is needed for other things than movement. There is no answer if it would take too long.
        """
        ships, stretches, earlier = self._no_ships(), list[Stretch](), MOST_IN_A_ROUND
        for place, ledger, outlays in voyages:
            reserve = self._outlooks[played].needs(ledger, place.errands)[0].provisions
            ships[ledger.board.upgrades][place] |= self._budget.paying(outlays, reserve, self._budget.any)
        for number in range(played, len(self._case.draws.rounds)):
            before = [self._gust(number, self._outlooks[number], fleet) for fleet in ships]
            count = sum(map(len, ships))
            if count > MOST_IN_A_ROUND or count * count > 2 * MOST_IN_A_ROUND * earlier:
                return None
            earlier = count
            acted = self._no_ships()
            moves = [self._act(number, ship, fleet, acted) for ship, fleet in enumerate(ships)]
            after = [self._gust(number, self._outlooks[number + 1], fleet) for fleet in acted]
            stretches.append(Stretch(number + 1, before, moves, after, acted))
            ships = self._no_ships()
            for rested, fleet in zip(ships, acted, strict=True):
                for place, outlays in fleet.items():
                    if not place.on_peril:
                        rested[place.rested] |= outlays
        finishing, found = self._no_ships(), list[tuple[Ships, Ships]]()
        finishing[-1] |= {place: self._budget.any for place in ships[-1] if place.is_final}
        for stretch in reversed(stretches):
            found.insert(0, self._back(stretch, finishing))
            finishing = found[0][0]
        return found

    def _no_ships(self) -> Ships:
        return [defaultdict(int) for _ in self._ships]

    def _gust(self, played: int, outlook: Outlook, fleet: dict[Place, Outlays]) -> Gusts:
        """The fleet gains every place that gusts can take it to, and loses whatever has no hope."""
        closed, row = self._case.closed[played], self._budget.row
        gusts: Gusts = defaultdict(set)
        waiting = dict(fleet)
        fleet.clear()
        while waiting:
            batch, waiting = waiting, defaultdict(int)
            for place, outlays in batch.items():
                self._case.clock.check()
                story = self._least_story(played, place.errands)
                outlays &= outlook.sailable[place] & ~fleet.get(place, 0)
                if outlays and story <= self._next_tale(place.errands, story):
                    fleet[place] |= outlays
                    outlays = outlays << row & self._gusty(played + 1, place.errands)
                    for _, wake, _ in place.wake.steps if outlays else ():
                        if not wake.visited & closed:
                            waiting[to := wake.places[place.ashore]] |= outlays
                            gusts[to].add(place)
        return gusts

    def _with_wind_gained(self, number: int, errands: Errands) -> Outlays:
        """Wind in the gold track's bonus boxes comes no sooner than the gold."""
        log, gold = self._case.log, self._most_gold(number, errands)
        boxes = log.edition.tracks[Good.GOLD].bonuses.items()
        wind = self._wind.most(number, errands)
        if log.gained[Good.WIND] < log.edition.tracks[Good.WIND].boxes:
            wind -= sum(bonus.wind for box, bonus in boxes if gold < box <= log.gained[Good.GOLD])
        return self._budget.within(self._budget.provisions, max(0, wind))

    def _act(self, played: int, ship: int, fleet: dict[Place, Outlays], acted: Ships) -> dict[Place, Moves]:
        every, sailable, afloat = self._budget.any, self._outlooks[played + 1].sailable, acted[ship]
        ends: dict[Wake, list[list[Wake]]] = defaultdict(list)
        moves = {}
        for place, outlays in fleet.items():
            self._case.clock.check()
            calls, sails = moves[place] = Moves([(place, ship), *self._calls(played + 1, place, ship)], [])
            for to, bought in calls:
                acted[bought][to] |= outlays
            ashore, by_price = place.ashore, ends[place.wake]
            for price in range(self._case.most_aboard[ship] + 1):
                if not (paid := outlays << price & every):
                    break
                if price == len(by_price):
                    by_price.append(self._ends(played, place.wake, ship, by_price))
                sails.append(reached := [])
                for wake in by_price[price]:
                    if spent := paid & sailable[to := wake.places[ashore]]:
                        afloat[to] |= spent
                        reached.append(to)
        return moves

    def _ends(self, played: int, start: Wake, ship: int, cheaper: list[list[Wake]]) -> list[Wake]:
        """Of the sails that take one more provision than those so far."""
        move, closed, dice = self._ships[ship].move, self._case.closed[played], self._case.draws.rounds[played].dice
        assert dice is not None
        costs = [move + len(cheaper)] if cheaper else range(1, move + 1)
        ends = {wake for wind in dice.winds for cost in costs for wake, _ in start.sails(wind, cost)}
        return [wake for wake in ends.difference(*cheaper) if not wake.visited & closed]

    def _calls(self, number: int, place: Place, ship: int) -> Iterator[tuple[Place, int]]:
        wake, errands = place.wake, place.errands
        for shore in wake.course.shores[wake.at]:
            is_new, to = bool(shore & place.ashore), wake.places[place.ashore & ~shore]
            if not shore & self._ports:
                yield from [(to, ship)] if is_new else ()
            elif not is_new or self._most_story(number, errands) >= self._next_tale(errands, 0):
                best = sum(price <= self._most_gold(number, errands) for price in self._prices)
                yield from ((to, bought) for bought in range(ship, max(best, ship) + 1))

    def _next_tale(self, errands: Errands, otherwise: int) -> int:
        return self._tales[errands.ports - 1] if self._tales and errands.ports else otherwise

    def _back(self, stretch: Stretch, finishing: Ships) -> tuple[Ships, Ships]:
        before, after = self._no_ships(), self._no_ships()
        for ship, fleet in enumerate(stretch.acted):
            resting = (place for place in fleet if not place.on_peril and place.rested in finishing[ship])
            after[ship] |= {place: finishing[ship][place.rested] for place in resting}
            self._gust_back(stretch.number, stretch.after[ship], after[ship])
        for ship, moves in enumerate(stretch.moves):
            self._case.clock.check()
            afloat = after[ship]
            for place, (calls, sails) in moves.items():
                outlays = 0
                for to, bought in calls:
                    outlays |= after[bought].get(to, 0)
                for price, ends in enumerate(sails):
                    for to in afloat.keys() & ends:
                        outlays |= afloat[to] >> price
                if outlays := outlays & self._budget.any:
                    before[ship][place] = outlays
            self._gust_back(stretch.number, stretch.before[ship], before[ship])
        return before, after

    def _gust_back(self, number: int, gusts: Gusts, fleet: dict[Place, Outlays]) -> None:
        waiting = list(fleet)
        for to in waiting:
            for place in gusts.get(to, ()):
                outlays = (fleet[to] & self._gusty(number, place.errands)) >> self._budget.row
                if outlays & ~fleet.get(place, 0):
                    fleet[place] |= outlays
                    waiting.append(place)
