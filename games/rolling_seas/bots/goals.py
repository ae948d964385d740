"""The pull of what is still out there, by which a bot judges where to end its turn."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from games.rolling_seas.bots.worth import Worth
from games.rolling_seas.closing import BESIDE_HOME, BESIDE_PORT, harbour_points
from games.rolling_seas.edition import Enemy
from games.rolling_seas.prices import CURRENT_STORY, FIGHT_PROVISIONS, PERIL_STORY
from games.rolling_seas.waters import Area, Waters

FAR = 30
TYPICAL_ROW = 3
HOMEWARD_ROUNDS = 3
GUSTS_AT_MOST = 2
"""In one go. More would seldom pay, and would slow every turn."""


class Goal(NamedTuple):
    worth: float
    steps: bytes
    """To get there, by each square's bit length."""
    used_by: Area
    """The land whose crossing, or the sea whose visit, uses it up."""
    takes_a_turn: bool


@lru_cache(maxsize=8192)
def steps_to(waters: Waters, area: Area, rocks: Area = 0) -> bytes:
    """How far every square is from the area. A square's place in it is the length of its bit."""
    steps = bytearray([FAR]) * (waters.sea.bit_length() + 1)
    reached = ring = area & ~rocks
    for count in range(FAR):
        while ring:
            place = ring.bit_length()
            steps[place] = count
            ring ^= 1 << place - 1
        if not (ring := waters.around(reached) & ~(reached | rocks)):
            break
        reached |= ring
    return bytes(steps)


class Outlook:
    def __init__(self, worth: Worth) -> None:
        self._worth = worth
        self.shopping = worth.shopping()[0]
        self.monster, self.pirates = worth.monster(), worth.pirates()
        goals = (*self._ashore(), *self._afloat()) if worth.left else ()
        # Plain tuples unpack faster than named ones, in the loop where a bot spends most of its time.
        self._goals = [goal[:] for goal in goals if goal.worth > 0]
        self._fadings: dict[int, tuple[list[float], list[float]]] = {}
        self._known: dict[tuple[Area, Area, int], float] = {}

    def at(self, ship: Area, used: Area, wind: int) -> float:
        """Of ending the turn there, with those goals used up and that many wind tokens."""
        key = (ship, used, min(wind, GUSTS_AT_MOST))
        if key not in self._known:
            self._known[key] = self._pull(*key) if self._worth.left else harbour_points(self._worth.now.sea, ship)
        return self._known[key]

    def _pull(self, ship: Area, used: Area, wind: int) -> float:
        """The strongest goal counts in full, and the next two in part."""
        if wind not in self._fadings:
            self._fadings[wind] = (self._fading(wind, takes_a_turn=False), self._fading(wind, takes_a_turn=True))
        place, fading, share = ship.bit_length(), self._fadings[wind], self._worth.style.next_best
        pulls = [worth * fading[turn][steps[place]] for worth, steps, by, turn in self._goals if not by & used]
        pulls += (0.0, 0.0, 0.0)
        pulls.sort()
        return pulls[-1] + share * (pulls[-2] + share * pulls[-3])

    def _fading(self, wind: int, takes_a_turn: bool) -> list[float]:
        """The share of a goal's worth that is left at each distance."""
        worth = self._worth
        speed = worth.style.speed * (worth.now.board.ship.move + 1)
        shares = []
        for steps in range(FAR):
            turns = takes_a_turn + (0.4 * steps if steps <= wind * takes_a_turn else 0.6 + steps / speed)
            if turns > worth.left + 0.5:
                break
            delay = 1 + worth.style.haste * turns
            shares.append(1 / (delay * delay))
        return shares + [0.0] * (FAR + 1 - len(shares))

    def _ashore(self) -> Iterator[Goal]:
        worth, sea = self._worth, self._worth.now.sea
        waters, tale = sea.waters, worth.tale()
        for port, approaches in waters.approaches.items():
            steps = steps_to(waters, approaches & ~sea.perils, sea.rocks)
            yield Goal(self.shopping + (0 if sea.is_crossed(port) else tale), steps, waters.bit[port], True)
            if worth.left <= HOMEWARD_ROUNDS:
                yield Goal(BESIDE_HOME if port == sea.home else BESIDE_PORT, steps, 0, False)
        if monoliths := [monolith for monolith in waters.chart.monoliths if not sea.is_crossed(monolith)]:
            found = worth.exploring(TYPICAL_ROW + 1, monolith=True)
            for monolith in monoliths:
                beside = waters.area(waters.chart.sea_beside(monolith)) & ~sea.perils
                yield Goal(found, steps_to(waters, beside, sea.rocks), waters.bit[monolith], True)
        coast = waters.beside(waters.wild_land & ~sea.crossed) & ~sea.perils
        yield Goal(worth.exploring(TYPICAL_ROW, monolith=False), steps_to(waters, coast), 0, True)

    def _afloat(self) -> Iterator[Goal]:
        worth, board, sea = self._worth, self._worth.now.board, self._worth.now.sea
        sources = sea.waters.area(current[0] for current in sea.currents)
        prizes = [(sea.perils, PERIL_STORY * worth.story), (sources, CURRENT_STORY * worth.story)]
        enemies = (Enemy.MONSTERS, sea.monsters, self.monster), (Enemy.PIRATES, sea.waters.pirates, self.pirates)
        for enemy, area, prize in enemies:
            price = 0 if board.outguns(enemy) else FIGHT_PROVISIONS[enemy]
            prizes.append((area, prize - price * worth.provision if price <= board.provisions else 0.2 * prize))
        for area, prize in prizes:
            left = area & ~sea.visited
            while left:
                bit = left & -left
                left ^= bit
                yield Goal(prize, steps_to(sea.waters, bit), bit, False)
