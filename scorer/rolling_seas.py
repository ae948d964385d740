"""What the reader must know of Rolling Seas beyond its layout."""

from itertools import product

from games.grid import DIRECTIONS, Square
from games.reading import Value
from games.rolling_seas.symbols import Symbol
from scorer.doubts import Offer, Offers

WITNESSES = ("told.", "sum.")
"""The ticks and the player's own sum, on which neither the total nor the verdict depends."""
START_BY_AN_AMBUSH = 0.2
"""Of two dots, the one that no ambush explains is the start."""
START_BY_HOME = 30
"""And so is the one beside the home port."""
TICKED_BUT_MISREAD = 0.002
"""The least chance that a clear tale is really a ticked number: enough to be asked about, too little to be chosen."""
TICKED_AND_UNCLEAR = 0.1
"""The same, for a tale that the model can make nothing of."""


def weigh(offers: Offers) -> None:
    """Mends the offers in place."""
    _part_the_dots(offers)
    _offer_the_ticks(offers)


def _part_the_dots(offers: Offers) -> None:
    """A dot is either the ship's start or an ambush's shot."""
    start = offers["start"]
    dotted = [name for name in start if f"symbol.{name}" in offers]
    by_ambush = {name: _chance_of_ambush_around(Square.parse(str(name)), offers) for name in dotted}
    weights = {name: start[name] * (1 - (1 - START_BY_AN_AMBUSH) * near) for name, near in by_ambush.items()}
    if home := _likeliest(offers["home"]):
        for name in dotted:
            weights[name] *= START_BY_HOME if Square.parse(str(name)).is_beside(Square.parse(str(home))) else 1
    scale = sum(start[name] for name in dotted) / max(sum(weights.values()), 1e-300)
    for name, near in by_ambush.items():
        start[name] = weights[name] * scale
        symbol = offers[f"symbol.{name}"]
        no_shot = symbol[Symbol.SHOT] * (1 - near * (1 - start[name]))
        symbol[Symbol.SHOT] -= no_shot
        symbol[None] += no_shot


def _chance_of_ambush_around(square: Square, offers: Offers) -> float:
    around = (square.step(direction) for direction in DIRECTIONS)
    return max(offers.get(f"symbol.{near}", {}).get(Symbol.AMBUSH, 0.0) for near in around if min(near) >= 0)


def _offer_the_ticks(offers: Offers) -> None:
    """A tale that disagrees with its tick is asked about, however clear it looks."""
    tales = [offer for name, offer in offers.items() if name.startswith("tale.")]
    ticks = {int(name[5:]) for name, offer in offers.items() if name.startswith("told.") and _likeliest(offer)}
    unexplained = sorted(ticks.difference(map(_likeliest, tales)))
    unticked = [tale for tale in tales if _likeliest(tale) not in ticks]
    written = [tale for tale in unticked if _likeliest(tale)]
    in_order = len(written) == len(unexplained)
    for tale, tick in zip(written, unexplained, strict=True) if in_order else product(unticked, unexplained):
        best = max(tale.values())
        tale[tick] = max(tale.get(tick, 0), TICKED_BUT_MISREAD * best + TICKED_AND_UNCLEAR * (1 - best) ** 2)


def _likeliest(offer: Offer) -> Value | None:
    return max(offer, key=offer.__getitem__)
