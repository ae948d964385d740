"""Where a bot draws: in the ship's way, whether that is a gift to itself or rocks for a neighbour."""

from collections.abc import Callable

from games.chance import Chance
from games.grid import Square
from games.rolling_seas.actions import Choice, ChooseHome, Dot, Draw, HandBack
from games.rolling_seas.bots.goals import Outlook, steps_to
from games.rolling_seas.bots.worth import Worth
from games.rolling_seas.edition import Kind
from games.rolling_seas.placement import Placement, legal_placements, shot_squares, start_squares
from games.rolling_seas.position import Position
from games.rolling_seas.seascape import Seascape

SHORTLIST = 3
"""People seldom all pick the very best, and bots that did would leave identical sheets."""


def draw(now: Position, chance: Chance) -> Draw:
    card = now.turn.shapes[0]
    placements = legal_placements(now.sea, card, now.is_solo)
    if not placements:
        return Draw(())
    from_ship, to_port = _bearings(now.sea, chance)

    def detour(squares: Placement) -> int:
        if card.kind is Kind.CURRENT:
            return 2 * from_ship(squares[0]) + to_port(squares[-1])
        return sum(2 * from_ship(square) + to_port(square) for square in squares)

    pick = max if card.kind is Kind.ROCKS and now.is_solo else min
    return Draw(pick(placements, key=detour))


def dots(now: Position, cannons: int, chance: Chance) -> list[Choice]:
    from_ship, _ = _bearings(now.sea, chance)
    return [*map(Dot, sorted(shot_squares(now.sea), key=from_ship)[:cannons]), HandBack()]


def home(worth: Worth, chance: Chance) -> ChooseHome:
    sea, outlook = worth.now.sea, Outlook(worth)
    homes = [ChooseHome(port, start) for port in sea.waters.chart.ports for start in start_squares(sea, port)]
    homes.sort(key=lambda choice: -outlook.at(sea.waters.bit[choice.start], 0, 0))
    return chance.choice(homes[:SHORTLIST])


def _bearings(sea: Seascape, chance: Chance) -> tuple[Callable[[Square], int], Callable[[Square], int]]:
    """Steps from the ship, and to a port with a tale still to tell.

    At set-up the first shape stands in for the ship, and before that, a port that takes the bot's fancy.
    """
    waters = sea.waters
    ship = waters.bit[sea.ship] if sea.ship else sea.drawn & ~sea.rocks
    untold = waters.beside(waters.area(waters.chart.ports) & ~sea.crossed)
    near = steps_to(waters, ship or waters.approaches[chance.choice(waters.chart.ports)])
    onward = steps_to(waters, untold)
    return lambda square: near[waters.bit[square].bit_length()], lambda square: onward[waters.bit[square].bit_length()]
