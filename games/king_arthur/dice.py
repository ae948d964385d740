"""How many dice a knight throws, what they count, and how likely a target is."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import cache

from games.king_arthur.edition import Dice
from games.king_arthur.pieces import LANCE_FACE, Item


def dice_for(rules: Dice, strength: int) -> int:
    return rules.fewest + strength // rules.strength_each


def counted(rules: Dice, faces: Iterable[int], has_lance: bool) -> list[int]:
    return [rules.lance if has_lance and face == LANCE_FACE else rules.faces[face - 1] for face in faces]


def odds(rules: Dice, dice: int, target: int, items: Collection[str] = ()) -> float:
    """Of reaching the target, with the second throw that armour gives."""
    once = _once(rules, dice, target, Item.LANCE in items)
    return 1 - (1 - once) ** 2 if Item.ARMOUR in items else once


@cache
def _once(rules: Dice, dice: int, target: int, has_lance: bool) -> float:
    values = counted(rules, range(1, len(rules.faces) + 1), has_lance)
    ways = Counter({0: 1})
    for _ in range(dice):
        ways = sum((Counter({total + value: n for total, n in ways.items()}) for value in values), Counter())
    return sum(n for total, n in ways.items() if total >= target) / ways.total()
