"""The rules of moving: steps under sail, wind tokens, and what a ship meets on entering a square."""

from games.errors import IllegalActionError
from games.grid import Direction, Square
from games.rolling_seas.actions import Anchor, Gust, Plunder, SetSail, Step
from games.rolling_seas.dice import STEP_COSTS
from games.rolling_seas.edition import Enemy, Good
from games.rolling_seas.position import Position, Stage
from games.rolling_seas.prices import CURRENT_STORY, FIGHT_PROVISIONS, FIGHT_REWARDS, PERIL_STORY
from games.rolling_seas.shipboard import Shipboard


def set_sail(now: Position, action: SetSail) -> Position:
    if action.wind not in now.turn.rolled.winds:
        raise IllegalActionError("wind-not-rolled", f"No wind die shows {action.wind.name} this round.")
    _check_not_halted(now)
    turn = now.turn._replace(stage=Stage.SAILING, acted=True, wind=action.wind, movement=now.board.ship.move)
    return now._replace(turn=turn)


def step(now: Position, action: Step) -> Position:
    assert now.turn.wind is not None
    square, cost = _ahead(now, action.way), STEP_COSTS[now.turn.wind][action.way]
    lacking = max(0, cost - now.turn.movement)
    if lacking > now.board.provisions:
        have = now.turn.movement + now.board.provisions
        message = f"The step to {square} costs {cost}, and your movement and provisions come to {have}."
        raise IllegalActionError("too-far", message)
    turn = now.turn._replace(movement=now.turn.movement + lacking - cost)
    return _enter(now._replace(board=now.board.spend(Good.PROVISIONS, lacking), turn=turn), square)


def gust(now: Position, action: Gust) -> Position:
    """A token spent once the action has begun also ends it."""
    square = _ahead(now, action.way)
    if not now.board.wind:
        raise IllegalActionError("no-wind", "You have no wind in your sails to spend.")
    return _enter(_unbusied(now._replace(board=now.board.spend(Good.WIND, 1))), square)


def plunder_rows(board: Shipboard) -> range:
    return range(1, min(board.cannons, len(board.edition.exploration)) + 1)


def plunder(now: Position, action: Plunder) -> Position:
    if action.row not in plunder_rows(now.board):
        raise IllegalActionError("plunder-too-high", "Take an exploration reward no higher than your cannons.")
    return _unbusied(now._replace(board=now.board.gain(now.board.edition.exploration[action.row - 1])))


def anchor(now: Position, _: Anchor) -> Position:
    if now.sea.on_peril:
        raise IllegalActionError("end-on-peril", f"A turn may not end on the peril at {now.sea.ship}. Sail on.")
    return now.at(Stage.ANCHORED)


def _unbusied(now: Position) -> Position:
    return now.at(Stage.ACTED if now.turn.acted else Stage.ACTION)


def _check_not_halted(now: Position) -> None:
    if now.turn.halted:
        raise IllegalActionError("moved-after-pirates", "After meeting pirates, a ship moves no more that round.")


def _ahead(now: Position, way: Direction) -> Square:
    _check_not_halted(now)
    sea = now.sea
    square = sea.waters.ways[sea.here].get(way)
    if square is None:
        if (land := sea.here.step(way)) in sea.waters.chart.land:
            raise IllegalActionError("route-on-land", f"A ship cannot sail onto the land at {land}.")
        raise IllegalActionError("route-off-map", "A ship cannot sail off the edge of the map.")
    if sea.waters.bit[square] & sea.rocks:
        raise IllegalActionError("route-on-rocks", f"A ship cannot sail onto the rocks at {square}.")
    return square


def _enter(now: Position, square: Square) -> Position:
    before = now.sea
    fresh = before.waters.bit[square] & ~before.visited
    now = now._replace(sea=before.sailed_to(square))
    if fresh & before.perils:
        return now._replace(board=now.board.add(Good.STORY, PERIL_STORY))
    if fresh & before.monsters:
        return _fight(now, Enemy.MONSTERS)
    if fresh & before.waters.pirates:
        return _board_pirates(now)
    if fresh & before.arrows:
        return _ride(now)
    for ambush in before.ambushes:
        if fresh & ambush.area and not before.visited & ambush.area:
            return now._replace(turn=now.turn._replace(sprung=(*now.turn.sprung, ambush.laid_from)))
    return now


def _fight(now: Position, enemy: Enemy) -> Position:
    price = 0 if now.board.outguns(enemy) else FIGHT_PROVISIONS[enemy]
    if price > now.board.provisions:
        message = f"You have neither the cannons nor the provisions to beat the {enemy} at {now.sea.ship}."
        raise IllegalActionError(f"{enemy}-too-strong", message)
    return now._replace(board=now.board.spend(Good.PROVISIONS, price).gain(FIGHT_REWARDS[enemy]))


def _board_pirates(now: Position) -> Position:
    by_cannons = now.board.outguns(Enemy.PIRATES) and plunder_rows(now.board)
    now = _fight(now._replace(turn=now.turn._replace(halted=True)), Enemy.PIRATES)
    return now.at(Stage.PLUNDER) if by_cannons else _unbusied(now)


def _ride(now: Position) -> Position:
    """Only a ride from the first arrow makes a story."""
    sea = now.sea
    whole = any(current[0] == sea.ship for current in sea.currents)
    for square in sea.ride_from(sea.here):
        sea = sea.sailed_to(square)
    return now._replace(sea=sea, board=now.board.add(Good.STORY, CURRENT_STORY) if whole else now.board)
