"""Rollwright's Python API. This package is the only public one; see docs/python-api.md."""

from games.errors import InputError, OptionError, RollwrightError
from rollwright.api import export_game, print_game, score, simulate
from rollwright.decks import calibration_page, export_deck, print_board, print_deck, read_deck
from rollwright.dice_command import read_dice

__all__ = [
    "InputError",
    "OptionError",
    "RollwrightError",
    "calibration_page",
    "export_deck",
    "export_game",
    "print_board",
    "print_deck",
    "print_game",
    "read_deck",
    "read_dice",
    "score",
    "simulate",
]
