from dataclasses import replace
from string import ascii_uppercase, digits

import pytest

from games.errors import InputError
from games.registry import GAMES
from sheets.code import SheetCode
from sheets.kit import current_code, find_layout
from sheets.landmarks import qr_cells
from sheets.paper import Paper

CODE = SheetCode("rolling-seas", 1, "7F3A2C", 12, Paper.A4)


@pytest.mark.parametrize("code", [CODE, replace(CODE, layout=12, map=9999, paper=Paper.LETTER)])
def test_a_code_reads_back_as_itself_however_it_is_typed(code):
    assert SheetCode.parse(str(code)) == SheetCode.parse(f" {str(code).lower()}\n") == code


def test_the_check_digits_are_those_of_an_iban():
    assert str(CODE).startswith("RS1-7F3A2C-12-A-")
    assert int("".join(str(int(sign, 36)) for sign in str(CODE).replace("-", ""))) % 97 == 1


def test_one_wrong_digit_never_reads_as_another_sheet():
    text = str(CODE)
    slips = [text[:n] + other + text[n + 1 :] for n, sign in enumerate(text) if sign in digits for other in digits]
    assert {SheetCode.parse(slip) for slip in slips if slip != text} == {None}


@pytest.mark.parametrize("text", ["", "hello", ascii_uppercase, str(CODE)[:-1], f"{CODE}0"])
def test_other_text_is_no_code(text):
    assert SheetCode.parse(text) is None


def test_a_sheet_of_an_unknown_game_is_refused(monkeypatch):
    with monkeypatch.context() as newer_release:
        newer_release.setitem(GAMES, "future", "ZZ")
        text = str(replace(CODE, game="future"))
    with pytest.raises(InputError, match="Update"):
        SheetCode.parse(text)


@pytest.mark.parametrize("change", [{"layout": 99}, {"edition": "000000"}, {"map": 0}])
def test_a_sheet_that_this_release_cannot_lay_out_is_refused(change):
    with pytest.raises(InputError, match=r"[Uu]pdate"):
        find_layout(replace(current_code("rolling-seas", 1, Paper.A4), **change))


@pytest.mark.parametrize("edition", ["ABCDEF", "123456"])
def test_the_longest_code_fits_the_smallest_qr(edition):
    assert len(qr_cells(str(replace(CODE, edition=edition, map=9999)))) == 21
