"""Slips on the chart. Each is named for the rule that it breaks, and works on any legal sheet."""

from games.chance import Chance
from games.grid import CARDINALS, Leg, Square
from games.reading import Score
from games.rolling_seas.deck import ROUNDS
from games.rolling_seas.logbook import Current, Logbook
from games.rolling_seas.mistakes.slip import Changes, Slip, around, detour, line, open_sea, sailable
from games.rolling_seas.scoring import BESIDE_A_PORT, PIRATE_MISSED
from games.rolling_seas.shapes import ARROWS
from games.rolling_seas.symbols import Symbol


def place_missing(log: Logbook, score: Score, chance: Chance) -> Slip:
    slips = [Slip("The home port was never circled.", {"home": None}, _not_at_home(score))]
    if log.legs:
        slips += [
            Slip("The starting square was never dotted.", {"start": None}),
            Slip("The last square was never marked.", {"end": None}, _not_in_harbour(score)),
        ]
    return chance.choice(slips)


def route_start(log: Logbook, score: Score, chance: Chance) -> Slip:
    others = [port for port in log.chart.ports if {log.start, log.end}.isdisjoint(log.chart.sea_beside(port))]
    port = chance.choice(others)
    return Slip(f"The wrong port, {port}, was circled as home.", {"home": str(port)}, _not_at_home(score))


def route_on_land(log: Logbook, score: Score, chance: Chance) -> Slip:
    shore = [square for square in sorted(log.chart.land) if not log.visited.isdisjoint(around(square))]
    bare = [square for square in shore if square not in {*log.crossed, *log.chart.ports, *log.chart.monoliths}]
    land = chance.choice(bare or shore)
    beside = chance.shuffled(square for square in around(land) if square in log.visited)
    return Slip(f"The route cuts across the land at {land}.", line([beside[0], land, beside[-1]]))


def route_on_rocks(log: Logbook, score: Score, chance: Chance) -> Slip:
    if near := [rocks for rocks in log.drawn(Symbol.ROCKS) if not log.visited.isdisjoint(around(rocks))]:
        rocks = chance.choice(near)
        beside = chance.shuffled(square for square in around(rocks) if square in log.visited)
        return Slip(f"The route cuts across the rocks at {rocks}.", line([beside[0], rocks, beside[-1]]))
    rocks = chance.choice(sorted(log.visited & open_sea(log) - {log.start, log.end}) or sorted(log.visited))
    return Slip(f"Rocks were drawn on the route at {rocks}.", {f"symbol.{rocks}": Symbol.ROCKS.value})


def route_broken(log: Logbook, score: Score, chance: Chance) -> Slip:
    inner = [leg for leg in sorted(log.legs) if all(len(log.links[square]) > 1 for square in leg)]
    for leg in chance.shuffled(inner):
        if _is_the_only_way(log, leg):
            return Slip(f"The step from {leg.first} to {leg.second} was never drawn.", {f"leg.{leg}": None})
    clear = open_sea(log) - log.visited
    one, other = chance.choice([(one, other) for one in sorted(clear) for other in around(one) if other in clear])
    return Slip(f"A step from {one} to {other} was drawn away from the route.", line([one, other]))


def _is_the_only_way(log: Logbook, leg: Leg) -> bool:
    reached, waiting = {leg.first}, [leg.first]
    while waiting:
        here = waiting.pop()
        onward = [square for square in log.links[here] if square not in reached and Leg.between(here, square) != leg]
        reached.update(onward)
        waiting += onward
    return leg.second not in reached


def route_end(log: Logbook, score: Score, chance: Chance) -> Slip:
    unsailed = sorted(open_sea(log) - log.visited - _harbours(log))
    end = chance.choice([square for square in unsailed if log.end in around(square)] or unsailed)
    return Slip(f"The last square was marked at {end}, off the route.", {"end": str(end)}, _not_in_harbour(score))


def end_on_peril(log: Logbook, score: Score, chance: Chance) -> Slip:
    if sailed := sorted(log.visited.intersection(log.drawn(Symbol.PERIL)) - _harbours(log)):
        end = chance.choice(sailed)
        return Slip(f"The ship stopped on the peril at {end}.", {"end": str(end)}, _not_in_harbour(score))
    return Slip(f"The ship stopped on a peril at {log.end}.", {f"symbol.{log.end}": Symbol.PERIL.value})


def current_not_ridden(log: Logbook, score: Score, chance: Chance) -> Slip:
    unridden = [current for current in log.currents if log.visited.isdisjoint(current)]
    current, changes = (chance.choice(unridden), {}) if unridden else _new_current(log, chance)
    way = detour(log, {current.first}, avoiding={current.second, current.landing})
    return Slip(f"The ship entered the current at {current.first} and did not ride it.", changes | line(way))


def _new_current(log: Logbook, chance: Chance) -> tuple[Current, Changes]:
    clear = open_sea(log) - log.visited
    rows = [(way, Current(at, at.step(way), at.step(way).step(way))) for at in sorted(clear) for way in CARDINALS]
    way, current = chance.choice([(way, current) for way, current in rows if clear.issuperset(current)])
    signs = zip(current, (ARROWS[way], ARROWS[way], Symbol.LANDING), strict=True)
    return current, {f"symbol.{square}": sign.value for square, sign in signs}


def adventure_on_pirates(log: Logbook, score: Score, chance: Chance) -> Slip:
    pirate = chance.choice([pirate for pirate in log.chart.pirates if pirate not in log.visited] or log.chart.pirates)
    return Slip(f"A monster was drawn on the pirates at {pirate}.", {f"symbol.{pirate}": Symbol.MONSTER.value})


def port_blocked(log: Logbook, score: Score, chance: Chance) -> Slip:
    def awkwardness(port: Square) -> tuple[int, ...]:
        approaches = set(log.chart.sea_beside(port))
        return len(approaches & log.visited), len(approaches - open_sea(log)), len(approaches)

    port = min(chance.shuffled(log.chart.ports), key=awkwardness)
    perils: Changes = {f"symbol.{square}": Symbol.PERIL.value for square in log.chart.sea_beside(port)}
    return Slip(f"A peril was drawn across the mouth of the port at {port}.", perils)


def crossed_off_route(log: Logbook, score: Score, chance: Chance) -> Slip:
    if (missed := sorted(set(log.chart.pirates) - log.visited)) and chance.below(3) == 0:
        pirate = chance.choice(missed)
        message = f"The pirates at {pirate} were crossed off, though the ship never met them."
        return Slip(message, {f"crossed.{pirate}": True}, {"pirates": -PIRATE_MISSED})
    beyond = [square for square in _plain_land(log) if log.visited.isdisjoint(log.chart.sea_beside(square))]
    land = chance.choice([square for square in beyond if not log.visited.isdisjoint(around(square))] or beyond)
    return Slip(f"The land at {land} was explored without coming alongside.", {f"crossed.{land}": True})


def too_many_rounds(log: Logbook, score: Score, chance: Chance) -> Slip:
    """The player sails on along the coast, exploring, until the crosses alone need more rounds than a game has."""
    wanted = ROUNDS + 1 - len(log.crossed & log.chart.land)
    unexplored = [square for square in _plain_land(log) if square not in log.crossed]
    clear = sailable(log)
    berths = {land: clear.intersection(log.chart.sea_beside(land)) for land in unexplored}
    ways = {land: detour(log, berths[land]) if berths[land] else [] for land in unexplored}
    reached = {land: way for land, way in ways.items() if way and clear.issuperset(way)}
    nearest = sorted(unexplored, key=lambda land: (land not in reached, len(ways[land])))[:wanted]
    changes: Changes = {f"crossed.{land}": True for land in nearest}
    for land in nearest:
        changes |= line(reached.get(land, []))
    return Slip(f"The player went on exploring after round {ROUNDS}.", changes)


def _plain_land(log: Logbook) -> list[Square]:
    return sorted(log.chart.land.difference(log.chart.ports, log.chart.monoliths))


def _harbours(log: Logbook) -> set[Square]:
    return {square for port in log.chart.ports for square in log.chart.sea_beside(port)}


def _not_at_home(score: Score) -> dict[str, int]:
    return {"harbour": min(0, BESIDE_A_PORT - score.parts["harbour"])}


def _not_in_harbour(score: Score) -> dict[str, int]:
    return {"harbour": -score.parts["harbour"]}
