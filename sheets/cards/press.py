"""Decks as one PDF, ready to cut."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sheets.cards.contents import Entry, draw_contents, draw_spacer, pages
from sheets.cards.deck import MOST_SHARP, Card, CardCanvas, Deck, Face
from sheets.cards.imposition import Imposition, Place, impose
from sheets.cards.options import Backs, CardOptions
from sheets.palette import BLACK, SOFT_INK
from sheets.paths import line

DUPLEX = {Backs.LONG_EDGE: "DuplexFlipLongEdge", Backs.SHORT_EDGE: "DuplexFlipShortEdge"}


class _Side(NamedTuple):
    card: Card
    face: Face | None
    place: Place


def print_decks(title: str, decks: Sequence[Deck], options: CardOptions) -> bytes:
    """In duplex every sheet has both its pages, even an empty one, so that no later back slips onto a front."""
    if not any(deck.has_backs for deck in decks):
        options = replace(options, backs=Backs.NONE)
    plans = [impose(deck.size, options.paper, _backs_of(deck, options), options.bleed_mm) for deck in decks]
    sharp = options.sharp or sum(deck.paintings for deck in decks) <= MOST_SHARP
    canvas = CardCanvas(options.paper.page, _as_text(title), low_ink=options.low_ink, sharp=sharp)
    canvas.pdf.prefer("Duplex", DUPLEX.get(options.backs, "Simplex"))
    if options.contents:
        canvas.pdf.bookmark("Contents", 0)
        draw_contents(canvas, title, _entries(decks, plans, options), decks, options)
        if options.backs.is_duplex:
            canvas.next_page()
            draw_spacer(canvas)
    is_page_used = options.contents
    for deck, plan in zip(decks, plans, strict=True):
        for number, cards in enumerate(_sheets(deck, plan)):
            if is_page_used:
                canvas.next_page()
            if not number:
                canvas.pdf.bookmark(_as_text(deck.title), 0)
            canvas.pdf.bookmark(_as_text(" to ".join(dict.fromkeys((cards[0].name, cards[-1].name)))), 1)
            _draw_sheet(canvas, deck, cards, plan, options)
            is_page_used = True
    return canvas.finish()


def notes_on(deck: Deck, options: CardOptions) -> tuple[str, ...]:
    """Its own, and any on how it is printed."""
    if options.sharp or deck.paintings <= MOST_SHARP:
        return deck.notes
    return *deck.notes, f"Its {deck.paintings} pictures are kept at 180 dpi, for a small file. For 300, use --sharp."


def _as_text(name: str) -> str:
    """A file's name may hold bytes that are no characters."""
    return name.encode(errors="replace").decode()


def _backs_of(deck: Deck, options: CardOptions) -> Backs:
    return Backs.NONE if options.backs is Backs.FOLD and not deck.has_backs else options.backs


def _sheets(deck: Deck, plan: Imposition) -> list[list[Card]]:
    cards, each = deck.copies, len(plan.fronts)
    return [cards[first : first + each] for first in range(0, len(cards), each)]


def _entries(decks: Sequence[Deck], plans: list[Imposition], options: CardOptions) -> list[Entry]:
    sides = 2 if options.backs.is_duplex else 1
    entries, first = [], sides + 1
    for deck, plan in zip(decks, plans, strict=True):
        count = len(_sheets(deck, plan)) * sides
        entries.append(Entry(deck.title, f"{deck.tally}, {deck.size}", pages(first, first + count - 1)))
        first += count
    return entries


def _draw_sheet(canvas: CardCanvas, deck: Deck, cards: list[Card], plan: Imposition, options: CardOptions) -> None:
    fronts = [_Side(card, card.front, place) for card, place in zip(cards, plan.fronts, strict=False)]
    backs = [_Side(card, card.back, plan.behind(place)) for card, _, place in fronts]
    if plan.backs is Backs.FOLD:
        _draw_page(canvas, deck, fronts + backs, plan)
        canvas.draw(line(*plan.fold), stroke=SOFT_INK, dash=1.5)
        return
    _draw_page(canvas, deck, fronts, plan)
    if plan.backs.is_duplex:
        canvas.next_page()
        with canvas.moved((0, 0), options.back_offset_mm):
            _draw_page(canvas, deck, backs, plan)


def _draw_page(canvas: CardCanvas, deck: Deck, sides: list[_Side], plan: Imposition) -> None:
    for card, face, place in sides:
        if face:
            canvas.face(card, face, deck.size, place, plan.bleed_mm)
    marks = plan.cut_marks([side.place for side in sides])
    canvas.draw("".join(line(*mark) for mark in marks), stroke=BLACK, weight=0.15)
