"""What the search says of a small sheet with one slip, and that the sheet is proven once the slip is put right."""

from dataclasses import replace
from itertools import pairwise

import pytest

from games.grid import Leg
from games.rolling_seas.battle import Battle
from games.rolling_seas.draws import Draws, Round
from games.rolling_seas.edition import Adventure, Kind, Side
from tests.games.rolling_seas.play.pond import AMBUSH, CALM, EDITION, dice, seascape, squares
from tests.games.rolling_seas.referee.comparison import searched
from tests.games.rolling_seas.referee.oracle import SmallGame

SQUALL = Adventure("Squall", Kind.PERIL, ("#",), "A1")
REEF = Adventure("Reef", Kind.ROCKS, ("#",), "A1", Side.LEFT)
BEHIND_AN_ISLAND = "P... .##. ...."


def game(picture, *cards, die=1, players=2, battles=()):
    """The wind is always fair for sailing east."""
    chart = seascape(picture).waters.chart
    adventures = tuple(card for card in cards if card is not CALM)
    edition = replace(EDITION, columns=chart.columns, rows=chart.rows, adventures=adventures, smooth_sailing=(CALM,))
    rounds = tuple(Round(card, dice("E W N", die)) for card in cards)
    return SmallGame(chart, Draws(edition, 1, players, AMBUSH in cards, (), rounds, battles))


def sheet(route, marks=None, home="A1"):
    way = squares(route)
    legs = {f"leg.{Leg.between(one, other)}": True for one, other in pairwise(way)}
    return {"home": home, "start": str(way[0]), "end": str(way[-1]), **legs, **(marks or {})}


def slip(table, played, wrong, right, said):
    return pytest.param(table, played | wrong, played | right, said, id=said[:40])


TOLD = {"crossed.A1": True, "tale.1": 0, "story": 1}
THREE_MONOLITHS = {f"crossed.{square}": True for square in ("B1", "A2", "C2")} | {"monolith.marks": 2}
SLIPS = [
    slip(
        game("P......", CALM),
        sheet("B1 C1 D1 E1 F1 G1"),
        {"provisions.spent": 1},
        {"provisions.spent": 2},
        "too-far: By round 1 the winds could not have carried you past F1, with no rounds ashore on the way and "
        "1 provision and no wind to help. That leaves 1 step.",
    ),
    slip(
        game("P.X", CALM),
        sheet("B1 C1", {"story": 2, "gold.gained": 5}),
        {"provisions.spent": 1},
        {"provisions.spent": 3},
        "fight-unpaid: With no cannons, the fights on your route cost at least 3 provisions, but you crossed off 1.",
    ),
    slip(
        game("P.#", CALM, die=4),
        sheet("B1", {"crossed.C1": True}),
        {"gold.gained": 5},
        {"gold.gained": 4},
        "dice-unexplained: With these dice, your route and 1 square explored do not come to 5 gold. "
        "The nearest that they can give has 4 gold.",
    ),
    slip(
        game("P.", CALM),
        sheet("B1", TOLD | {"provisions.gained": 5}),
        {},
        {"gold.spent": 1},
        "spending-unexplained: You crossed off no gold and circled 5 provisions. With no ship upgrades and no "
        "cannons, no number of refills fits both. Is each purchase both paid for and marked?",
    ),
    slip(
        game("P.", CALM),
        sheet("B1"),
        {"provisions.spent": 1},
        {},
        "spending-unexplained: You crossed off 1 provision, but no voyage along your route spends just that. "
        "One would with none.",
    ),
    slip(
        game("P.", CALM),
        sheet("B1", TOLD),
        {"tale.1": 1},
        {},
        "tale-wrong: Tale 1 is 1, but no voyage along your route reaches that port with just so many stories. "
        "One would with none.",
    ),
    slip(
        game("P.......", CALM, SQUALL),
        sheet("B1 C1 D1 E1 F1 G1 H1", {"story": 1}),
        {"symbol.D1": "peril"},
        {"symbol.F1": "peril"},
        "drawn-on-route: Squall came up in round 2, and to finish your route you had to pass D1 before that. "
        "A shape goes only on sea that you have not sailed.",
    ),
    slip(
        game("P..... #.....", CALM, SQUALL),
        sheet("B1 C1 D1 E1 F2", {"story": 1}),
        {"symbol.D1": "peril"},
        {"symbol.E1": "peril"},
        "drawn-on-route: A shape goes only on sea that you have not sailed, but to finish your route you had to pass "
        "one before its card came up. It may be Squall (round 2), at D1.",
    ),
    slip(
        game(".M. M.M .P.", CALM, CALM, CALM, players=1),
        sheet("B2", THREE_MONOLITHS | {"provisions.gained": 9, "provisions.spent": 4}, home="B3"),
        {"monolith.rank": 2, "story": 6, "gold.gained": 5},
        {"monolith.rank": 1, "story": 8, "gold.gained": 6},
        "monolith-rank: Playing solo, the reward that you marked is for a third monolith found in rounds 16 to 20. "
        "No voyage along your route finds it then, though one finds it in round 3.",
    ),
    slip(
        game("P..... #.....", REEF, players=1),
        sheet("B1"),
        {"symbol.F1": "rocks"},
        {"symbol.C1": "rocks"},
        "rocks-not-nearest: Reef (round 1) cannot have been drawn at F1. "
        "Playing solo, draw Reef as near your ship as you can.",
    ),
    slip(
        game(BEHIND_AN_ISLAND, AMBUSH),
        sheet("B1"),
        {"symbol.C1": "ambush"},
        {"symbol.B3": "ambush"},
        "ambush-in-sight: No voyage along your route lets every shape be where it is. The slip may be "
        "Ambush (round 1), at C1. The ship at B1 can see C1. Hide behind land.",
    ),
    slip(
        game(BEHIND_AN_ISLAND, AMBUSH, battles=(Battle(1, 1, 2, (0, 0), (1,)),)),
        sheet("B1", {"symbol.B3": "ambush"}),
        {},
        {"ambush.laid.1": "lost", "story": 1, "gold.spent": 1},
        "battle-unfought: Your sheet fits no seat's part in the ambush battles that the table rolled, in round 1. "
        "Check its ambush boxes, the cannons that were entered for each battle, and whose sheet it is.",
    ),
    slip(
        game("P..", CALM, CALM),
        sheet("B1"),
        {"provisions.spent": 3},
        {},
        "no-voyage: No voyage under these cards and dice leaves just this sheet. The best try gets as far as B1 by "
        "round 2, though the slip may be elsewhere.",
    ),
]


@pytest.mark.parametrize(("table", "wrong", "right", "said"), SLIPS)
def test_a_slip_is_named_and_the_sheet_without_it_is_proven(table, wrong, right, said):
    assert (searched(table, wrong), searched(table, right)) == (said, "found")
