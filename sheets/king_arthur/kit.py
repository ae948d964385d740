"""King Arthur's print kit. Its art is loaded only when something is printed."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from sheets.king_arthur.camera_scene import table_scene
from sheets.kit import Kit, Part, PrintOptions


def _later(module: str, name: str) -> Callable[[PrintOptions], Any]:
    return lambda options: getattr(import_module(f"sheets.king_arthur.{module}"), name)(options)


KIT = Kit(
    parts={
        "rules": Part("Rulebook", _later("rulebook", "rulebook_pdf"), two_sided=True),
        "board": Part("Board", board=_later("parts", "board"), note="The 20 places and their paths"),
        "knights": Part("Knights", decks=_later("parts", "knights"), note="To fold into pillars"),
        "crests": Part("Crests", decks=_later("parts", "crests"), note="They hold strength markers"),
        "actions": Part("Action boards", decks=_later("parts", "action_boards"), note="For play with a camera"),
        "cards": Part("Cards", decks=_later("parts", "cards"), note="Provisions, Swords and Shields"),
        "equipment": Part("Equipment tiles", decks=_later("parts", "equipment"), note="Horses, armour and lances"),
        "markers": Part("Strength markers", decks=_later("parts", "markers")),
        "tray": Part("Dice tray", decks=_later("parts", "dice_tray"), note="Add six ordinary dice"),
    },
    scene=table_scene,
)
