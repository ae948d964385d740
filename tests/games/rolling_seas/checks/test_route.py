import pytest

CURRENT = {"C2": "current-e", "D2": "current-e", "E2": "landing"}
ISLAND_HOME = {"home": "H4", "start": "H3", "end": "H3"}


def test_a_ship_that_never_moved_is_legal_with_or_without_its_last_square(sheet):
    assert sheet().broken == []
    assert sheet(fields={"end": None}).broken == []


@pytest.mark.parametrize("place", ["home", "start", "end"])
def test_home_start_and_end_must_be_marked(sheet, place):
    played = sheet("B2 C2", fields={place: None})
    assert played.broken == ["place-missing"]
    assert played.findings[0].fields == (place,)


def test_a_route_may_branch_cross_itself_and_end_midway(sheet):
    assert sheet("B2 C2 D3 C3 D2", "C2 C1", "B2 C2").broken == []


def test_a_gap_names_the_missing_step_first(sheet):
    played = sheet("B2 C2 D2 E2", "F2 G2 H2 I2")
    assert played.broken == ["route-broken"]
    assert "between E2 and F2" in played.findings[0].message
    assert played.findings[0].fields[0] == "leg.E2-F2"


def test_a_stray_step_far_from_the_route_is_named(sheet):
    assert sheet("K9 L9", "B2 C2 D2 E2").finding("route-broken").fields[0] == "leg.K9-L9"


def test_diagonals_that_cross_are_not_joined(sheet):
    assert sheet("B2 C3", "C2 B3").broken == ["route-broken"]


def test_the_route_must_reach_the_starting_dot(sheet):
    assert {"start", "leg.B2-C2"} <= set(sheet("C2 D2").finding("route-broken").fields)


def test_the_start_shares_a_side_with_the_home_port(sheet):
    assert sheet("B3 C2", fields={"start": "B3"}).broken == ["route-start"]


def test_a_ship_starts_on_an_adventure_only_if_no_approach_was_empty(sheet):
    assert sheet(symbols={"H3": "monster"}, fields=ISLAND_HOME).broken == ["route-start"]
    assert sheet(symbols={"H3": "monster", "G4": "shot"}, fields=ISLAND_HOME).broken == ["route-start"]
    assert sheet(symbols={"H3": "monster", "G4": "rocks"}, fields=ISLAND_HOME).broken == []


def test_an_adventure_under_the_starting_dot_gives_no_story(sheet):
    assert sheet(symbols={"B2": "monster"}, fields={"story": 2}).broken == ["gains-too-many"]


def test_a_ship_never_starts_on_a_peril(sheet):
    played = sheet("H3 H2", symbols={"H3": "peril", "G4": "monster"}, fields=ISLAND_HOME | {"end": "H2"})
    assert played.broken == ["route-start"]


def test_the_route_avoids_land(sheet):
    played = sheet("B2 A3 B4")
    assert played.broken == ["route-on-land"]
    assert played.findings[0].fields[:2] == ("leg.A3-B2", "leg.A3-B4")


def test_the_route_avoids_rocks_but_may_slip_between_them(sheet):
    assert sheet("B2 C2 D2", symbols={"C2": "rocks"}).broken == ["route-on-rocks"]
    assert sheet("B2 C3", symbols={"C2": "rocks", "B3": "rocks"}).broken == []


def test_the_last_square_is_on_the_route(sheet):
    played = sheet("B2 C2", fields={"end": "D2"})
    assert played.broken == ["route-end"]
    assert played.findings[0].fields == ("end", "leg.C2-D2")
    assert sheet(fields={"end": "C2"}).broken == ["route-end"]


def test_a_voyage_may_cross_a_peril_but_not_end_on_it(sheet):
    assert sheet("B2 C2 D2", symbols={"C2": "peril"}, fields={"story": 1}).broken == []
    assert sheet("B2 C2", symbols={"C2": "peril"}, fields={"story": 1}).broken == ["end-on-peril"]


def test_a_current_must_be_ridden_to_its_landing(sheet):
    assert sheet("B2 C2 D2 E2", symbols=CURRENT, fields={"story": 1}).broken == []
    played = sheet("B2 C2 D2 D1", symbols=CURRENT, fields={"story": 1})
    assert played.broken == ["current-not-ridden"]
    assert played.findings[0].fields[0] == "leg.D2-E2"


def test_entering_a_current_at_its_second_arrow_gives_no_story(sheet):
    assert sheet("B2 C1 D2 E2", symbols=CURRENT).broken == []
    assert sheet("B2 C1 D2 E2", symbols=CURRENT, fields={"story": 1}).broken == ["gains-too-many"]
    assert sheet("B2 C1 D2 D3", symbols=CURRENT).broken == ["current-not-ridden"]


def test_a_ship_that_starts_on_an_arrow_is_not_carried(sheet):
    assert sheet("B2 B3", symbols={"B2": "current-e", "C2": "current-e", "D2": "landing"}).broken == []
