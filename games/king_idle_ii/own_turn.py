"""Drawing, declaring and ending a turn, and the house rule's discards."""

from games.king_idle_ii.cards import Hand, title_of, titles_of
from games.king_idle_ii.kingdom import may_declare, nearest
from games.king_idle_ii.move import Move, always, any_held
from games.king_idle_ii.state import Ask, State, Step, counted, who
from games.king_idle_ii.turn import DISCARDABLE, crown, pick_up
from games.reading import Json


def _draw(state: State, ask: Ask, _: Json) -> None:
    state.idle_turns = 0
    if state.hands[ask.seat]:
        pick_up(state, ask.seat, 1)
        state.stage = Step.PLAY
        if not state.looming:
            state.say(f"{who(ask.seat)} draws a card.")
    else:
        drawn = pick_up(state, ask.seat, state.rules.edition.redraw)
        state.stage = None
        state.say(f"{who(ask.seat)} starts again with {counted(drawn)}, which ends the turn.")


def _declarations(state: State, ask: Ask, hand: Hand) -> list[Json]:
    is_free = state.cursed != ask.seat and not state.has_lifted_curse
    return [{}] if is_free and may_declare(hand, state.rules.advanced) else []


def _declare(state: State, ask: Ask, _: Json) -> None:
    kingdom = nearest(state.hands[ask.seat], state.rules.advanced)
    state.say(f"{who(ask.seat)} lays down {titles_of(kingdom.cards)}.")
    crown(state, [ask.seat], f"“Kingdom!” {who(ask.seat)} rules {kingdom.territory.title()}, and is King Idle II.")


def _end(state: State, *_: object) -> None:
    state.stage = None


def _discards(state: State, _: Ask, hand: Hand) -> list[Json]:
    return any_held(hand, DISCARDABLE) if state.rules.discarding else []


def _discard(state: State, ask: Ask, action: Json) -> None:
    state.take(ask.seat, action["card"])
    state.discard(action["card"])
    state.say(f"{who(ask.seat)} discards {title_of(action['card'])}.")


MOVES = {
    "draw": Move((Step.DRAW,), (), always, _draw, "You draw once, at the start of your turn."),
    "declare": Move((Step.DRAW, Step.PLAY, Step.PLAYED), (), _declarations, _declare, "Declare on your own turn."),
    "end": Move((Step.PLAY, Step.PLAYED), (), always, _end, "You end your turn after drawing."),
    "discard": Move(
        (Step.PLAY, Step.SHED),
        ("card",),
        _discards,
        _discard,
        "Only the house rule lets you discard, and never an Event or a Realm.",
    ),
}
