"""What the pages need to know of a game beyond its rules. Each game has its own, in `webapp/GAME/screen.py`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from games.game import Mode
from games.reading import Json
from games.registry import module_for


@dataclass(frozen=True)
class Switch:
    """The words for something that a host can choose."""

    label: str
    help: str


@dataclass(frozen=True)
class Screen:
    folder: str
    """In `templates/` it has `table.html`, the rules in brief. In `templates/static/` it has `screen.js` and
    `screen.css` for every screen, `tv.css` for the TV, and `phone.js` and `phone.css` for a phone."""
    blurb: str
    credit: str
    switches: Mapping[str, Switch]
    """Its options that are off unless asked for."""
    modes: Mapping[Mode, Switch]
    figures: Callable[[], Json]
    """The numbers that its rules in brief quote."""
    rulebook: str
    """The part of its kit that teaches it."""
    proof: str
    """The players' word for what its referee searches for."""
    art: Callable[[], Json]
    """What its script draws with, and which never changes during a game."""


def find_screen(game: str) -> Screen:
    screen: Screen = module_for(game, "webapp", "screen").SCREEN
    return screen
