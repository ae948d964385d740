from fractions import Fraction
from itertools import product

import pytest

from games.errors import IllegalActionError
from games.rolling_seas import actions as do
from games.rolling_seas.edition import Adventure, Kind, current_edition
from games.rolling_seas.maps import chart_for
from games.rolling_seas.placement import check_placement, legal_placements, start_squares
from games.rolling_seas.position import Stage
from games.rolling_seas.shapes import rotations
from games.rolling_seas.voyage import Voyage
from games.rolling_seas.waters import waters_of
from tests.games.rolling_seas.play.pond import (
    AMBUSH,
    EDITION,
    after,
    at,
    breaks,
    facing,
    gust,
    held,
    pond,
    seascape,
    squares,
)


def card(kind, shape, line="A1"):
    return Adventure("The shape", Kind(kind), tuple(shape.split()), line)


def places(picture, adventure, solo=False):
    return {" ".join(map(str, placement)) for placement in legal_placements(seascape(picture), adventure, solo)}


def draw(picture, adventure, names, **options):
    return facing(picture, adventure, **options).apply(do.Draw(squares(names)))


def test_a_shape_needs_a_square_in_the_column_or_the_row():
    assert places("... ... ..S", card("monster", "#", "B1")) == {"A1", "B1", "C1", "B2", "B3"}
    with breaks("shape-off-line"):
        draw("... ... ..S", card("monster", "#", "B1"), "A2")


def test_a_shape_turns_but_is_never_mirrored_nor_off_the_map():
    zigzag = card("monster", ".## ##.")
    assert places("... ...", zigzag) == {"A2 B1 B2 C1"}
    assert places(".. .. ..", zigzag) == {"A1 A2 B2 B3"}
    for wrong in ("A1 B1 B2 C2", "C2 D1 D2 E1"):
        with breaks("shape-wrong"):
            draw("...S ....", zigzag, wrong)


@pytest.mark.parametrize(("shape", "count"), [("## ##", 1), ("###", 2), (".## ##.", 2), ("## #.", 4), ("##.#", 4)])
def test_only_rotations_that_differ_are_listed(shape, count):
    assert len(set(rotations(card("rocks", shape)))) == len(rotations(card("rocks", shape))) == count


def test_a_currents_arrows_turn_with_it():
    reading = draw("..S ...", card("current", "12 .3"), "B2 A2 A1").reading()
    assert [reading[f"symbol.{name}"] for name in ("B2", "A2", "A1")] == ["current-w", "current-n", "landing"]


def test_a_currents_landing_meets_the_line_and_needs_empty_sea():
    assert places("...", card("current", "123", "C9")) == {"A1 B1 C1", "C1 B1 A1"}
    with breaks("shape-not-on-empty-sea"):
        draw("..oS", card("current", "123"), "A1 B1 C1")


def test_a_gap_in_rocks_may_straddle_anything_but_does_not_meet_the_line():
    assert places(".o.", card("rocks", "#.#")) == {"A1 C1"}
    assert places("....", card("rocks", "#.#", "B9")) == {"B1 D1"}


def test_only_empty_sea_takes_a_shape():
    assert places("#MXo*^123A,S.", card("monster", "#")) == {"M1"}


def test_spent_adventures_and_the_route_are_not_empty_but_corners_that_it_passes_are():
    sea = gust(pond("S.. .oX", provisions=4, wind=2), "SE E").now.sea
    assert sea.waters.squares(sea.empty) == list(squares("A2 B1 C1"))


def test_with_no_room_on_the_line_the_shape_goes_anywhere():
    assert places("#S# #..", card("monster", "##")) == {"B2 C2"}
    assert draw("#S# #..", card("monster", "##"), "C2 B2").stage is Stage.DICE


def test_a_card_is_skipped_only_when_it_has_no_room_at_all():
    assert facing("S.#.", card("monster", "##")).legal_actions() == [do.Draw(())]
    assert draw("S.#.", card("monster", "##"), "").stage is Stage.DICE
    with breaks("shape-missing"):
        draw("S..", card("monster", "##"), "")


@pytest.mark.parametrize(("kind", "other"), list(product(("peril", "rocks"), "*^")))
def test_a_port_keeps_one_approach_free_of_both_rocks_and_perils(kind, other):
    with breaks("port-blocked"):
        draw(f"P{other}. ..S", card(kind, "#"), "A2")


@pytest.mark.parametrize(("kind", "shape", "names"), [("monster", "#", "A2"), ("current", "123", "A2 B2 C2")])
def test_monsters_and_currents_may_sit_on_the_last_approach(kind, shape, names):
    assert "symbol.A2" in draw("P#.. ...S", card(kind, shape), names).reading()


def test_rocks_may_not_wall_off_a_port_from_afar_but_perils_may():
    with breaks("port-blocked"):
        draw("P...S #....", card("rocks", "##"), "D1 D2")
    assert "D1 D2" in places("P...S #....", card("peril", "##"))


def test_rocks_with_a_diagonal_gap_wall_off_nothing():
    assert "C1 D2" in places("P...S #....", card("rocks", "#. .#"))


def test_at_set_up_rocks_may_not_divide_the_ports():
    assert places("P.....P", card("rocks", "#")) == set()
    assert places("P...P #...#", card("rocks", "#", "C9")) == {"C1", "C2"}


def test_solo_rocks_go_as_near_the_ship_as_they_can():
    assert places("...oS", card("rocks", "#"), solo=True) == {"C1"}
    with breaks("rocks-not-nearest"):
        draw("...oS", card("rocks", "#"), "B1", players=1)


def test_an_ambush_hides_behind_land_and_not_behind_rocks():
    assert places("..^S#..", AMBUSH) == {"F1", "G1"}
    with breaks("ambush-in-sight"):
        draw("..^S#..", AMBUSH, "A1")


def test_a_line_of_sight_may_touch_a_corner_of_land():
    assert places("S#. #.. ...", AMBUSH) == {"C1", "C2", "A3", "B3"}


def test_with_all_the_sea_in_sight_an_ambush_goes_farthest_from_the_ship():
    assert places("S...o", AMBUSH) == {"D1"}
    assert draw("S...o", AMBUSH, "D1").stage is Stage.DOTTING


def test_line_of_sight_agrees_with_walking_along_the_line():
    waters = waters_of(chart_for(1, current_edition().columns, current_edition().rows))
    sea = sorted(waters.chart.sea)
    for one, other in product(sea[::53], sea[::3]):
        # The line crosses edges at multiples of 1 / parts, so a point halfway between each two is in every square met.
        parts = 2 * max(1, abs(other.column - one.column)) * max(1, abs(other.row - one.row))
        shares = (Fraction(2 * n + 1, 2 * parts) for n in range(parts))
        met = {tuple(round(a + (b - a) * share) for a, b in zip(one, other, strict=True)) for share in shares}
        assert waters.in_sight(one, other) == met.isdisjoint(waters.chart.land)


def test_dots_go_on_empty_neighbours_even_in_sight():
    voyage = draw("S#.o ....", AMBUSH, "C1")
    assert voyage.legal_actions() == [*map(do.Dot, squares("B2 C2 D2")), do.HandBack()]
    reading = after(voyage, do.Dot(at("B2")), do.HandBack()).reading()
    assert (reading["symbol.C1"], reading["symbol.B2"]) == ("ambush", "shot")
    with breaks("dot-misplaced"):
        voyage.apply(do.Dot(at("A2")))


def test_a_solo_game_has_no_ambush():
    with breaks("ambush-solo"):
        facing("S#.", AMBUSH, players=1)


@pytest.mark.parametrize("adventure", current_edition().adventures, ids=lambda adventure: adventure.name)
@pytest.mark.parametrize("solo", [False, True])
def test_checking_a_placement_agrees_with_listing_them(adventure, solo):
    sea = seascape("P....#.. #.^..#.P #.S..... ..o..*.. P^...... ##...X.#")
    anywhere = Adventure(
        adventure.name, Kind.CURRENT if adventure.kind is Kind.CURRENT else Kind.MONSTER, adventure.shape
    )
    allowed = set()
    for placement in legal_placements(seascape("........ " * 6), anywhere):
        try:
            check_placement(sea, adventure, placement, solo)
        except IllegalActionError:
            continue
        allowed.add(placement)
    assert allowed == set(legal_placements(sea, adventure, solo)) != set()


def test_the_start_is_empty_sea_beside_the_home_port():
    voyage = Voyage.begin(EDITION, seascape("P. ..").waters.chart, [card("monster", "#")], 2).apply(
        do.Draw((at("B1"),))
    )
    assert voyage.legal_actions() == [do.ChooseHome(at("A1"), at("A2"))]
    with breaks("start-not-by-home"):
        voyage.apply(do.ChooseHome(at("A1"), at("B2")))
    with breaks("home-not-a-port"):
        voyage.apply(do.ChooseHome(at("B2"), at("A2")))


def test_with_no_empty_approach_the_ship_starts_on_an_adventure_and_gains_nothing():
    assert start_squares(seascape("Po *."), at("A1")) == [at("B1")]
    voyage = Voyage.begin(EDITION, seascape("P..").waters.chart, [card("monster", "#")], 2)
    voyage = after(voyage, do.Draw((at("B1"),)), do.ChooseHome(at("A1"), at("B1")))
    assert held(voyage) == {"provisions": 3, "gold": 2}
    assert not voyage.now.sea.monsters & ~voyage.now.sea.visited
