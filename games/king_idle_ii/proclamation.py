"""The answer to "Kingdom!" in words, and as the score of a report."""

from collections.abc import Iterator

from games.king_idle_ii.cards import EVENTS, REALMS, TERRITORY_OF, WITCH, Hand, titles_of
from games.king_idle_ii.kingdom import Kingdom, may_declare
from games.reading import Score


def score_of(is_kingdom: bool, kingdom: Kingdom, hand: Hand) -> Score:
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
        if may_declare(hand, advanced=True):
            words.append("If this is the Advanced game, its pairs make it a Kingdom.")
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
