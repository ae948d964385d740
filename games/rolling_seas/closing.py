"""The rules that close a round, which are battles and the hold check, and the final score."""

from games.errors import IllegalActionError
from games.reading import Score
from games.rolling_seas.actions import BattleEnds, EndRound, Role, Settle
from games.rolling_seas.battle import BATTLE_STORY, LOSER_GOLD, LOSER_PROVISIONS, WINNER_GOLD, Result
from games.rolling_seas.edition import Good
from games.rolling_seas.position import Position, Stage, Turn
from games.rolling_seas.seascape import Seascape
from games.rolling_seas.waters import Area

PIRATE_MISSED = -5
BESIDE_PORT = 5
BESIDE_HOME = 10


def battle_ends(now: Position, action: BattleEnds) -> Position:
    """Every ambush card has each player lay one and receive one, so a sheet knows how many it has laid."""
    board, turn = now.board.add(Good.STORY, BATTLE_STORY[action.result]), now.turn
    if action.role is Role.MET:
        if not turn.sprung:
            raise IllegalActionError("no-ambush", "Your ship has not sailed into an ambush this round.")
        board = board._replace(ambushes_met=(*board.ambushes_met, action.result))
        turn = turn._replace(sprung=turn.sprung[1:])
    else:
        if len(board.ambushes_laid) >= now.ambush_cards:
            raise IllegalActionError("no-ambush", "You have no ambush waiting on another map.")
        board = board._replace(ambushes_laid=(*board.ambushes_laid, action.result))
    stage = {Result.WON: Stage.PRIZE, Result.TIED: Stage.ANCHORED, Result.LOST: Stage.FORFEIT}[action.result]
    return now._replace(board=board, turn=turn._replace(stage=stage))


def settle(now: Position, action: Settle) -> Position:
    board, good = now.board, action.good
    if good not in (Good.GOLD, Good.PROVISIONS):
        raise IllegalActionError("battle-goods", "A battle is settled in gold or in provisions.")
    if now.stage is Stage.PRIZE:
        board = board.add(Good.GOLD, WINNER_GOLD) if good is Good.GOLD else board.with_full_hold()
    elif good is Good.GOLD and board.gold >= LOSER_GOLD:
        board = board.spend(Good.GOLD, LOSER_GOLD)
    elif good is Good.PROVISIONS and (board.provisions >= LOSER_PROVISIONS or board.gold < LOSER_GOLD):
        board = board.spend(Good.PROVISIONS, min(LOSER_PROVISIONS, board.provisions))
    else:
        message = "Choose a penalty that you can pay in full. If there is none, lose the provisions you have."
        raise IllegalActionError("penalty-in-full", message)
    return now._replace(board=board).at(Stage.ANCHORED)


def end_round(now: Position, _: EndRound) -> Position:
    if now.turn.sprung:
        raise IllegalActionError("battle-due", "You sailed into an ambush. Fight it before the round ends.")
    stage = Stage.OVER if now.round == now.rounds else Stage.CARD
    return now._replace(board=now.board.within_hold(), turn=Turn(stage))


def harbour_points(sea: Seascape, at: Area) -> int:
    """For a ship that ends in that area."""
    if sea.home and at & sea.waters.approaches[sea.home]:
        return BESIDE_HOME
    return BESIDE_PORT if any(at & approaches for approaches in sea.waters.approaches.values()) else 0


def score(now: Position) -> Score:
    """As if the game ended here."""
    board, sea = now.board, now.sea
    parts = {
        "tales": sum(board.tales),
        "story": board.story,
        "pirates": PIRATE_MISSED * sea.pirates_left.bit_count(),
        "harbour": harbour_points(sea, sea.waters.bit[sea.ship]) if sea.ship else 0,
        "renown": board.renown,
    }
    return Score(parts, {"gold": board.gold, "provisions": board.provisions})
