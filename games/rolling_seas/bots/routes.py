"""The routes that a bot weighs in a turn. This is only its guess at them: the voyage's own rules have the last word."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from games.grid import DIRECTIONS, Direction
from games.rolling_seas.actions import Choice, Gust, SetSail, Step
from games.rolling_seas.bots.goals import GUSTS_AT_MOST, Outlook
from games.rolling_seas.bots.worth import Worth
from games.rolling_seas.dice import STEP_COSTS
from games.rolling_seas.edition import Enemy
from games.rolling_seas.prices import CURRENT_STORY, FIGHT_PROVISIONS, PERIL_STORY
from games.rolling_seas.waters import Area, Waters

EXTRA_MOVEMENT_AT_MOST = 4
STEPS = [Step(way) for way in DIRECTIONS]
GUSTS = [Gust(way) for way in DIRECTIONS]


class Route(NamedTuple):
    ship: Area
    met: Area
    """The adventures and pirates on the way."""
    gain: float
    provisions: int
    wind: int
    choices: tuple[Choice, ...]


class Meeting(NamedTuple):
    gain: float
    provisions: int
    ends_at: Area
    uses: Area


@lru_cache(maxsize=64)
def _neighbours(waters: Waters) -> dict[Area, list[tuple[int, Area]]]:
    """From each square, each compass point's number and the square that way."""
    return {
        waters.bit[at]: [(DIRECTIONS.index(way), waters.bit[to]) for way, to in ways.items()]
        for at, ways in waters.ways.items()
    }


class Pilot:
    def __init__(self, worth: Worth, outlook: Outlook) -> None:
        self._worth, self._outlook, self._sea = worth, outlook, worth.now.sea
        sea, board = self._sea, worth.now.board
        self._neighbours = _neighbours(sea.waters)
        self._unmet = (sea.monsters | sea.perils | sea.arrows | sea.waters.pirates) & ~sea.visited
        self._meetings: dict[Area, Meeting] = {}
        self.stay = Route(sea.waters.bit[sea.here], 0, 0.0, board.provisions, board.wind, ())

    def gusts(self) -> list[Route]:
        """Staying put, and each way to spend a token or two."""
        routes, seen = [self.stay], {(self.stay.ship, 0)}
        for route in routes:
            if not route.wind or len(route.choices) == GUSTS_AT_MOST or self._is_halted(route):
                continue
            ship, met, gain, provisions, wind, choices = route
            for way, to in self._neighbours[ship]:
                after = self._entering(
                    Route(to, met, gain - self._worth.wind, provisions, wind - 1, (*choices, GUSTS[way]))
                )
                if after and after[:2] not in seen:
                    seen.add(after[:2])
                    routes.append(after)
        return [route for route in routes if not route.ship & self._sea.perils]

    def sails(self, wind: Direction) -> Iterator[Route]:
        """The cheapest way to each square, for each set of adventures met on the way."""
        move, costs = self._worth.now.board.ship.move, list(STEP_COSTS[wind].values())
        budget = move + min(self.stay.provisions, EXTRA_MOVEMENT_AT_MOST)
        by_cost: list[list[Route]] = [[] for _ in range(budget + 1)]
        by_cost[0].append(self.stay._replace(choices=(SetSail(wind),)))
        cheapest = {(self.stay.ship, 0): 0}
        for spent, routes in enumerate(by_cost):
            for route in routes:
                ship, met, gain, provisions, tokens, choices = route
                if cheapest[ship, met] < spent:
                    continue
                if spent and not ship & self._sea.perils:
                    yield route
                for way, to in () if self._is_halted(route) else self._neighbours[ship]:
                    total = spent + costs[way]
                    if total > budget or cheapest.get((to, met), budget + 1) <= total:
                        continue
                    paid = max(0, total - max(spent, move))
                    after = self._entering(Route(to, met, gain, provisions - paid, tokens, (*choices, STEPS[way])))
                    if after and cheapest.get(after[:2], budget + 1) > total:
                        cheapest[after[:2]] = total
                        by_cost[total].append(after)

    def net(self, route: Route) -> float:
        """What it gains less the provisions that it uses, of which those over the hold would be lost anyway."""
        hold = self._worth.now.board.ship.hold
        return route.gain - (min(self.stay.provisions, hold) - min(route.provisions, hold)) * self._worth.provision

    def _is_halted(self, route: Route) -> bool:
        return bool(route.met & self._sea.waters.pirates)

    def _entering(self, route: Route) -> Route | None:
        """After whatever is in the ship's new square, or `None` if it cannot go there."""
        ship, met, gain, provisions, wind, choices = route
        if provisions < 0 or ship & self._sea.rocks:
            return None
        if not ship & self._unmet & ~met:
            return route
        if ship not in self._meetings:
            self._meetings[ship] = self._meeting(ship)
        prize, price, ends_at, uses = self._meetings[ship]
        return (
            Route(ends_at, met | uses, gain + prize, provisions - price, wind, choices) if price <= provisions else None
        )

    def _meeting(self, bit: Area) -> Meeting:
        sea, story = self._sea, self._worth.story
        if bit & sea.perils:
            return Meeting(PERIL_STORY * story, 0, bit, bit)
        if bit & sea.arrows:
            ride = sea.ride_from(sea.waters.squares(bit)[0])
            gain = CURRENT_STORY * story * (len(ride) > 1)
            return Meeting(gain, 0, sea.waters.bit[ride[-1]], bit | sea.waters.area(ride[:-1]))
        enemy = Enemy.MONSTERS if bit & sea.monsters else Enemy.PIRATES
        prize = self._outlook.monster if enemy is Enemy.MONSTERS else self._outlook.pirates
        return Meeting(prize, 0 if self._worth.now.board.outguns(enemy) else FIGHT_PROVISIONS[enemy], bit, bit)
