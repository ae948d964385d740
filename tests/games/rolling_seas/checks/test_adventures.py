ALL_MONOLITHS = ("B2 B3 B4 B5 B6 B7 B8 B9 B10",)


def test_land_is_explored_across_a_side_not_a_corner(sheet):
    assert sheet("B2 B3", crossed="A3").broken == []
    played = sheet("B2 C2", crossed="A3")
    assert played.broken == ["crossed-off-route"]
    assert played.findings[0].fields[:2] == ("crossed.A3", "leg.B2-B3")


def test_a_port_is_visited_from_beside_it(sheet):
    assert sheet(crossed="A2", tales=[0], fields={"story": 1}).broken == []
    assert "port at A5" in sheet(crossed="A5", tales=[0], fields={"story": 1}).finding("crossed-off-route").message


def test_pirates_are_beaten_on_their_own_square(sheet):
    spoils = {"story": 2, "gold.gained": 5, "wind.gained": 1, "provisions.spent": 3}
    assert sheet("B2 C2 D2 E3", crossed="E3", fields=spoils).broken == []
    assert sheet("B2 C2 D3", crossed="E3", fields=spoils).broken == ["crossed-off-route"]


def test_pirates_entered_but_not_crossed_count_with_a_note(sheet):
    played = sheet("B2 C2 D2 E3", fields={"story": 2, "gold.gained": 5, "wind.gained": 1, "provisions.spent": 3})
    assert (played.broken, played.noted, played.score.parts["pirates"]) == ([], ["pirates-uncrossed"], -10)


def test_nothing_is_drawn_on_pirates(sheet):
    assert sheet(symbols={"E3": "monster"}).broken == ["adventure-on-pirates"]


def test_a_port_keeps_one_approach_free_of_rocks_and_perils(sheet):
    assert sheet(symbols={"H3": "rocks", "G4": "monster"}).broken == []
    assert sheet(symbols={"H3": "rocks", "G4": "peril"}).broken == ["port-blocked"]


def test_each_monolith_crossed_takes_a_box(sheet):
    goods = {"story": 8, "gold.gained": 6, "wind.gained": 1}
    boxes = {"monolith.marks": 2, "monolith.rank": 1}
    assert sheet(*ALL_MONOLITHS, crossed="A4 A7 A10", fields=goods | boxes).broken == []
    played = sheet(*ALL_MONOLITHS, crossed="A4 A7", fields=goods | boxes)
    assert played.broken == ["monoliths-match"]
    assert "crossed.A10" in played.findings[0].fields
    assert sheet(*ALL_MONOLITHS, crossed="A4").broken == ["monoliths-match"]


def test_the_third_monolith_comes_after_the_first_two(sheet):
    fields = {"monolith.rank": 3, "story": 2, "gold.gained": 3}
    assert sheet(*ALL_MONOLITHS, crossed="A4", fields=fields).broken == ["monoliths-match"]


def test_a_battle_needs_the_route_to_enter_the_ambush(sheet):
    ambush, tied = {"D2": "ambush", "C2": "shot"}, {"ambush.met.1": "tied", "story": 2}
    assert sheet("B2 C2", symbols=ambush, fields=tied).broken == []
    assert sheet("B2 C3", symbols=ambush, fields=tied).broken == ["ambush-not-met"]


def test_an_unticked_battle_is_only_a_note(sheet):
    played = sheet("B2 C2", symbols={"C2": "ambush"}, fields={"story": 3})
    assert (played.broken, played.noted) == ([], ["ambush-unticked"])


def test_a_current_drawn_awry_is_only_a_note(sheet):
    played = sheet("B2 C2 D2 E2", symbols={"C2": "current-n", "D2": "current-e", "E2": "landing"}, fields={"story": 1})
    assert (played.broken, played.noted) == ([], ["current-malformed"])


def test_currents_may_bend_and_lie_end_to_end(sheet):
    first, second = {"C2": "current-e", "D2": "current-s", "D3": "landing"}, {"D4": "current-s", "D5": "current-w"}
    assert sheet(symbols=first | second | {"C5": "landing"}).noted == []
