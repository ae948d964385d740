"""One kind of action: its ways, what it does, and the rule that it obeys."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass

from games.king_idle_ii.cards import Card, Hand
from games.king_idle_ii.state import Ask, State, Step
from games.reading import Json

Ways = Callable[[State, Ask, Hand], Iterable[Json]]
"""From the asked seat's hand and what everybody knows, to the other keys of each action that is legal."""
Effect = Callable[[State, Ask, Json], None]


@dataclass(frozen=True)
class Move:
    steps: tuple[Step, ...]
    keys: tuple[str, ...]
    ways: Ways
    effect: Effect
    rule: str
    """It is formatted with the edition's numbers."""


def always(*_: object) -> list[Json]:
    return [{}]


def held(hand: Hand, cards: Container[Card]) -> list[Card]:
    """Those of them in the hand, each once."""
    return [card for card in dict.fromkeys(hand) if card in cards]


def any_held(hand: Hand, cards: Container[Card]) -> list[Json]:
    return [{"card": card} for card in held(hand, cards)]


def number_held(hand: Hand, cards: Container[Card]) -> int:
    return sum(card in cards for card in hand)
