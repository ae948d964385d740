"""The few words that pop up on a replay's chart when something happens there."""

from collections.abc import Mapping
from typing import NamedTuple

from games.grid import Square
from games.rolling_seas import actions as do
from games.rolling_seas.battle import Result
from games.rolling_seas.beats import Beat, Encounter
from games.rolling_seas.narration import ORDINALS
from games.rolling_seas.table_view import reward_words
from sheets.rolling_seas.voyage_chart import ship_icon

ENCOUNTERS = {
    Encounter.PERIL: ("peril", "Peril braved"),
    Encounter.MONSTER: ("monster", "Monster beaten"),
    Encounter.PIRATES: ("pirate", "Pirates beaten"),
    Encounter.CURRENT: ("current", "A current!"),
    Encounter.AMBUSH: ("ambush", "Ambush!"),
}
RESULTS = {Result.WON: "won", Result.TIED: "drawn", Result.LOST: "lost"}


class Callout(NamedTuple):
    icon: str
    words: str
    square: Square


def callout(beat: Beat, ports: Mapping[Square, str]) -> Callout | None:
    if beat.encounter:
        return Callout(*ENCOUNTERS[beat.encounter], beat.path[0])
    board, sea = beat.after.board, beat.after.sea
    match beat.action:
        case do.ChooseHome(port):
            return Callout("anchor", f"Home: {ports[port]}", port)
        case do.Explore(square) if beat.finds_monolith:
            return Callout("monolith", f"{ORDINALS[board.monoliths - 1].capitalize()} monolith", square)
        case do.Explore(square, row):
            return Callout("explore", reward_words(board.edition.exploration[row - 1]), square)
        case do.Visit(port):
            return Callout("port", ports[port], port) if beat.tale is None else _tale(beat.tale, port)
        case do.Buy(do.Ware.SHIP):
            return Callout(ship_icon(board), f"A new {board.ship.name}", sea.here)
        case do.Buy(do.Ware.CANNON) | do.BuildCannon():
            return Callout("cannon", f"Cannon {board.cannons}", sea.here)
        case do.Buy():
            return Callout("provisions", "A full hold", sea.here)
        case do.BattleEnds(role, result):
            return Callout("cannon", f"{'Battle' if role is do.Role.MET else 'Own ambush'} {RESULTS[result]}", sea.here)
    return None


def _tale(points: int, port: Square) -> Callout:
    return Callout("story", f"A tale worth {points}", port)
