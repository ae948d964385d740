import pytest

from sheets.lettering import Font
from sheets.names import printable


@pytest.mark.parametrize(
    ("name", "printed"),
    [
        ("Ana", "Ana"),
        ("Zoe\u0308", "Zoë"),
        ("Nguyễn", "Nguyễn"),
        ("Ελένη", "Ελένη"),
        ("Дмитрий", "Дмитрий"),
        ("Bo 🏴\u200d☠\ufe0f the\tBold", "Bo the Bold"),
        ("\u202eAna\u200b", "Ana"),
    ],
)
def test_a_name_keeps_every_letter_and_loses_only_ornaments(name, printed):
    assert printable(name, [Font.TITLE]) == (printed, Font.TITLE)


@pytest.mark.parametrize("name", ["李明", "Li 明", "محمد", "דנה", "अनु", "🦜", "\u200b", "\u3164", "\ud800", "", "?"])
def test_a_name_that_would_have_a_letter_missing_is_not_printed(name):
    assert printable(name, Font) is None
