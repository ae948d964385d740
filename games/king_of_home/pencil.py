"""What is written on a Year sheet, and its names in a reading."""

from functools import cache
from typing import NamedTuple

from games.errors import InputError
from games.king_of_home.borders import edges_of
from games.king_of_home.campaign import Campaign
from games.king_of_home.grid import HEX_NAMES, Edge, Hex, grid
from games.king_of_home.houses import LETTERS, House
from games.reading import Reading, Value

FORCES_FIELDS = tuple(f"forces.{name}" for name in HEX_NAMES)
SPENT_FIELDS = tuple(f"spent.{letter}" for letter in LETTERS)
MOST_WRITTEN = 99


def line_field(edge: Edge) -> str:
    return f"line.{edge[0]}-{edge[1]}"


@cache
def _edges() -> dict[str, Edge]:
    return {line_field(edge): edge for edge in grid().sides}


class Pencil(NamedTuple):
    lines: frozenset[Edge]
    forces: tuple[tuple[Hex, int], ...]
    spent: tuple[int | None, ...]
    """The Presence that each house says it has spent."""

    @classmethod
    def of(cls, reading: Reading) -> "Pencil":
        def number(name: str) -> int | None:
            if (value := reading.get(name)) is None or (type(value) is int and 0 <= value <= MOST_WRITTEN):
                return value
            raise InputError(f"{name} must be a whole number from 0 to {MOST_WRITTEN}.")

        edges = _edges()
        return cls(
            frozenset(edges[name] for name, value in reading.items() if name in edges and value is True),
            tuple((cell, count) for cell, name in enumerate(FORCES_FIELDS) if (count := number(name))),
            tuple(map(number, SPENT_FIELDS)),
        )


def written(campaign: Campaign, houses: tuple[House, ...]) -> dict[str, Value]:
    """What those houses have put on the sheet, in the order that they did. One that spent nothing writes nothing."""
    reading: dict[str, Value] = {}
    for house in houses:
        borders = [advance.border for advance in campaign.advances if advance.house == house]
        reading |= {line_field(edge): True for border in borders for edge in edges_of(border)}
        reading |= {SPENT_FIELDS[house]: min(campaign.spent(house), MOST_WRITTEN)} if borders else {}
        reading |= {FORCES_FIELDS[army.hex]: army.size for army in campaign.armies if army.house == house}
    return reading
