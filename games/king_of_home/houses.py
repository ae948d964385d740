"""The five houses, their orders of play, and which beats which on the Star. A house is a number from 0 to 4."""

from collections.abc import Sequence
from typing import TypeAlias

House: TypeAlias = int

LETTERS = "STUVW"
NAMES = ("Shrieve", "Tukwon", "Ulster", "Viewed", "Westerwake")
HOUSES = range(len(LETTERS))
BY_LETTER = {letter: house for house, letter in enumerate(LETTERS)}


def _orders(text: str) -> tuple[tuple[House, ...], ...]:
    return tuple(tuple(BY_LETTER[letter] for letter in order) for order in text.split())


YEAR_ORDERS = _orders("STUVW TSWVU UVWST VUTSW WSTUV STUVW")
LAST_YEAR = len(YEAR_ORDERS) - 1
FRAMERS = dict(enumerate(_orders("STUVW TSWVU UVWST VUTSW WSTUV"), 1))
ADJUDICATORS = dict(enumerate(_orders("WSTUV WVUST UVWST SWVUT STUVW"), 1))
"""Both by Winter, and then by scene."""


def prey(house: House) -> tuple[House, House]:
    """The two Sides that this one beats."""
    return (house + 1) % 5, (house + 2) % 5


def hunters(house: House) -> tuple[House, House]:
    """The two that beat it."""
    return (house + 3) % 5, (house + 4) % 5


def decider(attacker: House, defender: House) -> House:
    """Whoever sits opposite two neighbours, or between two who are not."""
    return 3 * (attacker + defender) % 5


def strongest(tied: Sequence[House]) -> list[House]:
    """Those with most wins among themselves, again and again. A ring of Sides stays as it is."""
    wins = {house: sum(other in tied for other in prey(house)) for house in tied}
    kept = [house for house in tied if wins[house] == max(wins.values())]
    return kept if len(kept) == len(tied) else strongest(kept)


def spelled(houses: Sequence[House]) -> str:
    return "".join(LETTERS[house] for house in houses)
