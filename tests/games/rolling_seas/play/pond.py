"""Small seas drawn as text, in an edition whose numbers stay put when the house edition is tuned.

. sea   # land   P port   M monolith   X pirates   S the ship
o monster   * peril   ^ rocks   1 2 3 a current   A ambush   , its dots
"""

from contextlib import contextmanager
from dataclasses import replace

import pytest

from games.errors import IllegalActionError
from games.grid import Direction, Square
from games.rolling_seas import actions as do
from games.rolling_seas.chart import Chart
from games.rolling_seas.dice import Dice
from games.rolling_seas.edition import (
    Adventure,
    Cannon,
    Good,
    Kind,
    Reward,
    Ship,
    Side,
    SmoothSailing,
    Strength,
    Track,
    current_edition,
)
from games.rolling_seas.position import Position, Stage, Turn
from games.rolling_seas.seascape import Seascape
from games.rolling_seas.shipboard import Goods, Shipboard
from games.rolling_seas.voyage import Voyage
from games.rolling_seas.waters import waters_of

EDITION = replace(
    current_edition(),
    start=Reward(provisions=3, gold=2),
    ships=(Ship("First", 0, 3, 5), Ship("Second", 4, 4, 7, Reward(renown=3)), Ship("Third", 6, 5, 9, Reward(renown=8))),
    cannons=(Cannon(2), Cannon(2, Reward(story=1)), Cannon(2), Cannon(3), Cannon(3), Cannon(3, Reward(renown=10))),
    exploration=(
        Reward(provisions=2),
        Reward(gold=1, provisions=1),
        Reward(provisions=3),
        Reward(gold=2),
        Reward(gold=1, story=1, wind=1),
        Reward(gold=3, story=1),
    ),
    monsters=Strength(1, 6),
    pirates=Strength(2, 6),
    monoliths=(Reward(story=1), Reward(story=2, gold=1)),
    monolith_ranks=(Reward(5, 0, 3, 0, 20), Reward(3, 0, 2, 0, 10), Reward(2, 0, 1, 0, 5)),
    tracks={good: Track(40) for good in Good},
)
CALM = SmoothSailing("Calm", 25)
AMBUSH = Adventure("Ambush", Kind.AMBUSH, ("#",), passes=Side.LEFT)
SIGNS = {"o": Kind.MONSTER, "*": Kind.PERIL, "^": Kind.ROCKS, "123": Kind.CURRENT, "A": Kind.AMBUSH}
at = Square.parse


def squares(names):
    return tuple(map(at, names.split()))


def seascape(picture):
    lines = picture.split()

    def find(signs):
        return tuple(Square(x, y) for s in signs for y, line in enumerate(lines) for x, c in enumerate(line) if c == s)

    sea = Seascape(waters_of(Chart(1, len(lines[0]), len(lines), frozenset(find("#PM")), *map(find, "PMX"))))
    for signs, kind in SIGNS.items():
        if find(signs):
            sea = sea.with_adventure(Adventure(kind, kind, ("#",), passes=Side.LEFT), find(signs))
    for square in find(","):
        sea = sea.with_shot(square)
    for ship in find("S"):
        home = next(iter(find("P")), None)
        sea = sea._replace(home=home, start=ship, ship=ship, visited=sea.waters.bit[ship])
    return sea


def dice(winds, die=1):
    return Dice(tuple(Direction[wind] for wind in winds.split()), die)


def pond(picture, winds="E W N", die=1, *, edition=EDITION, players=2, round=1, **holdings):
    """A voyage whose dice have just been rolled. `holdings` are goods, or other fields of the ship board."""
    goods = Goods(**{good: holdings.pop(good, 0) for good in Goods._fields})
    sea, turn = seascape(picture), Turn(Stage.ACTION, dice=dice(winds, die))
    board = Shipboard(edition, goods, **holdings)
    return Voyage(Position(board, sea, turn, players, 25, round, ambush_cards=len(sea.ambushes)))


def facing(picture, card, **options):
    """A voyage that has just been shown this card."""
    return after(pond(picture, **options), do.Anchor(), do.EndRound(), do.Reveal(card))


def after(voyage, *actions):
    for action in actions:
        voyage = voyage.apply(action)
    return voyage


def sail(voyage, wind, ways):
    return after(voyage, do.SetSail(Direction[wind]), *(do.Step(Direction[way]) for way in ways.split()))


def gust(voyage, ways):
    return after(voyage, *(do.Gust(Direction[way]) for way in ways.split()))


def ended(voyage):
    return after(voyage, do.Anchor(), do.EndRound())


def next_round(voyage, winds="E W N", die=1):
    return after(ended(voyage), do.Reveal(CALM), do.Roll(dice(winds, die)))


def held(voyage):
    board = voyage.now.board
    return {good.value: getattr(board, good) for good in Good if getattr(board, good)}


def ship(voyage):
    return str(voyage.now.sea.ship)


@contextmanager
def breaks(rule):
    with pytest.raises(IllegalActionError) as caught:
        yield
    assert caught.value.rule == rule
    assert caught.value.message.endswith(".")
