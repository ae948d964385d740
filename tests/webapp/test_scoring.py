from io import BytesIO

import pytest

from sheets.kit import current_code, find_layout
from sheets.paper import Paper
from tests.webapp.rig import GAME, Host, bearer, refusal, typed_photo
from webapp import sheet_store

pytestmark = pytest.mark.usefixtures("typed_photos")

MISSED_PIRATES = -15
"""A sheet with stories and nothing else scores those, less 5 for each of the three pirates."""
GROWING_TALES = {"story": 20, "tale.1": 4, "tale.2": 9}


def score(client, *photos):
    files = [(BytesIO(photo), f"photo-{number}.jpg") for number, photo in enumerate(photos, 1)]
    return client.post("/api/score", data={"photo": files})


def scored(client, reading, questions=()):
    return f"/api/sheets/{score(client, typed_photo(reading, questions)).json['sheets'][0]['id']}"


def rules_broken(sheet):
    return {finding["rule"] for finding in sheet["findings"]}


def finished(client, *readings):
    host = Host(client, ("Ana", "Bo", "Cal", "Dee")[: len(readings)])
    host.finish()
    for seat, reading in enumerate(readings, 1):
        if reading is not None:
            assert host.hand_in(seat, typed_photo(reading)).status_code == 200
    return host


def holding(story, gold=0, provisions=0):
    spent = {"gold.spent": 9 - gold, "provisions.spent": 9 - provisions}
    return {"story": story, "gold.gained": 9, "provisions.gained": 9, **spent}


def test_a_photo_gives_a_report(client):
    report = score(client, typed_photo({"story": 20})).json
    (sheet,) = report["sheets"]
    assert (report["format"], report["errors"]) == (1, [])
    assert (sheet["source"], sheet["game"], sheet["score"]["total"]) == ("photo-1.jpg", GAME, 20 + MISSED_PIRATES)
    assert list(sheet["score"]["parts"]) == ["tales", "story", "pirates", "harbour", "renown"]
    assert {"reading", "questions", "verdict", "findings", "notes"} <= set(sheet)
    assert client.get(sheet["url"]).status_code == 200


def test_one_bad_photo_does_not_stop_the_others(client):
    report = score(client, b"a cat", typed_photo({})).json
    assert [sheet["source"] for sheet in report["sheets"]] == ["photo-2.jpg"]
    assert [error["source"] for error in report["errors"]] == ["photo-1.jpg"]


def test_draws_sent_with_a_photo_reach_the_rules(client):
    draws = client.get(f"{Host(client, map=2).path}/draws").data
    form = {"photo": (BytesIO(typed_photo({})), "ana.jpg"), "draws": (BytesIO(draws), "draws.json")}
    assert "map 2" in refusal(client.post("/api/score", data=form), 422)


def test_the_score_and_the_verdict_follow_a_correction(client):
    path = scored(client, GROWING_TALES)
    shrunk = client.patch(path, json={"reading": {"tale.2": 3}}).json
    assert shrunk["score"]["total"] == 4 + 3 + 20 + MISSED_PIRATES
    assert "tales-grow" in rules_broken(shrunk)
    assert shrunk["corrected"] == {"tale.2": 9}
    assert client.get(path).json == shrunk
    mended = client.patch(path, json={"reading": {"tale.2": 9}}).json
    assert "tales-grow" not in rules_broken(mended) and mended["corrected"] == {}


def test_a_finding_is_placed_on_the_box_that_it_names(client):
    sheet = client.get(scored(client, GROWING_TALES | {"tale.2": 3})).json
    box = find_layout(current_code(GAME, 1, Paper.A4)).entries["tale.2"].box
    assert sheet["places"]["tale.2"] == pytest.approx(list(box))
    assert {"text": "3", "box": sheet["places"]["tale.2"]} in sheet["marks"]


def test_confirming_the_best_guess_answers_that_question_alone(client):
    path = scored(client, GROWING_TALES, [("tale.2", [9, 4]), ("story", [20, 21])])
    assert client.patch(path, json={"reading": {"tale.2": 9}}).json["questions"] == [
        {"field": "story", "options": [20, 21]}
    ]


def test_a_question_about_a_track_shows_only_the_box_in_doubt(client):
    x, y, width, height = client.get(scored(client, {"story": 20}, [("story", [20, 21])])).json["crops"]["story"]
    box = find_layout(current_code(GAME, 1, Paper.A4)).field("story").boxes[20]
    assert (x + width / 2, y + height / 2) == pytest.approx(box.centre, abs=0.02)
    assert width <= box.width


def test_every_field_on_offer_can_be_set_and_emptied(client):
    path = scored(client, {})
    fields = client.get(f"{path}/fields").json["fields"]
    assert {field["name"] for field in fields} == set(find_layout(current_code(GAME, 1, Paper.A4)).entries)
    full = {field["name"]: field["choices"][-1]["value"] if "choices" in field else field["most"] for field in fields}
    assert client.patch(path, json={"reading": full}).json["reading"] == {"map": 1, **full}
    assert client.patch(path, json={"reading": dict.fromkeys(full)}).json["reading"] == {"map": 1}


@pytest.mark.parametrize(
    "changes", [{"story": -1}, {"story": "many"}, {"story": [1]}, {"nonsense": 1}, {"map": 2}, {}, 7]
)
def test_an_impossible_correction_changes_nothing(client, changes):
    path = scored(client, {"story": 20})
    refusal(client.patch(path, json={"reading": changes}), 400)
    assert client.get(path).json["reading"] == {"map": 1, "story": 20}


def test_old_loose_sheets_are_forgotten_but_never_a_tables(client, monkeypatch):
    monkeypatch.setattr(sheet_store, "LOOSE_SHEETS_KEPT", 2)
    host = finished(client, {})
    paths = [scored(client, {}) for _ in range(3)]
    assert [client.get(f"{path}/picture").status_code for path in paths] == [404, 200, 200]
    assert host.view["leaderboard"]["missing"] == []


def test_nobody_wins_while_a_sheet_is_missing(client):
    board = finished(client, {"story": 30}, None).view["leaderboard"]
    assert ([row["name"] for row in board["rows"]], board["missing"], board["winners"]) == (["Ana"], [2], [])


def test_ties_go_to_gold_and_then_to_provisions(client):
    host = finished(client, holding(20, 1, 2), holding(20, 1, 3), holding(20, 2, 0), holding(21))
    board = host.view["leaderboard"]
    assert [(row["name"], row["place"], row["tie_breaks_used"]) for row in board["rows"]] == [
        ("Dee", 1, []),
        ("Cal", 2, ["gold"]),
        ("Bo", 3, ["gold", "provisions"]),
        ("Ana", 4, ["gold", "provisions"]),
    ]
    assert board["winners"] == [4]


def test_players_level_on_everything_share_the_win(client):
    board = finished(client, holding(5), holding(20), holding(20)).view["leaderboard"]
    assert ([row["place"] for row in board["rows"]], board["winners"]) == ([1, 1, 3], [2, 3])


def test_a_second_photo_for_a_seat_replaces_the_first(client):
    host = finished(client, {"story": 30})
    first = host.view["leaderboard"]["rows"][0]["sheet"]
    host.hand_in(1, typed_photo({"story": 40}))
    assert [row["score"]["total"] for row in host.view["leaderboard"]["rows"]] == [40 + MISSED_PIRATES]
    refusal(client.get(f"/api/sheets/{first}"), 404)


def test_the_leaderboard_follows_a_correction_and_owns_up_to_it(client):
    host = finished(client, {"story": 30}, {"story": 20})
    before = host.view
    client.patch(f"/api/sheets/{before['leaderboard']['rows'][1]['sheet']}", json={"reading": {"story": 31}})
    after = host.view
    assert (after["version"], after["leaderboard"]["winners"]) == (before["version"] + 1, [2])
    assert [row["corrected"] for row in after["leaderboard"]["rows"]] == [True, False]


def test_a_seated_players_sheet_is_theirs_and_the_hosts(client):
    host = finished(client, None, None)
    ana, bo, photo = host.seat(1), host.seat(2), typed_photo({})
    refusal(host.hand_in(1, photo), 401)
    refusal(host.hand_in(1, photo, bo), 403)
    assert host.hand_in(1, photo, host.token).status_code == 200
    path = f"/api/sheets/{host.hand_in(1, photo, ana).json['sheets'][0]['id']}"
    answers = [client.patch(path, json={"reading": {"story": 1}}, headers=bearer(key)) for key in (None, bo, ana)]
    assert [answer.status_code for answer in answers] == [401, 403, 200]


def test_a_sheet_of_another_map_is_refused_in_the_tables_own_terms(client):
    host = finished(client, None)
    message = refusal(host.hand_in(1, typed_photo({"map": 7})), 422)
    assert message.startswith("That sheet is for map 7, but this table played map 1.")
    assert host.view["leaderboard"]["missing"] == [1]


def test_a_table_takes_one_sheet_at_a_time_for_a_seat_that_it_has(client):
    host = finished(client, None)
    assert "several sheets" in refusal(host.hand_in(1, typed_photo({}, sheets=2)), 422)
    assert "no seat 2" in refusal(host.hand_in(2, typed_photo({})), 404)
    assert "Whose sheet" in refusal(client.post(f"{host.path}/sheets", data={"photo": (BytesIO(b""), "a.jpg")}), 400)


def test_sheets_wait_for_the_end_of_the_game(host):
    assert "not over" in refusal(host.hand_in(1, typed_photo({})), 409)
