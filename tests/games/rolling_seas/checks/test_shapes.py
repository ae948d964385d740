import pytest

from games.rolling_seas.edition import Adventure, Kind

KRAKEN = Adventure("Kraken", Kind.MONSTER, ("##", "##"), "H7")
EEL = Adventure("Eel", Kind.MONSTER, ("###",), "K9")
SHARKS = Adventure("Sharks", Kind.MONSTER, (".##", "##."), "C8")
SQUALL = Adventure("Squall", Kind.PERIL, ("##",), "B9")
TEETH = Adventure("Teeth", Kind.ROCKS, ("#.#",), "K12")
EDDY = Adventure("Eddy", Kind.CURRENT, ("12", ".3"), "K9")
ROW_9 = "B9 C9 D9 E9 F9 G9 H9 I9 J9 K9 L9 M9 N9"
DOWN = "B2 B3 B4 B5 B6 B7 B8 B9"
COLUMN_K = " ".join(f"K{row}" for row in range(1, 14))


def signs(**squares):
    return {square: sign for sign, names in squares.items() for square in names.split()}


def said(played):
    return [(finding.rule, " ".join(finding.fields).replace("symbol.", "")) for finding in played.findings]


@pytest.mark.parametrize("squares", ["K1 K2 K3", "I2 J2 K2", "C9 D9 E9", "D7 D8 D9"])
def test_a_shape_may_be_turned_and_needs_one_square_on_its_column_or_row(sheet, drawn, squares):
    assert sheet(symbols=signs(monster=squares), draws=drawn(EEL)).broken == []


def test_touching_shapes_of_one_kind_are_told_apart(sheet, drawn):
    monsters = signs(monster="G7 H7 G8 H8 I7 I8 I9 E8 F8 F7 E9")
    assert sheet(symbols=monsters, draws=drawn(EEL, SHARKS, setup=(KRAKEN,))).broken == ["shape-wrong"]
    monsters = signs(monster="G7 H7 G8 H8 I7 I8 I9 E8 F8 D9 E9")
    assert sheet(symbols=monsters, draws=drawn(EEL, SHARKS, setup=(KRAKEN,))).broken == []


def test_a_shape_may_not_be_mirrored(sheet, drawn):
    played = sheet(symbols=signs(monster="G8 H8 H9 I9"), draws=drawn(SHARKS))
    assert said(played) == [("shape-wrong", "G8 H8 H9 I9")]
    assert played.findings[0].message.startswith("Sharks (round 1) is flipped over at G8, H8, H9 and I9.")


def test_a_shape_does_not_wrap_from_one_column_to_the_next(sheet, drawn):
    assert sheet(symbols=signs(rocks="K13 L1"), draws=drawn(TEETH)).broken != []


def test_a_gap_in_rocks_does_not_count_towards_the_line(sheet, drawn):
    assert sheet(symbols=signs(rocks="K3 M3"), draws=drawn(TEETH)).broken == []
    assert said(sheet(symbols=signs(rocks="J3 L3"), draws=drawn(TEETH))) == [("shape-off-line", "J3 L3")]


def test_a_square_left_out_names_every_square_that_would_mend_it(sheet, drawn):
    played = sheet(symbols=signs(monster="G7 H7 G8"), draws=drawn(setup=(KRAKEN,)))
    assert said(played) == [("shape-wrong", "H8")]
    assert played.findings[0].message == (
        "Only part of Kraken (set-up) is drawn, at G7, G8 and H7. Should it have a monster at H8 too?"
    )
    assert said(sheet(symbols=signs(monster="K2 K3"), draws=drawn(EEL))) == [("shape-wrong", "K1 K4")]


def test_a_square_too_many_names_every_square_that_could_go(sheet, drawn):
    assert said(sheet(symbols=signs(monster="K1 K2 K3 C12"), draws=drawn(EEL))) == [("shape-extra", "C12")]
    assert said(sheet(symbols=signs(monster="K1 K2 K3 K4"), draws=drawn(EEL))) == [("shape-extra", "K4 K1")]


def test_a_wrong_sign_is_one_finding(sheet, drawn):
    played = sheet(symbols=signs(monster="K2 K3", peril="K4"), draws=drawn(EEL))
    assert said(played) == [("shape-wrong", "K4")]
    assert played.findings[0].message == "Eel (round 1) needs a monster at K4, but another sign is drawn there."
    assert said(sheet(symbols=signs(peril="K2 K3 K4"), draws=drawn(EEL))) == [("shape-wrong", "K2 K3 K4")]


def test_a_card_must_be_drawn(sheet, drawn):
    played = sheet(symbols=signs(monster="G7 H7 G8 H8"), draws=drawn(KRAKEN, EEL))
    assert played.broken == ["shape-missing"]
    assert played.findings[0].message == (
        "Eel (round 2) is not on your chart. There should be monsters with a square in column K or row 9."
    )


def test_a_shape_may_leave_a_line_that_the_ship_may_have_filled(sheet, drawn):
    elsewhere = signs(monster="F12 G12 H12")
    assert sheet(DOWN, ROW_9, COLUMN_K, symbols=elsewhere, draws=drawn(EEL)).broken == []
    assert sheet(DOWN, ROW_9, COLUMN_K[3:], symbols=elsewhere, draws=drawn(EEL)).broken == ["shape-off-line"]
    assert sheet(DOWN, ROW_9, COLUMN_K, draws=drawn(EEL)).broken == ["shape-missing"]


def test_no_route_is_in_the_way_at_set_up(sheet, drawn):
    played = sheet(DOWN, ROW_9, COLUMN_K, symbols=signs(monster="F12 G12 H12"), draws=drawn(setup=(EEL,)))
    assert played.broken == ["shape-off-line"]


def test_room_that_would_block_a_port_is_no_room(sheet, drawn):
    """The only free square of column B is B11, which is the way into the port at A11, or else B12."""
    elsewhere, routes = signs(peril="K2 K3"), (f"B1 {DOWN}", ROW_9)
    assert sheet(*routes, "B9 B10 C10 D11 C12 B12 B13", symbols=elsewhere, draws=drawn(SQUALL)).broken == []
    played = sheet(*routes, "B9 B10 B11 C11 D12 C13 B13", symbols=elsewhere, draws=drawn(SQUALL))
    assert played.broken == ["shape-off-line"]


def test_a_shape_with_no_room_anywhere_is_skipped(sheet, drawn):
    rows = [" ".join(f"{column}{row}" for column in "BCDEFGHIJKLMN") for row in (2, 6, 9, 12)]
    wall = Adventure("Wall", Kind.MONSTER, ("####",) * 4, "H7")
    assert sheet(f"{DOWN} B10 B11 B12", *rows, draws=drawn(wall)).broken == []
    assert sheet(f"{DOWN} B10 B11 B12", *rows[:3], draws=drawn(wall)).broken == ["shape-missing"]


def test_an_arrow_drawn_awry_is_only_a_note(sheet, drawn):
    played = sheet(symbols={"J2": "current-n", "K2": "current-s", "K3": "landing"}, draws=drawn(EDDY))
    assert (played.broken, played.noted) == ([], ["current-malformed"])


def test_a_whole_current_bends_the_way_of_its_card(sheet, drawn):
    assert sheet(symbols={"J2": "current-e", "K2": "current-s", "K3": "landing"}, draws=drawn(EDDY)).broken == []
    played = sheet(symbols={"J2": "current-e", "K2": "current-n", "K1": "landing"}, draws=drawn(EDDY))
    assert said(played) == [("shape-wrong", "J2 K1 K2")]


def test_a_current_needs_all_its_squares(sheet, drawn):
    assert said(sheet(symbols={"J2": "current-e", "K3": "landing"}, draws=drawn(EDDY))) == [("shape-wrong", "K2 J3")]


def test_unfinished_draws_allow_any_card_still_in_the_deck(sheet, drawn):
    eel, crabs = "K1 K2 K3", "C12 D12"
    assert sheet(symbols=signs(monster=f"{eel} {crabs}"), draws=drawn(EEL, rounds=5)).broken == []
    assert sheet(symbols=signs(monster=f"{eel} C12"), draws=drawn(EEL, rounds=5)).broken == ["shape-extra"]
    assert sheet(symbols=signs(monster=crabs), draws=drawn(EEL, rounds=5)).broken == ["shape-missing"]
