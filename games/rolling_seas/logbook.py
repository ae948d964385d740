"""A finished sheet in the game's own terms, which is what the scoring and the checks read."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from games.errors import InputError
from games.grid import Leg, Square
from games.reading import Reading
from games.rolling_seas.battle import Result
from games.rolling_seas.chart import Chart
from games.rolling_seas.edition import Edition, Enemy, Good, Kind, Reward, find_edition
from games.rolling_seas.maps import MAPS, chart_of
from games.rolling_seas.shapes import POINTS
from games.rolling_seas.symbols import Symbol
from games.rolling_seas.tally import EnemyMarks, Tally
from games.rolling_seas.waters import Area, Waters, waters_of

TALE_BOXES = range(1, 9)
SUM_BOXES = ("story", "pirates", "harbour", "renown", "total")
AMBUSHES_LAID = ("ambush.laid.1", "ambush.laid.2")
AMBUSHES_MET = ("ambush.met.1", "ambush.met.2")
GAINED = {good: "story" if good is Good.STORY else f"{good}.gained" for good in Good}
SPENT = {good: f"{good}.spent" for good in Good if good is not Good.STORY}
KIND_OF = {
    Symbol.MONSTER: Kind.MONSTER,
    Symbol.PERIL: Kind.PERIL,
    Symbol.ROCKS: Kind.ROCKS,
    Symbol.AMBUSH: Kind.AMBUSH,
} | dict.fromkeys((*POINTS, Symbol.LANDING), Kind.CURRENT)

_square = lru_cache(maxsize=1024)(Square.parse)
_symbol = lru_cache(Symbol)


class Tale(NamedTuple):
    number: int
    points: int

    @property
    def field(self) -> str:
        return f"tale.{self.number}"


class Current(NamedTuple):
    first: Square
    second: Square
    landing: Square


@dataclass(frozen=True, eq=False)
class Logbook:
    edition: Edition
    chart: Chart
    home: Square | None
    start: Square | None
    end: Square | None
    legs: frozenset[Leg]
    symbols: Mapping[Square, Symbol]
    crossed: frozenset[Square]
    tales: tuple[Tale, ...]
    ticks: tuple[int, ...]
    """The story boxes that were ticked on telling a tale, from the lowest."""
    gained: Mapping[Good, int]
    spent: Mapping[Good, int]
    ship: int
    cannons: int
    enemy_marks: EnemyMarks
    monolith_marks: int
    monolith_rank: int | None
    battles: Mapping[str, Result]
    """By the field in which each is ticked."""
    sums: Mapping[str, int]
    """The boxes of the player's own sum that are filled in."""
    is_blank: bool
    is_ended: bool
    """Whether the last square is marked."""
    tally: Tally | None
    """Of the game's draws, if they were given."""

    @classmethod
    def from_reading(cls, reading: Reading, tally: Tally | None = None) -> "Logbook":
        """The values must be ones that the sheet's fields can hold."""
        edition, number = find_edition(reading.get("edition")), reading.get("map")
        if type(number) is not int or number not in MAPS:
            raise InputError(f'The reading needs "map": the number on the sheet, from {MAPS[0]} to {MAPS[-1]}.')
        try:
            return logbook_on(reading, edition, chart_of(edition, number), tally)
        except ValueError as error:
            raise InputError(f"This reading cannot be used: {error}. Correct that field and try again.") from error

    @property
    def story(self) -> int:
        return self.gained[Good.STORY]

    def held(self, good: Good) -> int:
        return max(0, self.gained[good] - self.spent[good])

    def drawn(self, *signs: Symbol) -> list[Square]:
        """The squares that bear one of these symbols."""
        return sorted([square for square, sign in self.symbols.items() if sign in signs])

    @cached_property
    def waters(self) -> Waters:
        return waters_of(self.chart)

    def area_of(self, squares: Iterable[Square]) -> Area:
        """For squares that are all different."""
        bit = self.waters.bit
        return sum([bit.get(square, 0) for square in squares])

    @cached_property
    def areas(self) -> dict[Kind, Area]:
        """The squares of each kind of adventure. An ambush's dots are not among them."""
        areas, bit = dict.fromkeys(Kind, 0), self.waters.bit
        for square, sign in self.symbols.items():
            if sign in KIND_OF:
                areas[KIND_OF[sign]] |= bit.get(square, 0)
        return areas

    @cached_property
    def links(self) -> dict[Square, list[Square]]:
        """Each square of the route, the starting dot included, with the squares that it is joined to."""
        links: dict[Square, list[Square]] = {self.start: []} if self.start else {}
        for first, second in self.legs:
            links.setdefault(first, []).append(second)
            links.setdefault(second, []).append(first)
        return links

    @cached_property
    def visited(self) -> frozenset[Square]:
        return frozenset(self.links)

    @cached_property
    def encounters(self) -> dict[Square, Symbol]:
        """Adventures that the ship sailed into. Nothing is drawn on a route, so each was there before the ship."""
        met = self.visited.intersection(self.symbols) - {self.start}
        return {square: self.symbols[square] for square in sorted(met)}

    @cached_property
    def currents(self) -> tuple[Current, ...]:
        """Those drawn properly: an arrow that points to an arrow that points to a landing, and shares neither."""
        onward = {square: square.step(POINTS[sign]) for square, sign in self.symbols.items() if sign in POINTS}
        chains = [
            Current(first, second, onward[second])
            for first, second in sorted(onward.items())
            if second in onward and self.symbols.get(onward[second]) is Symbol.LANDING
        ]
        landings = [chain.landing for chain in chains]
        return tuple(chain for chain in chains if landings.count(chain.landing) == 1)

    @cached_property
    def stray_currents(self) -> tuple[Square, ...]:
        """Arrows and landings that are part of no whole current."""
        whole = {square for current in self.currents for square in current}
        return tuple(square for square in self.drawn(*POINTS, Symbol.LANDING) if square not in whole)

    @cached_property
    def ports_crossed(self) -> tuple[Square, ...]:
        return tuple(port for port in self.chart.ports if port in self.crossed)

    @cached_property
    def explored(self) -> tuple[Square, ...]:
        """Monoliths included."""
        return tuple(sorted((self.crossed & self.chart.land).difference(self.chart.ports)))

    @cached_property
    def pirates_beaten(self) -> tuple[Square, ...]:
        """Nobody enters their square without beating them, so the route is as good as a cross."""
        return tuple(pirate for pirate in self.chart.pirates if pirate in self.crossed or pirate in self.visited)

    @cached_property
    def bonuses(self) -> tuple[tuple[str, Reward], ...]:
        """The blue and yellow boxes that are marked, each with the field that marks it."""
        edition, rank = self.edition, self.monolith_rank
        return (
            *(("ship", ship.bonus) for ship in edition.ships[1 : self.ship + 1]),
            *(("cannons", cannon.bonus) for cannon in edition.cannons[: self.cannons]),
            *(("monolith.marks", reward) for reward in edition.monoliths[: self.monolith_marks]),
            *(("monolith.rank", reward) for reward in (edition.monolith_ranks[rank - 1 : rank] if rank else ())),
            *(
                (GAINED[good], reward)
                for good, track in edition.tracks.items()
                for box, reward in track.bonuses.items()
                if edition.start.goods.get(good, 0) < box <= self.gained[good]
            ),
        )

    @cached_property
    def bonus_total(self) -> Reward:
        story = provisions = gold = wind = renown = 0
        for _, reward in self.bonuses:
            story, provisions, gold = story + reward.story, provisions + reward.provisions, gold + reward.gold
            wind, renown = wind + reward.wind, renown + reward.renown
        return Reward(story, provisions, gold, wind, renown)


def logbook_on(reading: Reading, edition: Edition, chart: Chart, tally: Tally | None = None) -> Logbook:
    """A reading of a sheet that was printed with this edition and this chart."""

    def count(name: str) -> int:
        return int(reading.get(name, 0))

    def place(name: str) -> Square | None:
        return _square(str(reading[name])) if name in reading else None

    legs, symbols, crossed = _marks_on_chart(reading)
    printed = {GAINED[good]: edition.start.goods.get(good, 0) for good in Good}
    return Logbook(
        edition=edition,
        chart=chart,
        home=place("home"),
        start=place("start"),
        # A ship that never moved ends on its starting dot, whether or not that is marked again.
        end=place("end" if legs or "end" in reading else "start"),
        legs=frozenset(legs),
        symbols=symbols,
        crossed=frozenset(crossed),
        tales=_tales(reading, len(set(crossed).intersection(chart.ports))),
        ticks=tuple(sorted(int(name[5:]) for name, value in reading.items() if value and name.startswith("told."))),
        gained={good: max(count(name), printed[name]) for good, name in GAINED.items()},
        spent={Good.STORY: 0} | {good: count(name) for good, name in SPENT.items()},
        ship=min(count("ship"), len(edition.ships) - 1),
        cannons=min(count("cannons"), len(edition.cannons)),
        enemy_marks=(count(f"{Enemy.MONSTERS}.marks"), count(f"{Enemy.PIRATES}.marks")),
        monolith_marks=count("monolith.marks"),
        monolith_rank=count("monolith.rank") or None,
        battles={name: Result(str(reading[name])) for name in AMBUSHES_LAID + AMBUSHES_MET if name in reading},
        sums={box: count(f"sum.{box}") for box in SUM_BOXES if f"sum.{box}" in reading},
        is_blank=all(
            name in ("edition", "map") or (name in printed and count(name) <= printed[name]) for name in reading
        ),
        is_ended="end" in reading,
        tally=tally,
    )


def _tales(reading: Reading, ports_crossed: int) -> tuple[Tale, ...]:
    """Some players fill all their unused boxes with zeros."""
    written = tuple(Tale(box, int(reading[f"tale.{box}"])) for box in TALE_BOXES if f"tale.{box}" in reading)
    if len(written) < len(TALE_BOXES):
        return written
    return tuple(tale for tale in written if tale.points or tale.number <= ports_crossed)


def _marks_on_chart(reading: Reading) -> tuple[list[Leg], dict[Square, Symbol], list[Square]]:
    legs, symbols, crossed = [], {}, []
    for name, value in reading.items():
        place = _place_of(name)
        if place is None or not value:
            continue
        if isinstance(place, Leg):
            legs.append(place)
        elif name.startswith("symbol."):
            symbols[place] = _symbol(value)
        else:
            crossed.append(place)
    return legs, symbols, crossed


@lru_cache(maxsize=4096)
def _place_of(name: str) -> Leg | Square | None:
    kind, _, where = name.partition(".")
    if kind == "leg":
        return Leg.parse(where)
    return Square.parse(where) if kind in ("symbol", "crossed") else None
