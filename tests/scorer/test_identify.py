"""Telling which sheet it is when its QR is blurred, covered or gone."""

import shutil
from dataclasses import replace

import pytesseract
import pytest
import qrcode
from PIL import ImageFilter

from games.errors import InputError
from scorer.advice import UnknownCodeError
from scorer.photo import read_each
from scorer.spelling import likely_codes, spelled_code
from sheets.canvas import Align, Canvas
from sheets.landmarks import CODE_TYPE
from sheets.raster import render_page
from tests.scorer.pages import CODE, FRAME, PX_PER_MM, Shot, covered, flat_page, grey, jpeg, playthrough

needs_tesseract = pytest.mark.skipif(not shutil.which("tesseract"), reason="Tesseract is not installed")
SMALL = Shot(px_per_mm=(3.6, 3.6), size=(1200, 1600))
BOTH_CODES = (FRAME.qr, FRAME.printed_code)


@pytest.fixture
def no_tesseract(monkeypatch):
    monkeypatch.setattr(pytesseract.pytesseract, "tesseract_cmd", "no-such-program")


def photo_without(*boxes, colour="white"):
    return SMALL.of(covered(grey(), *boxes, colour=colour))


def with_qr(code):
    picture, box = grey(), FRAME.qr
    qr = qrcode.make(str(code), border=0).get_image().resize((round(box.width * PX_PER_MM),) * 2)
    picture.paste(qr, (round(box.x * PX_PER_MM), round(box.y * PX_PER_MM)))
    return picture


def with_printed_edition(edition):
    """And no QR. Nothing else tells it from a sheet of the real edition."""
    picture, box = grey(), FRAME.printed_code
    corners = [round(side * PX_PER_MM) for side in (box.x, box.y, box.right, box.bottom)]
    picture.paste(_printed_alone(replace(CODE, edition=edition)).crop(corners), corners)
    return SMALL.of(covered(picture, FRAME.qr))


def _printed_alone(code):
    canvas = Canvas(code.paper.page, "code")
    canvas.label(str(code), FRAME.printed_code, CODE_TYPE, Align.RIGHT)
    return render_page(canvas.finish(), PX_PER_MM, grey=True)


@pytest.mark.usefixtures("no_tesseract")
class TestWithoutTesseract:
    def test_a_qr_partly_under_a_thumb_is_rebuilt(self):
        assert flat_page(photo_without(FRAME.qr.part(13, -1, 20, 22), colour="tan")).layout.code == CODE

    def test_a_blurred_qr_is_rebuilt(self):
        picture, box = grey(), FRAME.qr.inset(-1.5)
        corners = [round(side * PX_PER_MM) for side in (box.x, box.y, box.right, box.bottom)]
        picture.paste(picture.crop(corners).filter(ImageFilter.GaussianBlur(0.6 * PX_PER_MM)), corners)
        assert flat_page(SMALL.of(picture)).layout.code == CODE

    def test_rebuilding_never_makes_a_known_edition_of_an_unknown_one(self):
        picture = covered(with_qr(replace(CODE, edition="ABCDEF")), FRAME.qr.part(13, -1, 20, 22), FRAME.printed_code)
        with pytest.raises(InputError):
            flat_page(SMALL.of(picture))

    @pytest.mark.parametrize("colour", ["white", "black"], ids=["torn off", "inked over"])
    def test_the_draws_name_a_sheet_whose_print_agrees(self, colour):
        assert flat_page(photo_without(FRAME.qr, colour=colour), playthrough().draws).layout.code == CODE

    @pytest.mark.parametrize(
        ("picture", "changes"),
        [
            (lambda: photo_without(FRAME.qr), {"map": 6}),
            (lambda: with_printed_edition("7B31E8"), {}),
            (lambda: photo_without(*BOTH_CODES), {}),
        ],
        ids=["another map", "another edition", "an edition that cannot be seen"],
    )
    def test_the_draws_name_no_other(self, picture, changes):
        with pytest.raises(UnknownCodeError):
            flat_page(picture(), playthrough().draws | changes)

    def test_failing_all_the_code_is_asked_for(self):
        (failure,) = read_each(jpeg(photo_without(FRAME.qr)), "torn.jpg")
        assert failure.needs == "code"
        assert "Type in the sheet's code" in failure.message
        assert "install the Tesseract program" in failure.message

    def test_a_typed_code_serves(self):
        assert flat_page(photo_without(*BOTH_CODES), code=str(CODE).lower()).layout.code == CODE

    @pytest.mark.parametrize(
        ("picture", "typed", "message"),
        [
            (lambda: photo_without(*BOTH_CODES), str(replace(CODE, map=6)), "a different sheet"),
            (lambda: with_printed_edition("7B31E8"), str(CODE), "a different sheet"),
            (lambda: photo_without(*BOTH_CODES), str(CODE).replace("-5-", "-6-"), "a slip"),
            (lambda: photo_without(*BOTH_CODES), str(replace(CODE, edition="ABCDEF")), "does not know edition"),
        ],
        ids=["a neighbour's", "another edition's", "mistyped", "unknown"],
    )
    def test_a_wrong_typed_code_is_asked_for_again(self, picture, typed, message):
        (failure,) = read_each(jpeg(picture()), "torn.jpg", code=typed)
        assert (message in failure.message, failure.needs) == (True, "code")


def test_a_typed_code_never_overrules_the_sheets_own():
    assert flat_page(grey(), code=str(replace(CODE, map=6))).layout.code == CODE


@needs_tesseract
def test_the_printed_code_serves_in_a_small_photo_even_against_the_draws():
    assert flat_page(photo_without(FRAME.qr), playthrough().draws | {"map": 6}).layout.code == CODE


@needs_tesseract
def test_a_printed_code_of_an_unknown_edition_is_never_taken_for_a_known_one():
    with pytest.raises(InputError):
        flat_page(with_printed_edition("7B31E8"))


@pytest.mark.parametrize(
    ("changes", "message"), [({"edition": "ABCDEF"}, "does not know edition"), ({"layout": 9}, "newer Rollwright")]
)
def test_a_qr_from_a_later_release_is_refused(changes, message):
    with pytest.raises(InputError, match=message):
        flat_page(with_qr(replace(CODE, **changes)))


@pytest.mark.parametrize(
    "spelling",
    [
        str.lower,
        lambda text: f"  {text.replace('-', ' ')}\n",
        lambda text: text.replace("-", ""),
        lambda text: text.replace("-", "–").replace("0", "O").replace("1", "l"),
    ],
    ids=["small letters", "spaces", "run together", "look-alikes"],
)
def test_a_code_may_be_typed_loosely(spelling):
    for code in (CODE, replace(CODE, edition="0A1B0D", map=1010)):
        assert spelled_code(spelling(str(code))) == code


@pytest.mark.parametrize(
    "text",
    ["", "RS", "-" * 20, "RS1-ABCDEF--A-00", "٣" * 16, str(CODE)[:-1], "R" * 100_000],
    ids=lambda text: ascii(text[:20]),
)
def test_what_is_no_code_spells_none(text):
    assert spelled_code(text) is None


def test_a_poorly_read_line_suggests_its_map():
    family = replace(CODE, map=1)
    assert next(likely_codes(f"A51-0CO9DA-S-1-{str(CODE)[-2:]}", [family])) == CODE
    assert next(likely_codes(f"RS1-{CODE.edition}-342-", [family])).map == 342
