"""The rules of set-up, and of a round up to its dice."""

from games.errors import IllegalActionError
from games.rolling_seas.actions import ChooseHome, Dot, Draw, HandBack, Outpaced, Reveal, Roll, Strengthen
from games.rolling_seas.edition import Adventure, Kind
from games.rolling_seas.placement import check_placement, has_placement, shot_squares, start_squares
from games.rolling_seas.position import Position, Stage, Turn

SOLO_MONOLITH_ROUNDS = (15, 20)
"""The last round for the top reward, and for the middle one."""


def solo_rank(number: int) -> int:
    """For a third monolith in that round."""
    return 1 + sum(number > last for last in SOLO_MONOLITH_ROUNDS)


def reveal(now: Position, action: Reveal) -> Position:
    card, number = action.card, now.round + 1
    rank = solo_rank(number) if now.is_solo else now.rank_on_offer
    now = now._replace(round=number, rank_on_offer=rank)
    if isinstance(card, Adventure):
        if card.kind is Kind.AMBUSH and now.is_solo:
            raise IllegalActionError("ambush-solo", "A solo game has no ambush cards.")
        seen = now.ambush_cards + (card.kind is Kind.AMBUSH)
        return now._replace(ambush_cards=seen, turn=Turn(Stage.DRAWING, shapes=(card,)))
    board = now.board.gain(card.gain)
    if len(card.stronger) > 1:
        return now._replace(board=board, turn=Turn(Stage.ENEMY, enemies=card.stronger))
    return now._replace(board=board.with_stronger(card.stronger[0]) if card.stronger else board, turn=Turn(Stage.DICE))


def roll(now: Position, action: Roll) -> Position:
    return now._replace(turn=Turn(Stage.ACTION, dice=action.dice))


def ranks_left(now: Position) -> range:
    """The worse monolith ranks that rivals could push this player down to."""
    return range(now.rank_on_offer + 1, min(now.players, len(now.board.edition.monolith_ranks)) + 1)


def outpaced(now: Position, action: Outpaced) -> Position:
    if action.rank not in ranks_left(now):
        raise IllegalActionError("monolith-rank", f"The third monolith cannot now fall to rank {action.rank}.")
    return now._replace(rank_on_offer=action.rank)


def strengthen(now: Position, action: Strengthen) -> Position:
    return now._replace(board=now.board.with_stronger(action.enemy), turn=Turn(Stage.DICE))


def draw(now: Position, action: Draw) -> Position:
    card = now.turn.shapes[0]
    if not action.squares:
        if has_placement(now.sea, card):
            raise IllegalActionError("shape-missing", f"There is room for {card.name}, so it must be drawn.")
        return _card_done(now)
    squares = action.squares if card.kind is Kind.CURRENT else tuple(sorted(action.squares))
    check_placement(now.sea, card, squares, now.is_solo)
    now = now._replace(sea=now.sea.with_adventure(card, squares))
    return now.at(Stage.DOTTING) if card.kind is Kind.AMBUSH else _card_done(now)


def check_dots(now: Position, cannons: int) -> None:
    """Whether an ambusher with that many cannons may add a dot."""
    if now.sea.ambushes[-1].area.bit_count() > cannons:
        raise IllegalActionError("too-many-dots", "An ambush has at most one dot for each of the ambusher's cannons.")


def dot(now: Position, action: Dot) -> Position:
    """One sheet does not know its ambusher's cannons, so this allows as many as anyone could have."""
    check_dots(now, len(now.board.edition.cannons))
    if action.square not in shot_squares(now.sea):
        raise IllegalActionError("dot-misplaced", "A dot goes on empty sea that touches its ambush.")
    return now._replace(sea=now.sea.with_shot(action.square))


def hand_back(now: Position, _: HandBack) -> Position:
    return _card_done(now)


def choose_home(now: Position, action: ChooseHome) -> Position:
    """An adventure under the starting dot is spent, with no reward."""
    if action.port not in now.sea.waters.chart.ports:
        raise IllegalActionError("home-not-a-port", "Choose one of the ports as your home.")
    if action.start not in start_squares(now.sea, action.port):
        raise IllegalActionError("start-not-by-home", f"Start on empty sea that shares a side with {action.port}.")
    visited = now.sea.waters.bit[action.start]
    sea = now.sea._replace(home=action.port, start=action.start, ship=action.start, visited=visited)
    return now._replace(sea=sea, turn=Turn(Stage.CARD))


def _card_done(now: Position) -> Position:
    if shapes := now.turn.shapes[1:]:
        return now._replace(turn=Turn(Stage.DRAWING, shapes=shapes))
    return now._replace(turn=Turn(Stage.DICE if now.round else Stage.HOME))
