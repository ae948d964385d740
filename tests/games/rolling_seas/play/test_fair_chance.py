"""100,000 seeded rounds, as 4,000 tables would be dealt them, against the odds that follow from the rules."""

from collections import Counter
from functools import cache
from itertools import pairwise, product
from math import comb

import pytest

from games.chance import Chance
from games.rolling_seas.battle import Result, battle_result, roll_battle
from games.rolling_seas.dealer import open_table
from games.rolling_seas.deck import deal
from games.rolling_seas.dice import roll
from games.rolling_seas.edition import Adventure, Kind, current_edition

EDITION = current_edition()
ROUNDS = range(1, 26)
SEEDS = [f"{number:032x}" for number in range(100_000 // len(ROUNDS))]
"""As alike as seeds can be, which is the hard case."""
PIPS = dict.fromkeys(range(1, 7), 1 / 6)
WINDS = dict.fromkeys(["N", "E", "S", "W"], 2 / 12) | dict.fromkeys(["NE", "SE", "SW", "NW"], 1 / 12)
THROWS = {
    (a, b, c): WINDS[a] * WINDS[b] * WINDS[c] * 48 / 47 for a, b, c in product(WINDS, repeat=3) if not a == b == c
}
"""One throw in 48 is of three equal winds, and is thrown again."""


@cache
def dice_of(seed):
    rolls = (roll(Chance(seed, "dice", number)) for number in ROUNDS)
    return [(tuple(wind.name for wind in dice.winds), dice.exploration) for dice in rolls]


@cache
def deal_of(seed, ambush=False):
    return deal(EDITION, ambush, Chance(seed, "deck", 0))


def every_roll():
    return (dice for seed in SEEDS for dice in dice_of(seed))


def is_fair(outcomes, chances):
    """Pearson's test, which a fair source fails about once in 30,000 times (four sigma, by Wilson and Hilferty)."""
    counts, freedom = Counter(outcomes), len(chances) - 1
    assert sum(chances.values()) == pytest.approx(1) and set(counts) <= set(chances)
    expected = {outcome: counts.total() * chance for outcome, chance in chances.items()}
    misfit = sum((counts[outcome] - count) ** 2 / count for outcome, count in expected.items())
    return misfit < freedom * (1 - 2 / (9 * freedom) + 4 * (2 / (9 * freedom)) ** 0.5) ** 3


def together(one, other):
    return {(a, b): one[a] * other[b] for a in one for b in other}


def test_these_are_the_draws_that_a_table_shows():
    for seed in SEEDS[:3]:
        table = open_table(EDITION.id, 2, {}, seed)
        while not table.is_over:
            table = table.apply(table.with_chance({"type": "next"}, seed))
        shown, (setup, deck) = table.draws()["rounds"], deal_of(seed)
        assert [(tuple(turn["winds"]), turn["exploration"]) for turn in shown] == dice_of(seed)
        assert [turn["card"] for turn in shown] == [card.name for card in deck]
        assert table.shown.setup == setup


def test_the_test_would_catch_a_die_that_is_one_percent_loaded():
    assert not is_fair((6 if n % 100 == 0 else pips for n, (_, pips) in enumerate(every_roll())), PIPS)


def test_every_throw_of_the_three_winds_has_its_share():
    assert is_fair((winds for winds, _ in every_roll()), THROWS)


def test_three_winds_differ_30_times_in_47():
    assert is_fair((len(set(winds)) for winds, _ in every_roll()), {3: 30 / 47, 2: 17 / 47})


def test_the_exploration_die_is_fair_and_owes_nothing_to_the_winds():
    assert is_fair((pips for _, pips in every_roll()), PIPS)
    kinds = ((len(set(winds)), pips) for winds, pips in every_roll())
    assert is_fair(kinds, together({3: 30 / 47, 2: 17 / 47}, PIPS))


def test_a_roll_says_nothing_of_the_next_round_or_the_next_table():
    games = [[pips for _, pips in dice_of(seed)] for seed in SEEDS]
    in_turn = (pair for game in games for pair in list(pairwise(game))[::2])
    side_by_side = (pair for two in zip(games[::2], games[1::2], strict=True) for pair in zip(*two, strict=True))
    assert is_fair(in_turn, together(PIPS, PIPS)) and is_fair(side_by_side, together(PIPS, PIPS))


@pytest.mark.parametrize("ambush", [False, True])
def test_a_deck_of_25_has_10_to_15_adventures(ambush):
    chances = {count: comb(15, count) * comb(15, 25 - count) / comb(30, 25) for count in range(10, 16)}
    assert [round(100 * chance, 2) for chance in chances.values()] == [2.11, 14.37, 33.52, 33.52, 14.37, 2.11]
    decks = [deal_of(seed, ambush)[1] for seed in SEEDS]
    assert {len(deck) for deck in decks} == {25}
    assert is_fair((sum(isinstance(card, Adventure) for card in deck) for deck in decks), chances)


def test_no_card_favours_a_round_or_the_set_up():
    shapes = [card.name for card in EDITION.adventures if card.kind is not Kind.AMBUSH]
    calm = sum(card.count for card in EDITION.smooth_sailing)
    cards = dict.fromkeys(shapes, 0.5 / len(shapes)) | {c.name: 0.5 * c.count / calm for c in EDITION.smooth_sailing}
    dealt = (pair for seed in SEEDS for pair in enumerate((card.name for card in deal_of(seed, False)[1]), 1))
    assert is_fair(dealt, together(dict.fromkeys(ROUNDS, 1 / 25), cards))
    assert is_fair(
        (card.name for seed in SEEDS for card in deal_of(seed, False)[0]), dict.fromkeys(shapes, 1 / len(shapes))
    )


def test_every_order_of_a_shuffle_is_as_likely():
    orders = Counter(tuple(Chance(seed, "deck", n).shuffled("abcd")) for seed in SEEDS for n in range(6))
    assert is_fair(orders, dict.fromkeys(orders, 1 / 24))


@pytest.mark.parametrize(
    ("lead", "in_36"), [(0, (16, 4, 16)), (1, (20, 3, 13)), (2, (23, 2, 11)), (3, (25, 1, 10)), (4, (26, 0, 10))]
)
def test_battles_go_by_the_lead_in_cannons(lead, in_36):
    rolls = (roll_battle(Chance(seed, "battle", number, 1, 2, lead)) for seed in SEEDS for number in range(1, 4))
    chances = {result: ways / 36 for result, ways in zip(Result, in_36, strict=True) if ways}
    assert is_fair((battle_result((lead, 0), each) for each in rolls), chances)
