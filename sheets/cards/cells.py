"""A spreadsheet's cells, before anything is made of them."""

from typing import NamedTuple, TypeAlias

MOST_ROWS = 10_000


class Unusable(NamedTuple):
    """A cell that is an error only if its column is used."""

    reason: str


Grid: TypeAlias = list[list[str | Unusable]]


def column_letters(index: int) -> str:
    """A for 0, and AA for 26."""
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
