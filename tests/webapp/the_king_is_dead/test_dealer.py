import pytest

from tests.webapp.rig import refusal
from webapp.the_king_is_dead.dealer import PAGE


@pytest.mark.parametrize(("players", "supply", "put_away"), [(2, 12, 2), (3, 16, 0), (4, 14, 0)])
def test_it_deals_a_whole_set_up_and_the_same_again_for_its_seed(client, players, supply, put_away):
    dealt = client.get(f"/api{PAGE}?players={players}").json
    sizes = {place: sum(counts.values()) for place, counts in dealt["followers"].items()}
    assert sizes == dict.fromkeys(dealt["order"], 4) | {"supply": supply}
    assert ([sum(court.values()) for court in dealt["courts"]], dealt["put_away"]) == ([2] * players, put_away)
    assert client.get(f"/api{PAGE}?players={players}&seed={dealt['seed']}").json == dealt


def test_the_page_keeps_its_seed_in_its_address(client):
    assert f"{PAGE}?players=3&seed=" in client.get(f"{PAGE}?players=3").location


def test_a_seed_stays_text_on_the_page(client):
    page = client.get(PAGE, query_string={"seed": "'><script>x</script>"})
    assert (page.status_code, "<script>x" in page.text) == (200, False)


@pytest.mark.parametrize(("query", "words"), [("players=5", "2 to 4"), ("players=two", "players"), ("seed=", "seed")])
def test_a_wrong_request_is_told_why(client, query, words):
    assert words in refusal(client.get(f"/api{PAGE}?{query}"), 400)
    assert client.get(f"{PAGE}?{query}").status_code == 400
