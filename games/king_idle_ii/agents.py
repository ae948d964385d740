"""The cards that fetch other cards: the Knight's ransom, the Trader and the Commoner."""

from games.king_idle_ii.cards import (
    COMPULSORY,
    NON_EVENTS,
    TERRITORIES,
    TERRITORY_OF,
    WIZARD,
    Card,
    Hand,
    of_rank,
    title_of,
    titles_of,
    without,
)
from games.king_idle_ii.move import Move, always, held, number_held
from games.king_idle_ii.state import Ask, State, Step, counted, who
from games.king_idle_ii.turn import pick_up
from games.reading import Json

KNIGHTS, TRADERS, COMMONERS = of_rank("knight"), of_rank("trader"), of_rank("commoner")


def _agents(state: State, hand: Hand, cards: frozenset[Card]) -> list[Card]:
    agents = [] if cards.isdisjoint(hand) else held(hand, cards)
    return [*agents, WIZARD] if state.rules.advanced and WIZARD in hand else agents


def _ransoms(state: State, ask: Ask, hand: Hand) -> list[Json]:
    if KNIGHTS.isdisjoint(hand) or number_held(hand, NON_EVENTS) < 2:
        return []
    targets = state.after_seat(ask.seat)
    return [
        {"card": card, "target": seat, "territory": territory}
        for card in held(hand, KNIGHTS)
        for seat in targets
        for territory in TERRITORIES
    ]


def _ransom(state: State, ask: Ask, action: Json) -> None:
    knight, target, territory = action["card"], action["target"], action["territory"]
    state.take(ask.seat, knight)
    state.say(f"{who(ask.seat)} sends {title_of(knight)} to demand a {territory.title()} card of {who(target)}.")
    state.ask = Ask(Step.RANSOM, ask.seat, knight, target, 1, territory=territory)


def _trades(state: State, ask: Ask, hand: Hand) -> list[Json]:
    if not (traders := _agents(state, hand, TRADERS)):
        return []
    most = min(state.rules.edition.most_traded, number_held(hand, NON_EVENTS) - 1)
    return [
        {"card": card, "target": seat, "count": count}
        for card in traders
        for seat in state.after_seat(ask.seat)
        for count in range(1, min(most, len(state.hands[seat])) + 1)
    ]


def _trade(state: State, ask: Ask, action: Json) -> None:
    trader, target, count = action["card"], action["target"], action["count"]
    state.take(ask.seat, trader)
    state.say(f"{who(ask.seat)} sends {title_of(trader)} to trade {counted(count)} with {who(target)}.")
    state.ask = Ask(Step.TRADE, ask.seat, trader, target, count)


def swap(state: State, ask: Ask) -> None:
    """Ends a ransom or a trade. The other's cards are taken blind, before those given reach them."""
    assert ask.other
    among = [card for card in state.hands[ask.other] if ask.territory in (None, TERRITORY_OF[card])]
    if taken := state.take_blind(ask.other, ask.number, among):
        state.gain(ask.seat, *taken)
        state.gain(ask.other, *ask.picked)
        state.say(f"{who(ask.seat)} and {who(ask.other)} swap {counted(ask.number)}.")
        state.say(f"{who(ask.seat)} gave {titles_of(ask.picked)} for {titles_of(taken)}.", ask.seat, ask.other)
    else:
        state.restore(ask.seat, *ask.picked)
        state.say(f"{who(ask.other)} has no {str(ask.territory).title()} card, so nothing changes hands.")
    state.discard(ask.card)


def _within_reach(state: State, taken: int = 0) -> list[Card]:
    """Taking one of the top five does not bring the sixth within reach."""
    top = state.discards[::-1][: state.rules.edition.salvage_depth - taken]
    return [card for card in dict.fromkeys(top) if card not in COMPULSORY]


def _salvages(state: State, _: Ask, hand: Hand) -> list[Json]:
    return [{"card": card} for card in _agents(state, hand, TRADERS) if _within_reach(state)]


def _salvage(state: State, ask: Ask, action: Json) -> None:
    state.take(ask.seat, action["card"])
    state.say(f"{who(ask.seat)} sends {title_of(action['card'])} to pick over the discards.")
    state.ask = Ask(Step.SALVAGE, ask.seat, action["card"], number=state.rules.edition.most_traded)


def _take(state: State, ask: Ask, action: Json) -> None:
    state.discards = without(state.discards[::-1], [action["card"]])[::-1]
    state.gain(ask.seat, action["card"])
    state.say(f"{who(ask.seat)} takes {title_of(action['card'])}.")
    if ask.done + 1 < ask.number and _within_reach(state, ask.done + 1):
        state.ask = ask._replace(done=ask.done + 1)
    else:
        state.discard(ask.card)


def _recruit(state: State, ask: Ask, action: Json) -> None:
    state.take(ask.seat, action["card"])
    drawn = pick_up(state, ask.seat, state.rules.edition.recruits)
    state.discard(action["card"])
    state.say(f"{who(ask.seat)} sends {title_of(action['card'])} to fetch {counted(drawn)}.")


MOVES = {
    "ransom": Move(
        (Step.PLAY,),
        ("card", "target", "territory"),
        _ransoms,
        _ransom,
        "Only a Knight demands a ransom, and you need another card, not an Event, to give for it.",
    ),
    "trade": Move(
        (Step.PLAY,),
        ("card", "target", "count"),
        _trades,
        _trade,
        "A Trader swaps 1 or {most_traded} cards. You must both have as many, and yours may not be Events.",
    ),
    "salvage": Move(
        (Step.PLAY,), ("card",), _salvages, _salvage, "Only a Trader picks over the discards, if there is one to take."
    ),
    "take": Move(
        (Step.SALVAGE,),
        ("card",),
        lambda state, ask, _: [{"card": card} for card in _within_reach(state, ask.done)],
        _take,
        "A Trader takes from the top {salvage_depth} discards, but never the Storm, Plague, Carucage or Witch.",
    ),
    "stop": Move(
        (Step.SALVAGE,), (), always, lambda state, ask, _: state.discard(ask.card), "Only a Trader can stop short."
    ),
    "recruit": Move(
        (Step.PLAY,),
        ("card",),
        lambda state, _, hand: [{"card": card} for card in _agents(state, hand, COMMONERS)],
        _recruit,
        "Only a Commoner fetches cards from the pickup pile.",
    ),
}
