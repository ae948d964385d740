"""The map, the houses and the Agendas, as the scripts draw them. The map reaches 100 units from its middle."""

from dataclasses import asdict
from functools import cache

from games.king_of_home.edition import Edition
from games.king_of_home.grid import HEX_NAMES, SEA, Hex, grid
from games.king_of_home.houses import HOUSES, LETTERS, NAMES, hunters, prey, spelled
from games.king_of_home.wording import reward_words, target_words
from games.reading import Json
from sheets.king_of_home.heraldry import HOUSE_COLOURS, SHIELD
from sheets.king_of_home.island import coast, scenery_of, seat_of


@cache
def art(edition: Edition) -> Json:
    return {
        "corners": [_point(corner) for corner in grid().corners],
        "coast": [_point(point) for point in coast()],
        "hexes": [_hex(edition, cell) for cell in range(SEA)],
        "shield": SHIELD,
        "houses": {LETTERS[house]: _house(edition, house) for house in HOUSES},
        "agendas": [{"title": each.title, "rewards": reward_words(edition, each)} for each in edition.agendas],
    }


def _hex(edition: Edition, cell: Hex) -> Json:
    power, is_home = edition.powers.get(cell), bool(edition.all_homes >> cell & 1)
    return {
        "name": HEX_NAMES[cell],
        "at": _point(grid().centre(cell)),
        "rim": grid().rims[cell],
        "power": power and asdict(power),
        "home": is_home,
        "seat": any(cell == seat_of(edition, house) for house in HOUSES),
        "scenery": None if power else scenery_of(cell, is_home).shape,
    }


def _house(edition: Edition, house: int) -> Json:
    return {
        "name": NAMES[house],
        "colour": f"#{HOUSE_COLOURS[house].rgb:06x}",
        "leader": edition.leaders[house],
        "beats": spelled(prey(house)),
        "beaten_by": spelled(hunters(house)),
        "agendas": [[each.text_for(house), target_words(each, house)] for each in edition.agendas],
    }


def _point(place: complex) -> list[float]:
    return [round(place.real * 100, 1), round(place.imag * 100, 1)]
