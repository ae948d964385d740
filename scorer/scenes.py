"""A photo with no sheet in it may show a game's pieces. Such a game has a `look` in `scorer.NAME`."""

from collections.abc import Callable
from dataclasses import dataclass

from games.reading import Json
from games.registry import GAMES, module_for
from scorer.load import Picture
from scorer.pixels import Pixels
from scorer.report import Question
from sheets.kit import find_kit


@dataclass(frozen=True)
class Seen:
    reading: Json
    questions: tuple[Question, ...]
    picture: Callable[[], Pixels]
    """RGB, for the result page: the pieces, with as little else of the room as may be."""


def seen_in(picture: Picture) -> tuple[str, Seen] | None:
    """With its game. A `look` gives `None` for a photo that is not its own, and raises `InputError` for a poor one."""
    for game in GAMES:
        if find_kit(game).scene and (seen := module_for(game, "scorer").look(picture)):
            return game, seen
    return None
