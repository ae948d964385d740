from io import BytesIO

import pytest
from pypdf import PdfReader

from games.king_of_home.edition import NAME
from tests.games.king_of_home.court import year
from tests.webapp.rig import refusal

VIEW = year(3, S="C1").view(None)


def border(client, **asked):
    return client.get(f"/api/{NAME}/border", query_string={"house": "S", "land": VIEW["map"]["land"]} | asked)


def test_a_years_sheet_names_its_table_and_year(client, typed_photos):
    answer = client.get(f"/api/{NAME}/year-sheet.pdf?paper=letter&stamp=BCDF{VIEW['turn']['stamp']}")
    (page,) = PdfReader(BytesIO(answer.data)).pages
    assert (round(page.mediabox.width), "Table BCDF" in page.extract_text(), "Year 3" in page.extract_text()) == (
        612,
        True,
        True,
    )


@pytest.mark.parametrize("query", ["stamp=BCDF-3-1", "paper=a3", "low_ink=yes", "edition=000000"])
def test_a_sheet_that_cannot_be_printed_is_refused(client, query):
    assert refusal(client.get(f"/api/{NAME}/year-sheet.pdf?{query}"), 400)


def test_a_border_is_shown_with_all_that_it_takes_in(client):
    quote = border(client, hexes="D2").json
    assert (len(quote["path"]) - 1, quote["hexes"]) == (3, ["D2"])
    assert "join" in refusal(border(client, hexes="K"), 409)
    for asked in ({"hexes": "Z9"}, {"hexes": "D2", "house": "X"}, {"hexes": "D2", "land": "S"}):
        assert refusal(border(client, **asked), 400)
