"""Maps from their numbers.

A printed sheet carries only its map's number, so nothing here may change once released: it is all whole numbers,
sorted squares and `Chance`.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count

from games.chance import Chance
from games.errors import OptionError
from games.grid import Square
from games.rolling_seas.chart import Chart
from games.rolling_seas.coasts import apart, islands, mainland

MAPS = range(1, 10_000)
PORTS_A_SHORE = 3
ISLAND_PORTS = 2
PIRATES = 3
PORT_GAP = 3
"""Steps between ports. At three, no square of sea lies beside two of them."""
MONOLITH_GAP = 5
PIRATE_GAP = 4


@lru_cache(maxsize=256)
def chart_for(number: int, columns: int, rows: int) -> Chart:
    if number not in MAPS:
        raise OptionError(f"There is no map {number}. Choose one from {MAPS[0]} to {MAPS[-1]}.")
    drafts = (_draft(Chance("rolling-seas map", number, attempt), number, columns, rows) for attempt in count())
    return next(chart for chart in drafts if chart)


def _draft(chance: Chance, number: int, columns: int, rows: int) -> Chart | None:
    shore = mainland(chance, columns, rows)
    isles = islands(chance, shore, columns, rows)
    if not isles:
        return None
    bare = Chart(number, columns, rows, shore.union(*isles), (), (), ())
    coast = [square for square in sorted(shore) if bare.sea_beside(square) and 0 < square.row < rows - 1]
    west, east = [s for s in coast if s.column < columns // 2], [s for s in coast if s.column > columns // 2]
    isle_coasts = [[square for square in sorted(isle) if bare.sea_beside(square)] for isle in isles]

    ports = _spread(chance, [*isle_coasts[:ISLAND_PORTS], *[west, east] * PORTS_A_SHORE], PORT_GAP)
    if not ports:
        return None
    last_isles = [square for isle in isle_coasts[ISLAND_PORTS:] for square in isle]
    wild = _away_from(ports, sorted(coast + [square for isle in isle_coasts for square in isle]), 2)
    monoliths = _spread(chance, [_away_from(ports, last_isles, 2), wild, wild], MONOLITH_GAP)
    deep = [square for square in sorted(bare.sea) if len(bare.sea_beside(square)) == 4]
    pirates = _spread(chance, [_away_from(ports, deep, 2)] * PIRATES, PIRATE_GAP)
    return Chart(number, columns, rows, bare.land, ports, monoliths, pirates) if monoliths and pirates else None


def _spread(chance: Chance, sites: Iterable[Sequence[Square]], gap: int) -> tuple[Square, ...]:
    """One square from each list of sites, all at least `gap` apart; or none at all."""
    chosen: list[Square] = []
    for options in sites:
        if not (free := _away_from(chosen, options, gap)):
            return ()
        chosen.append(chance.choice(free))
    return tuple(sorted(chosen))


def _away_from(others: Sequence[Square], squares: Iterable[Square], gap: int) -> list[Square]:
    return [square for square in squares if all(apart(square, other) >= gap for other in others)]
