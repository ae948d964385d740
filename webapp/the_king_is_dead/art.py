"""The printed kit's map, pieces and cards, as the scripts draw them."""

from collections.abc import Iterable
from functools import cache

from games.reading import Json
from games.the_king_is_dead.britain import HOMES, Region
from games.the_king_is_dead.cards import REACHES, WORDING, Card, reach_in_words
from games.the_king_is_dead.reckoning import TEAMS
from sheets.geometry import Box, Point
from sheets.palette import Colour
from sheets.the_king_is_dead.geography import britain, crossing
from sheets.the_king_is_dead.heraldry import ARMS, CHARGE_SHARE, LANDS, SALTIRE, Arms
from sheets.the_king_is_dead.map_art import ARROW
from sheets.the_king_is_dead.scenes import SCENES

SHOWN = Box(26, 12, 400, 490)
"""A screen is small, so it leaves out the open sea."""
ARROW_SCALE = 1.5
SEAWARD = {
    Region.MORAY: (0, -8),
    Region.STRATHCLYDE: (-16, 0),
    Region.LANCASTER: (-22, 24),
    Region.NORTHUMBRIA: (20, -8),
    Region.GWYNEDD: (-26, 6),
    Region.WARWICK: (0, 2),
    Region.ESSEX: (12, 4),
    Region.DEVON: (-10, 12),
}
"""How far a region's plaque lies from its heart, so as to hide no border."""


@cache
def art() -> Json:
    return {
        "map": _map(),
        "homes": dict(HOMES.items()),
        "arms": {disc: _arms(arms) for disc, arms in ARMS.items()},
        "saltire": SALTIRE,
        "charge_share": CHARGE_SHARE,
        "cards": {card: _card(card) for card in Card},
        "teams": TEAMS,
    }


def _map() -> Json:
    land = britain()
    regions = {
        region: {
            "outline": "".join(f"{_path(part)}Z" for part in (outline, *(o for r, o in land.islands if r is region))),
            "colour": _hex(LANDS[region]),
            "plaque": [round(at + by) for at, by in zip(land.hearts[region], SEAWARD.get(region, (0, 0)), strict=True)],
        }
        for region, outline in land.regions.items()
    }
    crossings = map(crossing, land.borders.values())
    return {
        "shown": list(SHOWN),
        "regions": regions,
        "france": f"{_path(land.france)}Z",
        "borders": "".join(map(_path, land.borders.values())),
        "arrow": f"{_path(ARROW)}Z",
        "crossings": [
            f"translate({x:.1f} {y:.1f}) rotate({turn:.0f}) scale({ARROW_SCALE})" for (x, y), turn in crossings
        ],
    }


def _arms(arms: Arms) -> Json:
    colours = {"colour": _hex(arms.colour), "dark": _hex(arms.dark), "metal": _hex(arms.metal)}
    return colours | {"charge": arms.charge, "shape": arms.shape}


def _card(card: Card) -> Json:
    effect, small_print = WORDING[card]
    return {
        "label": card.label,
        "effect": effect,
        "small_print": f"{reach_in_words(REACHES[card])} {small_print}" if card in REACHES else small_print,
        "icon": SCENES[card].emblem,
        "colour": _hex(SCENES[card].colour),
    }


def _path(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _hex(colour: Colour) -> str:
    return f"#{colour.rgb:06x}"
