"""The rules of exploring and of visiting a port."""

from games.errors import IllegalActionError
from games.grid import Square
from games.rolling_seas.actions import BuildCannon, Buy, Explore, Visit, Ware
from games.rolling_seas.edition import Good
from games.rolling_seas.position import Position, Stage
from games.rolling_seas.prices import CANNON_PROVISIONS, FILL_GOLD
from games.rolling_seas.shipboard import Shipboard


def rows_on_offer(now: Position, land: Square) -> tuple[int, ...]:
    """The exploration rewards to choose from. A monolith adds the one below and the one above, wrapping round."""
    die = now.turn.rolled.exploration
    return monolith_rows(die, len(now.board.edition.exploration)) if land in now.sea.waters.chart.monoliths else (die,)


def monolith_rows(die: int, rows: int) -> tuple[int, ...]:
    return (die - 2) % rows + 1, die, die % rows + 1


def explore(now: Position, action: Explore) -> Position:
    land, chart = action.square, now.sea.waters.chart
    if land not in now.sea.waters.land_beside[now.sea.here]:
        raise IllegalActionError("explore-not-beside", "Explore land that shares a side with your ship's square.")
    if land in chart.ports:
        raise IllegalActionError("explore-port", f"{land} is a port, which is visited and not explored.")
    if now.sea.is_crossed(land):
        raise IllegalActionError("explored-twice", f"You have already explored {land}.")
    if action.row not in rows_on_offer(now, land):
        message = f"The die shows {now.turn.rolled.exploration}, so {land} does not give reward {action.row}."
        raise IllegalActionError("explore-reward", message)
    board = now.board.gain(now.board.edition.exploration[action.row - 1])
    if land in chart.monoliths:
        board = board.with_monolith(now.rank_on_offer)
    turn = now.turn._replace(stage=Stage.ACTED, acted=True, explored=True)
    return now._replace(board=board, sea=now.sea.with_cross(land), turn=turn)


def build_cannon(now: Position, _: BuildCannon) -> Position:
    if not now.turn.explored:
        raise IllegalActionError("build-needs-explore", "Provisions build a cannon only on a turn when you explore.")
    if not now.board.next_cannon:
        raise IllegalActionError("nothing-to-buy", "You already have every cannon.")
    if now.board.provisions < CANNON_PROVISIONS:
        message = f"A cannon takes {CANNON_PROVISIONS} provisions, and you have {now.board.provisions}."
        raise IllegalActionError("cannot-afford", message)
    return now._replace(board=now.board.spend(Good.PROVISIONS, CANNON_PROVISIONS).with_next_cannon())


def visit(now: Position, action: Visit) -> Position:
    """Only the first visit to a port tells a tale."""
    if action.port not in now.sea.waters.chart.ports or not action.port.is_beside(now.sea.here):
        raise IllegalActionError("port-not-beside", "Visit a port that shares a side with your ship's square.")
    board = now.board if now.sea.is_crossed(action.port) else now.board.with_tale()
    turn = now.turn._replace(stage=Stage.SHOPPING, acted=True)
    return now._replace(board=board, sea=now.sea.with_cross(action.port), turn=turn)


def price(board: Shipboard, ware: Ware) -> int | None:
    """In gold, or `None` if there is no more of it to have."""
    if ware is Ware.PROVISIONS:
        return FILL_GOLD if board.provisions < board.ship.hold else None
    upgrade = board.next_ship if ware is Ware.SHIP else board.next_cannon
    return upgrade.cost if upgrade else None


def bought(board: Shipboard, ware: Ware) -> Shipboard:
    gold = price(board, ware)
    if gold is None:
        owned = {Ware.SHIP: "the best ship", Ware.CANNON: "every cannon", Ware.PROVISIONS: "a full hold"}
        raise IllegalActionError("nothing-to-buy", f"You already have {owned[ware]}.")
    if gold > board.gold:
        raise IllegalActionError("cannot-afford", f"That costs {gold} gold, and you have {board.gold}.")
    board = board.spend(Good.GOLD, gold)
    if ware is Ware.PROVISIONS:
        return board.with_full_hold()
    return board.with_next_ship() if ware is Ware.SHIP else board.with_next_cannon()


def buy(now: Position, action: Buy) -> Position:
    return now._replace(board=bought(now.board, action.ware))
