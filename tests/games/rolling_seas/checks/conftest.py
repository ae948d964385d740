"""A small chart and fixed numbers, so that these tests do not depend on any map or on how an edition is tuned."""

from dataclasses import replace
from itertools import pairwise

import pytest

from games.grid import Direction, Leg, Square
from games.rolling_seas.chart import Chart
from games.rolling_seas.checks import findings_in, notes_on
from games.rolling_seas.dice import Dice
from games.rolling_seas.draws import Draws, Round
from games.rolling_seas.edition import Cannon, Good, Reward, Ship, SmoothSailing, Strength, Track, current_edition
from games.rolling_seas.logbook import logbook_on
from games.rolling_seas.scoring import score_of
from games.rolling_seas.tally import Tally

# Land is #, a port P, a monolith M and pirates x.
PICTURE = (
    # BCDEFGHIJKLMNO
    "#.............#",  # 1
    "P.............P",  # 2
    "#...x.........#",  # 3
    "M......P#.....#",  # 4
    "P......##.....P",  # 5
    "#.............#",  # 6
    "M...x.........#",  # 7
    "P.............P",  # 8
    "#.............#",  # 9
    "M...x.........#",  # 10
    "P.............#",  # 11
    "#.............#",  # 12
    "#.............#",  # 13
)


def squares_marked(signs):
    return tuple(sorted(Square(x, y) for y, row in enumerate(PICTURE) for x, sign in enumerate(row) if sign in signs))


CHART = Chart(1, 15, 13, frozenset(squares_marked("#PM")), *map(squares_marked, "PMx"))
EDITION = replace(
    current_edition(),
    start=Reward(provisions=3, gold=2),
    ships=(
        Ship("Sloop", 0, 3, 5),
        Ship("Ketch", 4, 4, 7, Reward(renown=3)),
        Ship("Brig", 6, 5, 9, Reward(renown=8)),
    ),
    cannons=(Cannon(2), Cannon(2, Reward(story=1)), Cannon(3, Reward(renown=10))),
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
    monolith_ranks=(Reward(5, gold=3, renown=20), Reward(3, gold=2, renown=10), Reward(2, gold=1, renown=5)),
    tracks={
        Good.STORY: Track(20),
        Good.WIND: Track(16),
        Good.GOLD: Track(36, {5: Reward(wind=1), 20: Reward(renown=5)}),
        Good.PROVISIONS: Track(48, {8: Reward(wind=1), 30: Reward(renown=5)}),
    },
    smooth_sailing=(
        SmoothSailing("Gold", 3, Reward(gold=1)),
        SmoothSailing("Provisions", 3, Reward(provisions=2)),
        SmoothSailing("Wind", 3, Reward(wind=1)),
    ),
)


class Sheet:
    """A voyage from the port at A2, along routes such as "B2 C2 D3". It ends where the last of them does."""

    def __init__(self, *routes, crossed="", symbols=None, tales=(), fields=None, draws=None):
        lines = [[Square.parse(name) for name in route.split()] for route in routes]
        reading = {"home": "A2", "start": "B2", "end": str(lines[-1][-1]) if lines else "B2"}
        reading |= {f"leg.{Leg.between(*step)}": True for line in lines for step in pairwise(line)}
        reading |= {f"crossed.{name}": True for name in crossed.split()}
        reading |= {f"symbol.{name}": sign for name, sign in (symbols or {}).items()}
        reading |= {f"tale.{number}": points for number, points in enumerate(tales, 1)} | (fields or {})
        marked = {name: value for name, value in reading.items() if value is not None}
        log = logbook_on(marked, EDITION, CHART, draws and Tally(draws))
        self.score, self.findings, self.notes = score_of(log), findings_in(log), notes_on(log)
        self.broken = [finding.rule for finding in self.findings]
        self.noted = [note.rule for note in self.notes]

    def finding(self, rule):
        (finding,) = (finding for finding in self.findings + self.notes if finding.rule == rule)
        return finding


@pytest.fixture
def sheet():
    return Sheet


@pytest.fixture
def drawn():
    """Draws that open with these cards and exploration dice. After them come cards that do nothing, and 1s."""

    def drawn(*cards, setup=(), dice=(), rounds=25, battles=(), players=2):
        cards = [*cards, *[SmoothSailing("Calm", 25)] * 25][:rounds]
        rolls = [Dice((Direction.N, Direction.E, Direction.S), pips) for pips in [*dice, *[1] * 25]]
        return Draws(EDITION, 1, players, True, setup, tuple(map(Round, cards, rolls)), battles)

    return drawn
