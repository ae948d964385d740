"""What King Idle II prints, and what a photo of a hand can hold."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from games.king_idle_ii.cards import CARDS, TITLE, card_called, family_of, title_of
from games.king_idle_ii.edition import EDITIONS
from games.reading import Value
from sheets.kit import Kit, Part, PrintOptions
from sheets.scene import Scene, Thing

if TYPE_CHECKING:
    from sheets.cards.deck import Deck


def _cards(options: PrintOptions) -> "Sequence[Deck]":
    from sheets.cards.deck import Card, Deck
    from sheets.cards.options import SIZES
    from sheets.king_idle_ii.border import coded_cards
    from sheets.king_idle_ii.faces import Front, draw_back

    cards = (Card(title_of(card), Front(n, options.edition), draw_back) for n, card in enumerate(coded_cards()))
    return [Deck(TITLE, SIZES["poker"], tuple(cards))]


def _reference(options: PrintOptions) -> "Sequence[Deck]":
    from sheets.king_idle_ii.reference import reference_cards

    return [reference_cards(options)]


def _rules(options: PrintOptions) -> bytes:
    from sheets.king_idle_ii.rulebook import rulebook_pdf

    return rulebook_pdf(options)


def _scene() -> Scene:
    names: dict[Value, str] = {card: title_of(card) for card in CARDS}
    icons: dict[Value, str] = {card: f"king_idle_ii/{family_of(card)}" for card in CARDS}
    hand = Thing("hand", "Cards", names, len(EDITIONS.find().deck), icons, card_called)
    return Scene("hand", (hand, Thing("advanced", "Advanced game", {True: "Yes"})))


KIT = Kit(
    parts={
        "rules": Part("Rulebook", _rules, note="How to play, Basic and Advanced", two_sided=True),
        "cards": Part("Cards", decks=_cards, note="All 70, with backs"),
        "reference": Part("Reference cards", decks=_reference, note="One for each player"),
    },
    scene=_scene,
)
