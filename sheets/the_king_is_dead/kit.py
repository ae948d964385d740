"""What The King Is Dead prints. Reading a photo needs only the chronicle, so the rest is imported when asked for."""

from functools import partial
from typing import TYPE_CHECKING

from games.the_king_is_dead.edition import EDITIONS, GAME_NAME, Edition
from sheets.code import SheetCode
from sheets.kit import Kit, Part, PrintOptions, current_code
from sheets.the_king_is_dead.layout import chronicle_layout

if TYPE_CHECKING:
    from sheets.cards.boards import Board
    from sheets.cards.deck import Deck


def _code(options: PrintOptions) -> SheetCode:
    return current_code(GAME_NAME, options.map, options.paper, options.edition)


def _edition(options: PrintOptions) -> Edition:
    return EDITIONS.find(_code(options).edition)


def _chronicle(code: SheetCode, low_ink: bool) -> bytes:
    from sheets.the_king_is_dead.chronicle import chronicle_pdf

    return chronicle_pdf(code, low_ink)


def _rules(options: PrintOptions) -> bytes:
    from sheets.the_king_is_dead.rulebook import rulebook_pdf

    return rulebook_pdf(_code(options), options)


def _board(options: PrintOptions) -> "Board":
    from sheets.the_king_is_dead.board import board_of

    return board_of(_edition(options))


def _decks(part: str, options: PrintOptions) -> "list[Deck]":
    from sheets.the_king_is_dead.decks import DECKS

    return DECKS[part](_edition(options), options.players)


KIT = Kit(
    parts={
        "rules": Part("Rulebook", _rules, two_sided=True),
        "board": Part("Map of Britain", board=_board, note="Four pages to glue together."),
        "cards": Part("Cards", decks=partial(_decks, "cards"), note="Action, region, victory and reference cards."),
        "cunning": Part("Cunning cards", decks=partial(_decks, "cunning"), note="For the advanced game."),
        "pieces": Part(
            "Followers and discs", decks=partial(_decks, "pieces"), note="Cubes in three colours will do for followers."
        ),
        "sheets": Part(
            "Chronicle", lambda options: _chronicle(_code(options), options.low_ink), note="One for each game."
        ),
    },
    layouts={1: chronicle_layout},
    sheet_pdf=_chronicle,
)
