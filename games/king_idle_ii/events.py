"""The Events that are played from a hand, the defences against them, and the Witch's curse."""

from collections.abc import Iterator
from itertools import combinations

from games.king_idle_ii.cards import (
    ATTACKS,
    MISFORTUNES,
    PEOPLE,
    SERFS,
    WITCH,
    WIZARD,
    Card,
    Hand,
    of_rank,
    title_of,
    titles_of,
)
from games.king_idle_ii.move import Move, always, any_held, held
from games.king_idle_ii.state import Ask, State, Step, who
from games.king_idle_ii.turn import curse
from games.reading import Json

MONKS, SOLDIERS = of_rank("monk") | {WIZARD}, of_rank("soldier") | {WIZARD}
DEFENCES = {"execute": of_rank("king"), "hanging": of_rank("queen"), "disease": MONKS}
_ASSASSINS_PREY = of_rank("king", "queen", "knight", "soldier")


def _attacks(state: State, ask: Ask, hand: Hand) -> list[Json]:
    return [{"card": card, "target": seat} for card in held(hand, ATTACKS) for seat in state.after_seat(ask.seat)]


def _attack(state: State, ask: Ask, action: Json) -> None:
    event, target = action["card"], action["target"]
    state.take(ask.seat, event)
    state.say(f"{who(ask.seat)} plays {title_of(event)} on {who(target)}.")
    if event != "assassin":
        return _demand(state, Ask(Step.LOSE, target, event, ask.seat, state.rules.victims(event)))
    killed = state.take_blind(target, 1, [card for card in state.hands[target] if card in _ASSASSINS_PREY])
    state.discard(*killed, event)
    return state.say(f"{who(target)} " + (f"loses {titles_of(killed)}." if killed else "has no Ruler or Warrior."))


def _suffer(state: State, ask: Ask, action: Json) -> None:
    event = action["card"]
    state.take(ask.seat, event)
    state.say(f"{who(ask.seat)} faces {title_of(event)}.")
    _demand(state, Ask(Step.LOSE, ask.seat, event, number=state.rules.victims(event)))


def _demand(state: State, ask: Ask) -> None:
    """The victim is asked the same whether or not they hold a defence."""
    if ask.done == ask.number:
        state.discard(ask.card)
    elif PEOPLE.isdisjoint(state.hands[ask.seat]):
        state.discard(ask.card)
        state.say(f"{who(ask.seat)} has nobody {'else ' * bool(ask.done)}to lose.")
    else:
        state.ask = ask


def _lose(state: State, ask: Ask, action: Json) -> None:
    state.take(ask.seat, action["card"])
    state.discard(action["card"])
    state.say(f"{who(ask.seat)} loses {title_of(action['card'])}.")
    _demand(state, ask._replace(done=ask.done + 1))


def _defences(state: State, ask: Ask, hand: Hand) -> list[Json]:
    return any_held(hand, DEFENCES.get(str(ask.card), ())) if state.rules.advanced and not ask.done else []


def _defend(state: State, ask: Ask, action: Json) -> None:
    state.take(ask.seat, action["card"])
    state.discard(action["card"], ask.card)
    state.say(f"{who(ask.seat)} gives up {title_of(action['card'])} to stop the {title_of(str(ask.card))}.")


def _cures(state: State, ask: Ask, hand: Hand) -> Iterator[Json]:
    if state.cursed != ask.seat:
        return
    soldiers: list[tuple[Card, ...]] = [(card,) for card in held(hand, SOLDIERS)]
    if state.rules.advanced:
        soldiers += combinations(held(hand, SERFS), 2)
    yield from ({"cards": [*arms, monk]} for arms in soldiers for monk in held(hand, MONKS) if monk not in arms)


def _cure(state: State, ask: Ask, action: Json) -> None:
    _lift_curse(state, ask.seat, action["cards"])
    state.say(f"{who(ask.seat)} destroys the Witch with {titles_of(action['cards'])}.")
    if state.rules.advanced:
        state.shuffle_in((WITCH,))
        state.say("She slips back into the pickup pile.")
    else:
        state.discard(WITCH)


def _banishments(state: State, ask: Ask, hand: Hand) -> list[Json]:
    can_banish = state.cursed == ask.seat and WIZARD in hand
    return [{"target": seat} for seat in state.after_seat(ask.seat)] if can_banish else []


def _banish(state: State, ask: Ask, action: Json) -> None:
    _lift_curse(state, ask.seat, [WIZARD])
    state.say(f"{who(ask.seat)} has the Wizard banish the Witch to {who(action['target'])}.")
    curse(state, action["target"])


def _lift_curse(state: State, seat: int, cards: list[Card]) -> None:
    state.take(seat, *cards)
    state.discard(*cards)
    state.cursed = None
    state.has_lifted_curse |= seat == state.turn


def _bear(state: State, ask: Ask, _: Json) -> None:
    state.say(f"The Witch stays with {who(ask.seat)}.")


MOVES = {
    "attack": Move(
        (Step.PLAY,), ("card", "target"), _attacks, _attack, "Only Execute, Hanging and Assassin attack another player."
    ),
    "suffer": Move(
        (Step.PLAY,),
        ("card",),
        lambda _, __, hand: any_held(hand, MISFORTUNES),
        _suffer,
        "Only Disease, Fatality and Death are played on yourself.",
    ),
    "lose": Move(
        (Step.LOSE,),
        ("card",),
        lambda _, __, hand: any_held(hand, PEOPLE),
        _lose,
        "An Event takes people: any Territory card but the Realm.",
    ),
    "defend": Move(
        (Step.LOSE,),
        ("card",),
        _defences,
        _defend,
        "Only in the Advanced game, and before anybody is lost, a King stops Execute, a Queen stops a Hanging and a "
        "Monk stops Disease.",
    ),
    "cure": Move(
        (Step.PLAY, Step.WITCH),
        ("cards",),
        _cures,
        _cure,
        "A Soldier and a Monk destroy the Witch, if it is you that she has cursed. A Knight will not do.",
    ),
    "banish": Move(
        (Step.PLAY, Step.WITCH),
        ("target",),
        _banishments,
        _banish,
        "The Wizard banishes the Witch, if you hold him and it is you that she has cursed.",
    ),
    "bear": Move((Step.WITCH,), (), always, _bear, "You bear the curse when the Witch comes to you."),
}
