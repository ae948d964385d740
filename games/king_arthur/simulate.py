"""A whole game played by bots, and moments of it as a camera would see them."""

from itertools import pairwise

from games.game import Playthrough
from games.king_arthur.edition import EDITIONS
from games.king_arthur.looking import sheets_of
from games.match import Match
from games.playout import Playout, moves
from games.turns import Deal, Turns


def simulate(name: str, turns: Turns, seed: int, players: int, _map: int, mistake: str | None) -> Playthrough:
    deal = Deal(EDITIONS.ids()[-1], players, {"length": "short", "texts": "normal"}, str(seed))
    played = list(moves(Match.dealt(name, turns, deal), [turns.bot] * players))
    views = [(before.view(), action) for (_, before), (action, _) in pairwise(played)]
    record = Playout(played[-1][1], tuple(action for action, _ in played)).record
    return Playthrough(record, None, sheets_of(views, seed, mistake))
