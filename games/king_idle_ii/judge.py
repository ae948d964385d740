"""Settles "Kingdom!" from a list of the cards in a hand."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from games.errors import InputError
from games.king_idle_ii.cards import (
    EVENTS,
    REALMS,
    TERRITORY_OF,
    WITCH,
    Hand,
    card_called,
    in_order,
    title_of,
    titles_of,
)
from games.king_idle_ii.edition import EDITIONS, Edition
from games.king_idle_ii.kingdom import Kingdom, nearest
from games.reading import Finding, Json, Judgement, Score


def judge(reading: Mapping[str, Any], draws: Json | None = None) -> Judgement:
    """The Witch, who lies in front of a player, is listed with their hand."""
    names = reading.get("hand", [])
    if not isinstance(names, list | tuple):
        raise InputError('"hand" is a list of cards, such as ["royalshire-realm", "wizard"].')
    hand = in_order(map(card_called, names))
    findings = tuple(_impossibilities(hand, EDITIONS.find(reading.get("edition"))))
    kingdom = nearest(hand, bool(reading.get("advanced")))
    is_kingdom = not kingdom.missing and EVENTS.isdisjoint(hand)
    return Judgement(ruling(is_kingdom, kingdom, hand), findings, proven=True)


def ruling(is_kingdom: bool, kingdom: Kingdom, hand: Hand) -> Score:
    """A yes or a no, with its reasons."""
    barring = list(dict.fromkeys(card for card in hand if card in EVENTS))
    outcome = {
        "kingdom": is_kingdom,
        "territory": kingdom.territory if any(TERRITORY_OF[card] for card in kingdom.cards) or is_kingdom else None,
        "cards": kingdom.cards,
        "missing": [slot.value for slot in kingdom.missing],
        "barred_by": barring,
    }
    if is_kingdom and len(REALMS.intersection(hand)) > 1:
        words = ["Auction a Realm first", _progress(kingdom, True)]
    elif is_kingdom:
        words = ["Kingdom!", f"{kingdom.territory.title()} is yours, with {titles_of(kingdom.cards)}."]
    else:
        words = ["No Kingdom yet", _progress(kingdom, outcome["territory"] is not None), *_bars(barring)]
    return Score({}, outcome=outcome, words=tuple(words))


def _progress(kingdom: Kingdom, has_territory: bool) -> str:
    if not kingdom.missing:
        return f"{kingdom.territory.title()} is complete, with {titles_of(kingdom.cards)}."
    if not has_territory:
        return f"It needs {kingdom.wants}, all of one Territory."
    return f"The nearest is {kingdom.territory.title()}, which lacks {kingdom.wants}."


def _bars(events: list[str]) -> Iterator[str]:
    if held := [card for card in events if card != WITCH]:
        yield f"{titles_of(held)} {'bar' if len(held) > 1 else 'bars'} it: you cannot declare with an Event in hand."
    if WITCH in events:
        yield "The Witch bars it until her curse is lifted."


def _impossibilities(hand: Hand, edition: Edition) -> Iterator[Finding]:
    for card, count in Counter(hand).items():
        if count > (copies := edition.copies(card)):
            message = f"This hand has {count} of {title_of(card)}, and the deck has only {copies}."
            yield Finding("too-many-copies", message, ("hand",))
    if len(realms := in_order(REALMS.intersection(hand))) > 1 and len(hand) > edition.deal:
        message = f"You may hold only one Realm, and this hand has {titles_of(realms)}. Auction before you declare."
        yield Finding("one-realm", message, ("hand",))
