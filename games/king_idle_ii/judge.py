"""Settles "Kingdom!" from a list of the cards in a hand."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from games.errors import InputError
from games.king_idle_ii.cards import EVENTS, REALMS, Hand, card_called, in_order, title_of, titles_of
from games.king_idle_ii.edition import EDITIONS, Edition
from games.king_idle_ii.kingdom import nearest
from games.king_idle_ii.proclamation import score_of
from games.reading import Finding, Json, Judgement


def judge(reading: Mapping[str, Any], draws: Json | None = None) -> Judgement:
    """The Witch, who lies in front of a player, is listed with their hand."""
    names = reading.get("hand", [])
    if not isinstance(names, list | tuple):
        raise InputError('"hand" is a list of cards, such as ["royalshire-realm", "wizard"].')
    hand = in_order(map(card_called, names))
    findings = tuple(_impossibilities(hand, EDITIONS.find(reading.get("edition"))))
    kingdom = nearest(hand, bool(reading.get("advanced")))
    is_kingdom = not kingdom.missing and EVENTS.isdisjoint(hand)
    return Judgement(score_of(is_kingdom, kingdom, hand), findings, proven=True)


def _impossibilities(hand: Hand, edition: Edition) -> Iterator[Finding]:
    for card, count in Counter(hand).items():
        if count > (copies := edition.copies(card)):
            message = f"This hand has {count} of {title_of(card)}, and the deck has only {copies}."
            yield Finding("too-many-copies", message, ("hand",))
    if len(realms := in_order(REALMS.intersection(hand))) > 1 and len(hand) > edition.deal:
        message = f"You may hold only one Realm, and this hand has {titles_of(realms)}. Auction before you declare."
        yield Finding("one-realm", message, ("hand",))
