"""What Rolling Seas prints.

Reading a photo needs only the layout and the map, so the rest is imported when it is printed.
"""

from games.rolling_seas.draws import GAME_NAME
from games.rolling_seas.edition import find_edition
from sheets.code import SheetCode
from sheets.kit import Kit, Part, PrintOptions, current_code, find_layout
from sheets.rolling_seas.layout import sheet_layout
from sheets.rolling_seas.map_art import draw_map


def _code(options: PrintOptions) -> SheetCode:
    return current_code(GAME_NAME, options.map, options.paper, options.edition)


def _sheet_pdf(code: SheetCode, low_ink: bool) -> bytes:
    from sheets.rolling_seas.sheet import sheet_pdf

    return sheet_pdf(code, low_ink)


def _sheets(options: PrintOptions) -> bytes:
    from sheets.printing import copies

    return copies(_sheet_pdf(_code(options), options.low_ink), options.players)


def _reference(options: PrintOptions) -> bytes:
    from sheets.rolling_seas.reference import reference_pdf

    return reference_pdf(find_edition(_code(options).edition), options.paper, options.players, options.low_ink)


def _rules(options: PrintOptions) -> bytes:
    from sheets.rolling_seas.rulebook.book import rulebook_pdf

    return rulebook_pdf(find_layout(_code(options)), options.low_ink)


KIT = Kit(
    parts={
        "sheets": Part("Player sheets", _sheets),
        "reference": Part("Reference cards", _reference),
        "rules": Part("Rulebook", _rules),
    },
    layouts={1: sheet_layout},
    sheet_pdf=_sheet_pdf,
    draw_map=draw_map,
)
