"""Which games there are, and how each layer finds its own module for one."""

from importlib import import_module
from pathlib import Path
from types import ModuleType

from games.errors import OptionError
from games.game import Game

_PLANNED = {
    "rolling-seas": "RS",
    "the-king-is-dead": "KD",
    "king-idle-ii": "KI",
    "king-arthur": "KA",
    "king-of-home": "KH",
}
GAMES = {
    name: letters
    for name, letters in _PLANNED.items()
    if (Path(__file__).parent / name.replace("-", "_") / "game.py").is_file()
}
"""Each game's name, and the two letters that stand for it on paper."""


def module_for(game: str, layer: str, part: str = "") -> ModuleType:
    """A game's own module in a layer: `module_for("rolling-seas", "sheets", "kit")` is `sheets.rolling_seas.kit`."""
    if game not in GAMES:
        raise OptionError(f"There is no game called {game!r}. Choose from: {', '.join(GAMES)}.")
    return import_module(".".join(filter(None, (layer, game.replace("-", "_"), part))))


def find_game(name: str) -> Game:
    game: Game = module_for(name, "games", "game").GAME
    return game
