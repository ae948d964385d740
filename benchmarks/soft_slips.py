"""Small slips on a Rolling Seas sheet, after which some other legal game may or may not have left it.

Each is made plainly, with no look at what follows from it. One that a sheet has no room for is `None`.
"""

from collections.abc import Callable

from games.chance import Chance
from games.grid import Square
from games.rolling_seas.edition import Good
from games.rolling_seas.logbook import GAINED, SPENT, Logbook
from games.rolling_seas.mistakes.slip import Changes, around, line, open_sea

SoftSlip = Callable[[Logbook, Chance], Changes | None]


def _one_too_many(good: Good) -> SoftSlip:
    def slip(log: Logbook, chance: Chance) -> Changes | None:
        return {GAINED[good]: log.gained[good] + 1} if log.gained[good] < log.edition.tracks[good].boxes else None

    return slip


def _one_not_crossed(good: Good) -> SoftSlip:
    return lambda log, chance: {SPENT[good]: log.spent[good] - 1 or None} if log.spent[good] else None


def cannon_too_many(log: Logbook, chance: Chance) -> Changes | None:
    return {"cannons": log.cannons + 1} if log.cannons < len(log.edition.cannons) else None


def leg_too_long(log: Logbook, chance: Chance) -> Changes | None:
    """The ship ends one square farther on, in water that it has not sailed."""
    onward = _fresh_water(log, log.end) if log.end else []
    return line([log.end, end := chance.choice(onward)]) | {"end": str(end)} if onward else None


def side_step(log: Logbook, chance: Chance) -> Changes | None:
    """Somewhere on the way, a line runs one square past where the ship turned."""
    steps = [(square, beyond) for square in sorted(log.visited) for beyond in _fresh_water(log, square)]
    return line(chance.choice(steps)) if steps else None


def tale_too_tall(log: Logbook, chance: Chance) -> Changes | None:
    """The port's own story is counted before the telling."""
    tale = chance.choice(log.tales) if log.tales else None
    return tale and {tale.field: tale.points + 1, f"told.{tale.points}": None, f"told.{tale.points + 1}": True}


def land_too_many(log: Logbook, chance: Chance) -> Changes | None:
    """A square of coast is crossed off in passing."""
    plain = sorted(log.chart.land.difference(log.chart.ports, log.chart.monoliths, log.crossed))
    passed = [land for land in plain if not log.visited.isdisjoint(log.chart.sea_beside(land))]
    return {f"crossed.{chance.choice(passed)}": True} if passed else None


def _fresh_water(log: Logbook, square: Square) -> list[Square]:
    return sorted((open_sea(log) - log.visited).intersection(around(square)))


SOFT_SLIPS: dict[str, SoftSlip] = {
    "a gold too many": _one_too_many(Good.GOLD),
    "a cannon too many": cannon_too_many,
    "a leg too long": leg_too_long,
    "a side step": side_step,
    "a story too many": _one_too_many(Good.STORY),
    "a tale too tall": tale_too_tall,
    "a land square too many": land_too_many,
    "a provision not crossed": _one_not_crossed(Good.PROVISIONS),
    "a wind not crossed": _one_not_crossed(Good.WIND),
}
