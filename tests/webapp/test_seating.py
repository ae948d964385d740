"""Who is at a table: joining, new phones, and the host's seating."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from games.rolling_seas.draws import Draws
from tests.webapp.rig import Host, bearer, played, refusal

LEFT_ROCKS, LEFT_AMBUSH = "The Teeth", "Hidden Cove"
DICE = {"winds": ["N", "N", "E"], "exploration": 1}


def enter(host, **drawn):
    return host.do("next", version=host.view["version"], **drawn)


def entered_table(client, players, **options):
    host = Host(client, players, mode="entered", **options)
    enter(host, setup=["Kraken", "Squall"])
    return host


def drawers(state):
    return {pair["owner"]: pair["drawer"] for pair in state["cards"][0]["drawers"]}


def ambushers(view):
    return {pair["victim"]: pair["ambusher"] for pair in view["state"]["battles"]["open"]}


def test_a_lobby_fills_from_phones_and_cannot_start_short_of_players(client):
    host = Host(client, [], lobby=True, ambush=True)
    assert "2 players" in host.refused(409, "next", version=0)
    ana = host.join("  Ana  María ").json
    assert (ana["seat"], host.me(ana["token"]).json["seat"], host.each("device")) == (1, 1, [ana["device"]])
    assert "2 players" in host.view["hold"]
    host.do("add", name="博")
    assert (host.each("name"), host.each("seated"), host.view["hold"]) == (["Ana María", "博"], [True, False], None)
    host.move()
    assert client.get(f"{host.path}/draws").json["players"] == 2


@pytest.mark.parametrize("name", ["ana", "ＡＮＡ", "An\u200ba", "", "\u200b", "A" * 41, "A\x00", None, ["Cy"]])
def test_a_name_that_is_taken_or_is_no_name_does_not_join(host, name):
    refusal(host.join(name), 400)
    assert host.view["version"] == 0


def test_a_pasted_name_cannot_turn_a_sentence_round_and_keeps_its_joiners(host):
    for name in ("\u202aCy\u202c", "\u202eDi", "علی\u200cرضا"):
        host.join(name)
    assert host.each("name")[2:] == ["Cy", "Di", "علی\u200cرضا"]


def test_phones_that_join_at_once_get_a_seat_each_until_the_table_is_full(client):
    host = Host(client, [], lobby=True)
    with ThreadPoolExecutor(10) as threads:
        answers = list(threads.map(host.join, "ABCDEFGHIJ"))
    assert sorted(answer.json["seat"] for answer in answers if answer.status_code == 201) == list(range(1, 9))
    assert ["full" in refusal(answer, 409) for answer in answers if answer.status_code != 201] == [True] * 2


def test_a_latecomer_changes_no_draw_and_can_look_up_every_round(host, client):
    shown = [host.view["state"], *(host.move(times=2)["state"] for _ in range(3))]
    assert host.join("Cy").json["seat"] == 3
    rounds = client.get(f"{host.path}/rounds").json["rounds"]
    assert [(each["round"], each["dice"]) for each in rounds] == [(each["round"], each["dice"]) for each in shown]
    assert [each["cards"][0]["name"] for each in rounds] == [each["cards"][0]["name"] for each in shown]
    host.move()
    assert client.get(f"{host.path}/rounds").json["rounds"][-1]["dice"] is None


def test_a_phone_follows_its_player_when_seats_are_reordered_or_closed_up(client):
    host = Host(client, ["Ana", "Bo", "Cy"])
    ana, cy = host.seat(1), host.seat(3)
    host.do("ready", cy, step=0)
    host.do("order", names=["Cy", "Ana", "Bo"])
    assert ([host.me(token).json["seat"] for token in (ana, cy)], host.each("ready")) == ([2, 1], [False] * 3)
    host.do("remove", name="Cy")
    assert (host.each("name"), host.me(ana).json["seat"]) == (["Ana", "Bo"], 1)
    refusal(host.me(cy), 403)
    assert "Nobody of that name" in host.refused(409, "remove", name="Cy")
    for names in (["Ana"], ["Ana", "Ana"], ["Ana", "Bo", "Cy"]):
        host.refused(409, "order", names=names)


def test_a_player_is_renamed_by_themselves_or_the_host(host):
    ana = host.seat(1)
    host.do("rename", ana, name="Ana", to="Anna")
    host.do("rename", name="Bo", to="Bob")
    assert host.each("name") == ["Anna", "Bob"]
    host.refused(403, "rename", ana, name="Bob", to="Bob the Loser")
    assert "Two players" in host.refused(400, "rename", name="Bob", to="anna")


@pytest.mark.parametrize(
    "kind", ["add", "remove", "bring-back", "order", "hand-over", "options", "pace", "remote", "reveal"]
)
def test_only_the_host_runs_the_table(host, kind):
    action = {"name": "Cy" if kind == "add" else "Ana", "names": ["Bo", "Ana"], "options": {"map": 2}}
    action |= {"step": 0, "paused": True}
    host.refused(403, kind, host.seat(1), **action)
    refusal(host.act({"type": kind, **action}, None), 401)
    host.do(kind, **action)


def test_maps_pass_over_a_player_who_has_left_until_they_are_brought_back(client):
    host = entered_table(client, ["Ana", "Bo", "Cy"])
    enter(host, card=LEFT_ROCKS)
    assert drawers(host.do("remove", name="Bo")["state"]) == {1: 3, 3: 1}
    assert host.each("left") == [False, True, False]
    assert drawers(host.do("bring-back", name="Bo")["state"]) == {1: 2, 2: 3, 3: 1}
    host.do("remove", name="Ana")
    host.do("remove", name="Bo")
    assert "last player" in host.refused(409, "remove", name="Cy")
    host.move("undo")
    assert host.do("remove", name="Cy")["hold"] == "Nobody has joined yet."


@pytest.mark.parametrize("leaves", ["before the card", "during the card"])
def test_an_ambush_is_fought_with_whoever_laid_it_in_place_of_a_player_who_had_left(client, leaves):
    host = entered_table(client, ["Ana", "Bo", "Cy"], ambush=True)
    cy = host.seat(3)
    enter(host, card="Salvage")
    if leaves == "before the card":
        host.do("remove", name="Bo")
    enter(host, **DICE)
    enter(host, card=LEFT_AMBUSH)
    laid = drawers(host.do("remove", name="Bo")["state"])
    assert laid == ambushers(enter(host, **DICE)) == {1: 3, 3: 1}
    assert laid == ambushers(host.do("bring-back", name="Bo"))
    assert laid == drawers(client.get(f"{host.path}/rounds").json["rounds"][2])
    host.refused(409, "battle", round=2, ambusher=2, victim=1, cannons=[0, 0])
    host.do("battle", cy, round=2, ambusher=3, victim=1, cannons=[0, 0])
    draws = client.get(f"{host.path}/draws").json
    assert [turn.get("absent") for turn in draws["rounds"]] == [None, [2]]
    assert Draws.from_json(draws).to_json() == draws


def test_an_ambush_stays_with_a_player_who_laid_it_and_then_left(client):
    host = entered_table(client, ["Ana", "Bo", "Cy"], ambush=True)
    enter(host, card=LEFT_AMBUSH)
    enter(host, **DICE, absent=[3])
    view = host.do("remove", name="Bo")
    assert drawers(view["state"]) == ambushers(view) == {1: 2, 2: 3, 3: 1}


def test_a_player_who_is_left_alone_passes_their_map_to_nobody(client):
    host = entered_table(client, ["Ana", "Bo"], ambush=True)
    enter(host, card=LEFT_AMBUSH)
    (card,) = host.do("remove", name="Bo")["state"]["cards"]
    assert (card["passes"], card["drawers"], card["instruction"]) == (None, [], card["task"])
    assert ambushers(enter(host, **DICE)) == {1: 2}


def test_a_solo_game_is_solo_again_only_if_its_newcomer_never_played(client):
    host = Host(client, ["Ana"])
    host.move(times=4)
    host.join("Oops")
    host.do("remove", name="Oops")
    assert (host.each("name"), client.get(f"{host.path}/draws").json["players"]) == (["Ana"], 1)
    host.join("Bo")
    host.move()
    host.do("remove", name="Bo")
    assert (host.each("left"), client.get(f"{host.path}/draws").json["players"]) == ([False, True], 2)


def test_nobody_joins_a_solo_game_once_its_monolith_reward_has_fallen(client):
    host = Host(client, ["Ana"])
    assert host.move(times=31)["round"] == 16
    assert "solo" in refusal(host.join("Bo"), 409)
    host.move("undo")
    assert host.join("Bo").status_code == 201


def test_an_undo_crosses_a_change_of_seats_unless_it_would_give_one_player_anothers_claim(host):
    shown = host.move(times=2)["state"]
    host.do("monolith", round=1, seat=1)
    host.do("monolith", round=1, seat=1, claimed=False)
    host.move()
    host.do("order", names=["Bo", "Ana"])
    view = host.move("undo")
    assert (view["state"]["dice"], host.each("name")) == (shown["dice"], ["Bo", "Ana"])
    assert "seats have changed" in host.refused(409, "undo", version=view["version"])


def test_nobody_waits_for_the_sheet_of_a_player_who_has_left(played_host, typed_photos):
    played_host.sheet_for(2, played(2), wait=0)
    assert played_host.view["leaderboard"]["winners"] == []
    board = played_host.do("remove", name="Ana")["leaderboard"]
    assert (board["missing"], board["winners"]) == ([], [2])
    assert played_host.move("undo")["leaderboard"]["winners"] == [], "the game is not over now"


def test_seats_are_fixed_once_the_game_depends_on_them(client, host):
    ambushed = entered_table(client, ["Ana", "Bo", "Cy"], ambush=True)
    enter(ambushed, card=LEFT_AMBUSH)
    claimed = Host(client)
    claimed.move(times=2)
    claimed.do("monolith", round=1, seat=1)
    host.finish()
    for table, cause in ((ambushed, "Ambushes"), (claimed, "monolith"), (host, "scoring")):
        assert cause in refusal(table.join("Di"), 409)
        assert cause in table.refused(409, "order", names=table.each("name")[::-1])


def test_a_new_phone_gets_a_held_seat_only_once_it_is_let_in(host, client):
    old, bo = host.seat(1), host.seat(2)
    stranger, new = (client.post(f"{host.path}/seats/1/ask").json for _ in range(2))
    assert host.each("asking") == [new["device"], None]
    refusal(host.me(new["token"]), 403)
    for token in (bo, new["token"]):
        host.refused(403, "admit", token, name="Ana", device=new["device"])
    host.refused(409, "admit", name="Ana", device=stranger["device"])
    host.do("admit", name="Ana", device=new["device"])
    assert (host.me(new["token"]).json["seat"], host.each("asking")) == (1, [None, None])
    refusal(host.me(old), 403)

    again = client.post(f"{host.path}/seats/1/ask").json
    host.do("admit", new["token"], name="Ana", device=again["device"], allowed=False)
    assert (host.each("device")[0], host.each("asking")[0]) == (new["device"], None)


def test_handing_over_makes_a_seats_token_the_hosts_and_ends_the_old_one(host):
    assert "no phone" in host.refused(409, "hand-over", name="Bo")
    bo = host.seat(2)
    view = host.do("hand-over", name="Bo")
    assert view["host_device"] == view["players"][1]["device"]
    host.refused(403, "next", version=view["version"])
    assert host.do("next", bo, version=view["version"])["round"] == 1
    assert (host.me(bo).json["host"], host.me(bo).json["seat"]) == (True, 2)
    host.do("ready", bo, step=1)
    assert host.each("ready") == [False, True]


def test_only_the_servers_own_computer_can_take_over_from_a_lost_host(host, client):
    for elsewhere in ({"environ_base": {"REMOTE_ADDR": "192.168.1.9"}}, {"headers": {"X-Forwarded-For": "10.0.0.1"}}):
        refusal(client.post(f"{host.path}/host", **elsewhere), 403)
        assert "Take over" not in client.get(f"/t/{host.code}", **elsewhere).text
    token = client.post(f"{host.path}/host").json["token"]
    refusal(host.me(host.token), 403)
    assert host.do("next", token, version=1)["round"] == 1


def test_options_can_be_changed_until_the_game_begins(host, client):
    assert host.do("options", options={"map": 7, "ambush": True})["options"]["map"] == 7
    draws = client.get(f"{host.path}/draws").json
    assert (draws["map"], draws["options"]) == (7, {"ambush": True})
    for options in ({"map": 0}, {"mode": "magic"}, {"mode": ["box"]}, None):
        host.refused(400, "options", options=options)
    host.move()
    host.refused(409, "options", options={"map": 1})


def test_a_rematch_keeps_players_phones_and_settings_but_deals_afresh(client, services):
    host = Host(client, ["Ana", "Bo", "Cy"], seed="club", map=4)
    ana, cy = host.seat(1), host.seat(3)
    host.do("pace", when_ready=True)
    refusal(client.post(f"{host.path}/rematch", headers=bearer(host.token)), 409)
    host.finish()
    host.do("remove", name="Bo")
    refusal(client.post(f"{host.path}/rematch", headers=bearer(ana)), 403)
    new, twice = (client.post(f"{host.path}/rematch", headers=bearer(host.token)).json for _ in range(2))
    assert new["code"] == twice["code"] == host.view["rematch"] == client.get("/api/tv").json["code"] != host.code
    assert (new["round"], new["options"]["map"], new["pace"]["when_ready"], new["league"]) == (0, 4, True, False)
    assert services.tables.find(new["code"]).seed != "club"
    host.path = f"/api/tables/{new['code']}"
    assert (host.each("name"), host.me(cy).json["seat"], host.move()["round"]) == (["Ana", "Cy"], 2, 1)
