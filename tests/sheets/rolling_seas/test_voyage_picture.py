"""The picture to share."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from games.rolling_seas.narration import CAVEAT
from sheets.rolling_seas.voyage_chart import signs_on
from sheets.rolling_seas.voyage_picture import picture_pdf
from tests.games.rolling_seas.play.bot_voyages import bot_game, voyage_of

OPTIONS = (3, 3, 1, True)


def words_on(voyage, name=None, seat=None):
    """Run together, since a PDF has no line ends to go by."""
    return PdfReader(BytesIO(picture_pdf({"voyage": voyage}, name, seat))).pages[0].extract_text().replace("\n", "")


@pytest.fixture(scope="module")
def voyage():
    return voyage_of(bot_game(*OPTIONS), 3)


def test_it_gives_the_score_the_map_and_the_distance_and_claims_no_more_than_a_fit(voyage):
    words, sailed = words_on(voyage), sum(len(turn["sailed"]) for turn in voyage["rounds"])
    assert f"{bot_game(*OPTIONS).fleet.voyage(3).score().total}POINTS" in words
    assert "MAP 1A voyage" in words and f"{sailed}squares sailed" in words and CAVEAT in words


@pytest.mark.parametrize(
    ("name", "seat", "title"),
    [
        ("Дима 🦜", 3, "Дима’s voyage"),
        ("(A) \\ 1", 3, "(A) \\ 1’s voyage"),
        ("W" * 40, 3, "W" * 40 + "’s voyage"),
        ("李明", 3, "Player 3’s voyage"),
        (None, None, "A voyage to remember"),
    ],
)
def test_its_title_names_the_player_as_well_as_the_fonts_can(voyage, name, seat, title):
    assert f"MAP 1{title}25 rounds" in words_on(voyage, name, seat)


def test_its_signs_are_those_of_the_sheet():
    played = bot_game(*OPTIONS).fleet.voyage(3)
    fields = {}
    for square, sign in signs_on(played.now.sea):
        named = {"home": {"home": str(square)}, "start": {"start": str(square)}, "crossed": {f"crossed.{square}": True}}
        fields |= named.get(sign, {f"symbol.{square}": sign})
    drawn = ("symbol.", "crossed.", "home", "start")
    assert fields == {name: value for name, value in played.reading().items() if name.startswith(drawn)}
