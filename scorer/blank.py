"""The page as it left the printer, which a photo is aligned to and compared with."""

from collections import deque
from contextlib import suppress
from functools import lru_cache
from threading import Lock, Thread

from games.errors import RollwrightError
from games.reading import Json
from games.registry import GAMES, find_game
from scorer.ink import ink_of
from scorer.pixels import Pixels
from sheets.code import SheetCode
from sheets.kit import current_code
from sheets.paper import Paper

_DRAWING = Lock()
"""Whoever wants a page that is being drawn ahead waits for it, and does not draw it again."""
_LATEST = deque[SheetCode](maxlen=1)


def printed_ink(code: SheetCode) -> Pixels:
    with _DRAWING:
        _LATEST.append(code)
        return _printed_ink(code)


def expected_code(draws: Json | None) -> SheetCode | None:
    """The sheet that these draws were most likely played on. It is a guess, fit only for getting ready."""
    game, number = (draws or {}).get("game"), (draws or {}).get("map")
    if not isinstance(game, str) or game not in GAMES or type(number) is not int or number not in find_game(game).maps:
        return None
    return current_code(game, number, _LATEST[0].paper if _LATEST else Paper.A4)


def draw_ahead(draws: Json | None) -> None:
    """Starts on the page that the draws point to, on another core, while the photo is decoded and searched."""

    def draw(code: SheetCode) -> None:
        with suppress(RollwrightError):
            printed_ink(code)

    if (code := expected_code(draws)) and code not in _LATEST:
        Thread(target=draw, args=(code,), name="blank page").start()


@lru_cache(maxsize=8)
def _printed_ink(code: SheetCode) -> Pixels:
    # Imported here, so that loading PDFium is part of the work done ahead.
    from scorer.plates import grey_page

    return ink_of(grey_page(code))
