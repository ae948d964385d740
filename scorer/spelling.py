"""A sheet's code as a person types it, or as Tesseract reads it: in any case and spacing, and with look-alikes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sheets.code import SheetCode
from sheets.paper import Paper

AS_HEX = str.maketrans("OQILZSGT", "00112567")
"""No edition or number has these letters in it."""
AS_DIGITS = AS_HEX | str.maketrans("DBA", "084")
AS_PAPER = {"A": Paper.A4, "4": Paper.A4, "L": Paper.LETTER, "1": Paper.LETTER, "I": Paper.LETTER}
LONGEST_TEXT = 100


def spelled_code(text: str) -> SheetCode | None:
    """The code, if the text spells all of one and its check digits agree."""
    signs = _signs(text)
    for layout_digits in (1, 2):
        edition_at = 2 + layout_digits
        game, layout, edition = signs[:2], signs[2:edition_at], signs[edition_at : edition_at + 6]
        start = game + layout.translate(AS_DIGITS), edition.translate(AS_HEX)
        # After the paper come two digits, or six on a page of a sheet in large print.
        for after, hyphen in ((2, "-"), (6, "")):
            number, paper = signs[edition_at + 6 : -after - 1], AS_PAPER.get(signs[-after - 1 : -after])
            parts = (number.translate(AS_DIGITS), paper.name[0] if paper else "", signs[-after:].translate(AS_DIGITS))
            if code := SheetCode.parse(hyphen.join((*start, *parts))):
                return code
    return None


def likely_codes(text: str, families: Sequence[SheetCode]) -> Iterator[SheetCode]:
    """Codes of those families that a poorly read line might be, the likeliest first. None of them is certain."""
    signs = _signs(text)
    numbers = [signs[start:-3].translate(AS_DIGITS) for start in range(-4, -8, -1)]
    after_edition = re.findall(r"\w{4}-+(\w{1,4})-", text)[-1:]
    for family in families:
        for number in filter(str.isdigit, numbers):
            for code in (replace(family, map=int(number), paper=paper) for paper in Paper):
                if str(code)[-2:] == signs[-2:].translate(AS_DIGITS):
                    yield code
        # A thumb that covers the QR often covers the check digits too.
        for number in filter(str.isdigit, (number.translate(AS_DIGITS) for number in after_edition)):
            yield replace(family, map=int(number))


def _signs(text: str) -> str:
    return re.sub(r"[^A-Z0-9]", "", text[:LONGEST_TEXT].upper())
