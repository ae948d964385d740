"""What a sheet file's game prints. Reading a photo needs little of it, so the rest is imported when it is printed."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from games.own_game.game import find_design
from sheets.code import SheetCode
from sheets.kit import Kit, Part, PrintOptions, current_code
from sheets.layout import Layout
from sheets.own_game.layout import sheet_layout

if TYPE_CHECKING:
    from sheets.cards.deck import Deck


def _layout(code: SheetCode) -> Layout:
    return sheet_layout(find_design(code.game, code.edition), code)


def _sheet_pdf(code: SheetCode, low_ink: bool) -> bytes:
    from sheets.own_game.sheet import sheet_pdf

    return sheet_pdf(find_design(code.game, code.edition), code, low_ink)


def _sheets(game: str, options: PrintOptions) -> bytes:
    from sheets.printing import copies

    code = current_code(game, options.map, options.paper, options.edition)
    return copies(_sheet_pdf(code, options.low_ink), options.players)


def _cards(game: str, _: PrintOptions) -> "Sequence[Deck]":
    from sheets.own_game.pieces import decks_of

    return decks_of(find_design(game))


def _dice(game: str, _: PrintOptions) -> "Sequence[Deck]":
    from sheets.own_game.pieces import dice_of

    return dice_of(find_design(game))


@lru_cache(maxsize=64)
def kit_for(game: str) -> Kit:
    design = find_design(game)
    parts = {"sheets": Part("Player sheets", partial(_sheets, game), note="One for each player, with the rules on it.")}
    if design.deck:
        parts["cards"] = Part("Cards", decks=partial(_cards, game), note="For playing with no screen.")
    if any(die.is_special for die in design.dice):
        parts["dice"] = Part("Dice to fold", decks=partial(_dice, game), note="For playing with no screen.")
    return Kit(parts, {1: _layout}, _sheet_pdf)
