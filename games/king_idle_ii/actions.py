"""Every kind of action, which are legal now, and why one is not."""

from collections import Counter
from collections.abc import Callable
from dataclasses import asdict

from games.errors import IllegalActionError, InputError
from games.king_idle_ii import agents, bargains, events, own_turn
from games.king_idle_ii.cards import CARDS, EVENTS, RANK_OF, TERRITORIES, WIZARD, in_order, titles_of
from games.king_idle_ii.kingdom import nearest
from games.king_idle_ii.move import held
from games.king_idle_ii.state import State, Step
from games.reading import Json

MOVES = own_turn.MOVES | events.MOVES | agents.MOVES | bargains.MOVES
_AT_STEP = {step: [(name, move) for name, move in MOVES.items() if step in move.steps] for step in Step}
_MOST_IN_A_CURE = 3

_FIRST = {
    Step.DRAW: "Draw a card first.",
    Step.PLAYED: "You have had your one play this turn. Declare, or end the turn.",
    Step.LOSE: "First choose who is lost to the Event.",
    Step.WITCH: "First deal with the Witch, or bear her curse.",
    Step.RANSOM: "First choose the card to give for the ransom.",
    Step.TRADE: "First choose what to give in the trade.",
    Step.SALVAGE: "First take a discard, or stop.",
    Step.OFFER: "First accept the offer of the Benefice, or pass.",
    Step.BARTER: "First pay for the Benefice.",
    Step.AUCTION: "You may have only one Realm. First choose which to auction.",
    Step.BID: "First bid for the Realm, or pass.",
    Step.PAY: "First pay for the Realm.",
    Step.SHED: "First discard down to the hand limit.",
}


def _is_card(value: object) -> bool:
    return isinstance(value, str) and value in RANK_OF


_SHAPES: dict[str, tuple[Callable[[object], bool], str]] = {
    "card": (_is_card, f'a name such as "{CARDS[0]}"'),
    "cards": (lambda v: isinstance(v, list) and len(v) <= _MOST_IN_A_CURE and all(map(_is_card, v)), "2 or 3 names"),
    "target": (lambda value: type(value) is int, "the number of a seat"),
    "count": (lambda value: type(value) is int, "a number of cards"),
    "territory": (lambda value: value in TERRITORIES, f"one of {', '.join(TERRITORIES)}"),
}


def legal_actions(state: State, seat: int) -> list[Json]:
    ask = state.asked
    if seat != ask.seat or state.result:
        return []
    hand = state.hands[seat]
    return [
        {"type": name, "seat": seat, **way} for name, move in _AT_STEP[ask.step] for way in move.ways(state, ask, hand)
    ]


def details_of(action: Json) -> Json:
    """The keys that its type has. Raises `InputError` if it is no action of this game."""
    name = action.get("type")
    if not isinstance(name, str) or name not in MOVES:
        raise InputError(f"This game has no action {str(name)[:40]!r}. Choose from: {', '.join(MOVES)}.")
    details = {key: action.get(key) for key in MOVES[name].keys}
    for key, value in details.items():
        fits, words = _SHAPES[key]
        if not fits(value):
            raise InputError(f'The action "{name}" needs "{key}": {words}.')
    return details


def check(state: State, action: Json) -> None:
    """A refusal rests only on the seat's own hand and on what everybody knows."""
    details, ask, name = details_of(action), state.asked, action["type"]
    if action.get("seat") != ask.seat:
        raise IllegalActionError("not-your-turn", "It is not your move. Wait until the table asks you.")
    move, hand = MOVES[name], state.hands[ask.seat]
    if ask.step in move.steps and any(_is_same(way, details) for way in move.ways(state, ask, hand)):
        return
    if ask.step not in move.steps and ask.step in _FIRST:
        raise IllegalActionError("one-play" if ask.step is Step.PLAYED else f"{ask.step}-first", _FIRST[ask.step])
    if name == "declare":
        raise IllegalActionError(*_why_not_declare(state, ask.seat))
    named = details.get("cards") or ([details["card"]] if "card" in details and name != "take" else [])
    if lacking := Counter(named or [WIZARD] * (name == "banish")) - Counter(hand):
        raise IllegalActionError("not-in-hand", f"You do not hold {titles_of(lacking)}.")
    if "target" in details and details["target"] not in state.after_seat(ask.seat):
        raise IllegalActionError("no-such-target", "Choose another player who is still in the game.")
    raise IllegalActionError(name, move.rule.format(**asdict(state.rules.edition)))


def _is_same(way: Json, details: Json) -> bool:
    return way == details or ("cards" in way and in_order(way["cards"]) == in_order(details["cards"]))


def _why_not_declare(state: State, seat: int) -> tuple[str, str]:
    """The rule and its words."""
    hand = state.hands[seat]
    kingdom = nearest(hand, state.rules.advanced)
    if kingdom.missing:
        return "kingdom-incomplete", f"Your nearest Kingdom, {kingdom.territory.title()}, lacks {kingdom.wants}."
    if state.cursed == seat:
        return "cursed", "You cannot declare while the Witch is in front of you."
    if barring := held(hand, EVENTS):
        return "event-in-hand", f"You cannot declare with an Event in your hand. Play {titles_of(barring)} first."
    return "curse-just-lifted", "The curse was lifted this turn. You may declare on your next."
