"""A bot's next choices."""

from collections.abc import Iterator, Sequence

from games.chance import Chance
from games.grid import Leg
from games.rolling_seas import actions as do
from games.rolling_seas.actions import Choice
from games.rolling_seas.ashore import rows_on_offer
from games.rolling_seas.bots import drawing
from games.rolling_seas.bots.goals import Outlook
from games.rolling_seas.bots.routes import Pilot, Route
from games.rolling_seas.bots.styles import Style
from games.rolling_seas.bots.worth import Worth
from games.rolling_seas.edition import Enemy
from games.rolling_seas.fleet import Fleet
from games.rolling_seas.position import Position, Stage
from games.rolling_seas.voyage import Voyage
from games.rolling_seas.waters import Area

Plan = tuple[float, tuple[Choice, ...]]


def choose(fleet: Fleet, seat: int, style: Style, chance: Chance) -> Sequence[Choice]:
    """One choice or several in a row, for a seat that is due."""
    voyage = fleet.voyage(fleet.sheet_before(seat) or seat)
    now = voyage.now
    if style.whims and (now.sea.on_peril or now.stage is Stage.DOTTING or chance.below(100) < style.whims):
        return [_whim(now, fleet.legal_actions(seat), style, chance)]
    match now.stage:
        case Stage.DRAWING:
            return [drawing.draw(now, chance)]
        case Stage.DOTTING:
            return drawing.dots(now, fleet.voyage(seat).now.board.cannons, chance)
        case Stage.ENEMY:
            return [do.Strengthen(_lesser_evil(now))]
        case Stage.ANCHORED if not now.turn.explored:
            return [do.EndRound()]
        case Stage.SAILING | Stage.ACTED if not now.board.wind or now.turn.halted:
            return [do.Anchor()]
    return _weighed(voyage, Worth(now, style), chance)


def _weighed(voyage: Voyage, worth: Worth, chance: Chance) -> Sequence[Choice]:
    now = voyage.now
    match now.stage:
        case Stage.HOME:
            return [drawing.home(worth, chance)]
        case Stage.PLUNDER | Stage.PRIZE | Stage.FORFEIT:
            options = [(action, after) for action, after in voyage.successors() if not isinstance(action, do.Event)]
            return [max(options, key=lambda option: worth.of(option[1].now.board))[0]]
        case Stage.ANCHORED:
            return [*[do.BuildCannon()] * worth.building(now.board)[0], do.EndRound()]
        case Stage.SHOPPING if wares := worth.shopping()[1]:
            return [do.Buy(ware) for ware in wares]
    return max(_plans(worth), key=lambda plan: plan[0])[1]


def _plans(worth: Worth) -> Iterator[Plan]:
    now, outlook = worth.now, Outlook(worth)
    pilot = Pilot(worth, outlook)
    pirates = now.sea.waters.pirates

    def ending(route: Route, crossed: Area = 0) -> float:
        return pilot.net(route) + outlook.at(route.ship, route.met | crossed, route.wind)

    gusts = [pilot.stay] if now.turn.halted else pilot.gusts()
    if now.stage is not Stage.ACTION:
        yield from ((ending(r), r.choices if r.met & pirates else (*r.choices, do.Anchor())) for r in gusts)
        return
    yield ending(pilot.stay), (do.Anchor(),)
    for route in gusts:
        if route.met & pirates:
            yield ending(route), route.choices
            continue
        for gain, crossed, action in _landings(worth, outlook, route):
            yield gain + ending(route, crossed), (*route.choices, action)
    for wind in () if now.turn.halted else dict.fromkeys(now.turn.rolled.winds):
        yield from ((ending(route), route.choices) for route in pilot.sails(wind))


def _landings(worth: Worth, outlook: Outlook, route: Route) -> Iterator[tuple[float, Area, Choice]]:
    """Each way to go ashore at the route's end: its worth, the land that it crosses off, and the action."""
    now, waters = worth.now, worth.now.sea.waters
    for land in waters.land_beside[waters.squares(route.ship)[0]]:
        if land in waters.approaches:
            yield outlook.shopping + (0 if now.sea.is_crossed(land) else worth.tale()), waters.bit[land], do.Visit(land)
        elif not now.sea.is_crossed(land):
            for row in rows_on_offer(now, land):
                yield worth.exploring(row, land in waters.chart.monoliths), waters.bit[land], do.Explore(land, row)


def _lesser_evil(now: Position) -> Enemy:
    """Stronger pirates cost nothing once they are all beaten, and stronger monsters nothing if they already win."""
    harmless = Enemy.MONSTERS if now.sea.pirates_left and not now.board.outguns(Enemy.MONSTERS) else Enemy.PIRATES
    return harmless if harmless in now.turn.enemies else now.turn.enemies[0]


def _whim(now: Position, choices: Sequence[Choice], style: Style, chance: Chance) -> Choice:
    """First a kind of action and then one of that kind, so that eight steps do not crowd out one port."""
    if style.retraces and now.sea.ship:
        here, legs = now.sea.here, now.sea.legs
        moves = [choice for choice in choices if isinstance(choice, do.Step | do.Gust)]
        if retracing := [move for move in moves if Leg.between(here, here.step(move.way)) in legs]:
            return chance.choice(retracing)
    kind = chance.choice(list(dict.fromkeys(map(type, choices))))
    return chance.choice([choice for choice in choices if type(choice) is kind])
