"""Rollwright's Python API. This package is the only public one; see docs/python-api.md."""

from games.errors import InputError, OptionError, RollwrightError
from rollwright.api import print_game, score, simulate

__all__ = ["InputError", "OptionError", "RollwrightError", "print_game", "score", "simulate"]
