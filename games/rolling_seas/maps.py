"""Maps from their numbers.

A printed sheet carries only its map's number, so nothing here, in `coasts` or in `fairness` may change once released.
It is all whole numbers, sorted squares and `Chance`, which come out the same on any Python.
"""

from collections.abc import Iterable, Iterator, Sequence, Set
from functools import cache, lru_cache

from games.chance import Chance
from games.errors import InputError, OptionError
from games.grid import Square
from games.rolling_seas.chart import Chart
from games.rolling_seas.coasts import islands, mainland
from games.rolling_seas.edition import Edition
from games.rolling_seas.fairness import Soundings, is_fair

MAPS = range(1, 10_000)
PORTS_A_SHORE = 3
ISLAND_PORTS = 2
PIRATES = 3
PORT_GAP = 3
"""Steps between ports. At three, no square of sea lies beside two of them."""
MONOLITH_GAP = 5
PIRATE_GAP = 4
CLEAR_OF_PORTS = 2
"""Steps from a port to a monolith or to pirates, so that neither touches it."""
COASTS_TO_TRY = 200
DRAFTS_A_COAST = 40
DRAFTS_A_SET_OF_PORTS = 6

_drawn = lru_cache(maxsize=64)(Chart.drawn)


def chart_of(edition: Edition, number: int) -> Chart:
    """A map that the edition draws takes the place of the one that its number would make."""
    if number in edition.maps:
        return _drawn(number, edition.maps[number])
    return chart_for(number, edition.columns, edition.rows)


@lru_cache(maxsize=256)
def chart_for(number: int, columns: int, rows: int) -> Chart:
    if number not in MAPS:
        raise OptionError(f"There is no map {number}. Choose one from {MAPS[0]} to {MAPS[-1]}.")
    for attempt in range(COASTS_TO_TRY):
        chance = Chance("rolling-seas map", number, attempt)
        shore = mainland(chance, columns, rows)
        if isles := islands(chance, shore, columns, rows):
            bare = Chart(number, columns, rows, shore.union(*isles), (), (), ())
            soundings = Soundings(bare)
            if chart := next((draft for draft in _drafts(chance, bare, isles) if is_fair(draft, soundings)), None):
                return chart
    raise InputError(f"A map does not fit on {columns} columns by {rows} rows. Give the edition a larger grid.")


def _drafts(chance: Chance, bare: Chart, isles: Sequence[frozenset[Square]]) -> Iterator[Chart]:
    """One lie of the land, with its ports, monoliths and pirates placed in different ways."""
    shore = bare.land.difference(*isles)
    coast = {square for square in bare.land if bare.sea_beside(square) and 0 < square.row < bare.rows - 1}
    port_sites = [*(coast & isle for isle in isles[:ISLAND_PORTS]), *_stretches(coast & shore, bare)]
    monolith_sites = [coast.difference(shore, *isles[:ISLAND_PORTS]), coast, coast]
    deep = {square for square in bare.sea if len(bare.sea_beside(square)) == 4}

    for _ in range(DRAFTS_A_COAST):
        if not (ports := _spread(chance, port_sites, PORT_GAP)):
            continue
        by_ports = frozenset[Square]().union(*(_nearer_than(CLEAR_OF_PORTS, port) for port in ports))
        monolith_room, pirate_room = [sites - by_ports for sites in monolith_sites], [deep - by_ports] * PIRATES
        for _ in range(DRAFTS_A_SET_OF_PORTS):
            monoliths = _spread(chance, monolith_room, MONOLITH_GAP)
            if monoliths and (pirates := _spread(chance, pirate_room, PIRATE_GAP)):
                yield Chart(bare.number, bare.columns, bare.rows, bare.land, ports, monoliths, pirates)


def _stretches(coast: Set[Square], bare: Chart) -> list[set[Square]]:
    """The north, the middle and the south of each shore, which get a port each."""
    stretches: list[set[Square]] = [set() for _ in range(2 * PORTS_A_SHORE)]
    for square in coast:
        latitude, is_east = square.row * PORTS_A_SHORE // (bare.rows - 1), square.column > bare.columns // 2
        stretches[2 * latitude + is_east].add(square)
    return stretches


def _spread(chance: Chance, sites: Iterable[Set[Square]], gap: int) -> tuple[Square, ...]:
    """One square from each set of sites, all at least `gap` apart; or none at all."""
    chosen: list[Square] = []
    crowded: set[Square] = set()
    for options in sites:
        if not (free := sorted(options - crowded)):
            return ()
        chosen.append(chance.choice(free))
        crowded |= _nearer_than(gap, chosen[-1])
    return tuple(sorted(chosen))


@cache
def _nearer_than(gap: int, centre: Square) -> frozenset[Square]:
    reach = range(1 - gap, gap)
    return frozenset(Square(centre.column + right, centre.row + down) for right in reach for down in reach)
