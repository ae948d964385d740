"""The adventure deck: how it is set up, and which cards can still turn up."""

from collections.abc import Sequence

from games.chance import Chance
from games.rolling_seas.edition import Adventure, Card, Edition, Kind, SmoothSailing

ROUNDS = 25
SETUP_CARDS = 2
DEALT_OF_EACH_TYPE = 15


def deal(edition: Edition, ambush: bool, chance: Chance) -> tuple[tuple[Adventure, ...], tuple[Card, ...]]:
    """The set-up cards, and a card for each round.

    No ambush is a set-up card, since there is no ship yet to hide from.
    """
    shapes = chance.shuffled(card for card in edition.adventures if card.kind is not Kind.AMBUSH)
    ambushes = [card for card in edition.adventures if card.kind is Kind.AMBUSH and ambush]
    adventures = chance.shuffled(shapes[SETUP_CARDS:] + ambushes)
    calm = chance.shuffled(card for card in edition.smooth_sailing for _ in range(card.count))
    deck: list[Card] = [*adventures[:DEALT_OF_EACH_TYPE], *calm[:DEALT_OF_EACH_TYPE]]
    return tuple(shapes[:SETUP_CARDS]), tuple(chance.shuffled(deck)[:ROUNDS])


def why_not_dealt(card: Card, setup: Sequence[Adventure], earlier: Sequence[Card], ambush: bool) -> str | None:
    """Why this card cannot follow those, or `None` if it can."""
    copies = card.count if isinstance(card, SmoothSailing) else 1
    if [*setup, *earlier].count(card) >= copies:
        return f"the deck has no more of {card.name}"
    if isinstance(card, Adventure) and card.kind is Kind.AMBUSH and not ambush:
        return f"{card.name} is an ambush card, and those are not in this game"
    if sum(type(other) is type(card) for other in earlier) >= DEALT_OF_EACH_TYPE:
        return f"the deck holds at most {DEALT_OF_EACH_TYPE} cards of the same type as {card.name}"
    return None
