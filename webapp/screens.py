"""What the pages need to know of a game beyond its rules. Each game has its own, in `webapp/GAME/screen.py`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from games.reading import Json
from games.registry import module_for


@dataclass(frozen=True)
class Switch:
    """A table option that is off unless asked for."""

    label: str
    help: str


@dataclass(frozen=True)
class Screen:
    folder: str
    """Has its `table.html` in `templates/`, and its `screen.js`, `screen.css` and `tv.css` in `templates/static/`."""
    blurb: str
    credit: str
    switches: Mapping[str, Switch]
    rulebook: str
    """The part of its kit that teaches it."""
    proof: str
    """The players' word for what its referee searches for."""
    art: Callable[[], Json]
    """What its script draws with, and which never changes during a game."""


def find_screen(game: str) -> Screen:
    screen: Screen = module_for(game, "webapp", "screen").SCREEN
    return screen
