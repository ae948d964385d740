"""What the reader must know of Rolling Seas beyond its layout: a dot is either the ship's start or an ambush's shot."""

from games.grid import DIRECTIONS, Square
from games.rolling_seas.symbols import Symbol
from scorer.candidates import Offers

START_BY_AN_AMBUSH = 0.2
"""Of two dots, the one that no ambush explains is the start."""


def weigh(offers: Offers) -> None:
    """Mends the offers in place."""
    start = offers["start"]
    by_ambush = {name: _chance_of_ambush_around(Square.parse(str(name)), offers) for name in start if name}
    weights = {name: start[name] * (1 - (1 - START_BY_AN_AMBUSH) * near) for name, near in by_ambush.items()}
    scale = (1 - start[None]) / max(sum(weights.values()), 1e-300)
    for name, near in by_ambush.items():
        start[name] = weights[name] * scale
        symbol = offers[f"symbol.{name}"]
        no_shot = symbol[Symbol.SHOT] * (1 - near * (1 - start[name]))
        symbol[Symbol.SHOT] -= no_shot
        symbol[None] += no_shot


def _chance_of_ambush_around(square: Square, offers: Offers) -> float:
    around = (square.step(direction) for direction in DIRECTIONS)
    return max(offers.get(f"symbol.{near}", {}).get(Symbol.AMBUSH, 0.0) for near in around if min(near) >= 0)
