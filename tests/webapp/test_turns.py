"""Games in turns at a table: whose secrets are whose, bots, undo and results."""

import csv
import time
from contextlib import closing, contextmanager
from io import StringIO

import pytest

from games.chance import Chance
from games.registry import GAMES, find_game
from tests.webapp.rig import Host, bearer, refusal, wait_until
from webapp.app import create_flask
from webapp.services import Services

GAME = "the-king-is-dead"
TURNS = find_game(GAME).turns
NAMES = ("Ana", "Bo", "Cy", "Di", "Ed")


@contextmanager
def bots_pausing(turns, seconds):
    usual = turns.bot_pause_s
    object.__setattr__(turns, "bot_pause_s", seconds)
    try:
        yield
    finally:
        object.__setattr__(turns, "bot_pause_s", usual)


@pytest.fixture
def host(client):
    return Host(client, seed="turns", game=GAME)


def seen_by(host, token, seat=None):
    return host.client.get(f"{host.path}/me{f'?seat={seat}' if seat else ''}", headers=bearer(token))


def due(host):
    return host.view["state"]["due"][0]


def any_move(host, token, seat, turns=TURNS):
    return turns.stray(seen_by(host, token, seat).json["state"], Chance(host.view["version"]))


def test_a_hand_is_seen_and_played_by_its_own_phone_alone(host):
    tokens = {1: host.seat(1), 2: host.seat(2)}
    host.do("remote", allowed=True)
    tv = host.client.post(f"{host.path}/remote").json["token"]
    seat = host.move()["state"]["due"][0]
    action = any_move(host, tokens[seat], seat)
    assert host.view["state"]["actions"] == []
    for other in (tokens[3 - seat], host.token, tv):
        refusal(seen_by(host, other, seat), 403)
        # The same for a move that the rules forbid, or the refusal would give the hand away.
        assert refusal(host.act(action, other), 403) == refusal(host.act({"type": "x", "seat": seat}, other), 403)
    assert host.act(action, tokens[seat]).status_code == 200


def test_players_with_no_phone_play_on_the_hosts(host):
    ana = host.seat(1)
    host.move()
    assert seen_by(host, host.token, 2).json["state"]["seat"] == 2
    assert "host's" in refusal(seen_by(host, ana, 2), 403)


def test_a_second_tap_is_refused_and_an_illegal_move_changes_nothing(host):
    version, seat = host.move()["version"], due(host)
    action = any_move(host, host.token, seat) | {"version": version}
    before = host.view
    refusal(host.act(action | {"seat": 3 - seat}, host.token), 409)
    assert host.view == before
    assert host.act(action, host.token).status_code == 200
    assert "changed" in refusal(host.act(action, host.token), 409)


def test_only_the_host_adds_bots_and_nobody_sees_or_takes_their_seats(host):
    ana = host.seat(1)
    host.refused(403, "bot", ana)
    assert [player["bot"] for player in host.do("bot")["players"]] == [False, False, True]
    assert [player["bot"] for player in host.do("order", names=["Cog", "Ana", "Bo"])["players"]] == [True, False, False]
    refusal(seen_by(host, host.token, 1), 403)
    refusal(host.client.post(f"{host.path}/seats/1"), 409)
    host.do("bot", name="Cog", bot=False)
    assert host.client.post(f"{host.path}/seats/1").status_code == 201


def test_a_game_on_paper_has_no_bots(client):
    assert "paper" in Host(client).refused(409, "bot")


def test_seats_and_options_are_fixed_once_the_game_begins(host):
    host.move()
    assert "begun" in refusal(host.join("Cy"), 409)
    host.refused(409, "bot")
    host.refused(409, "options", options={})
    host.refused(409, "next", version=host.view["version"])


def test_an_undo_takes_back_a_persons_whole_move_and_the_bots_answers(host):
    host.do("bot", name="Bo")
    with bots_pausing(TURNS, 0):
        host.move()
        wait_until(lambda: due(host) == 1)
        before = seen_by(host, host.token, 1).json["state"]
        # A bot that answered at once would make the next move look like more of this one.
        host.do("pace", paused=True)
        while due(host) == 1:
            assert host.act(any_move(host, host.token, 1), host.token).status_code == 200
        host.do("pace", paused=False)
        wait_until(lambda: due(host) == 1)
        host.move("undo")
    assert seen_by(host, host.token, 1).json["state"] == before


def test_a_pause_holds_the_bots_and_a_restart_does_not(tmp_path):
    with bots_pausing(TURNS, 0):
        with closing(Services.start(tmp_path)) as services:
            host = Host(create_flask(services).test_client(), game=GAME)
            for name in NAMES[:2]:
                host.do("bot", name=name)
            host.do("pace", paused=True)
            moved_at = host.move()["moved_at"]
            time.sleep(0.1)
            assert host.view["moved_at"] == moved_at
            with bots_pausing(TURNS, 600):
                host.do("pace", paused=False)
        with closing(Services.start(tmp_path)) as services:
            host.client = create_flask(services).test_client()
            wait_until(lambda: host.view["moved_at"] > moved_at)


def test_anybody_at_the_table_can_cut_one_pause_of_a_bot_short(host):
    with bots_pausing(TURNS, 600):
        host.move()
        token = host.seat(3 - due(host))
        host.do("bot", name=NAMES[due(host) - 1])
        before = host.view
        since = before["pace"]["countdown"]["since"]
        refusal(host.act({"type": "hurry", "since": since}, None), 401)
        host.refused(400, "hurry", token)
        host.refused(409, "hurry", token, since=since - 1)
        host.do("hurry", token, since=since)
        wait_until(lambda: host.view["moved_at"] > before["moved_at"])
        host.refused(409, "hurry", token, since=since)
        assert host.view["version"] == before["version"] + 2


def test_a_bot_plays_on_for_somebody_who_leaves(host):
    name = NAMES[host.move()["state"]["due"][0] - 1]
    with bots_pausing(TURNS, 0):
        host.do("remove", name=name)
        wait_until(lambda: NAMES[due(host) - 1] != name)
    assert sum(host.each("bot")) == 1


@pytest.mark.parametrize("game", [game for game in map(find_game, GAMES) if game.turns], ids=lambda game: game.name)
def test_a_finished_game_has_its_result_everywhere_and_a_rematch(client, services, game):
    host, chance = Host(client, NAMES[: max(game.players[0], 2)], seed="a", game=game.name), Chance("moves")
    host.move()
    while not (match := services.tables.find(host.code).match).is_over:
        action = game.turns.stray(match.view(match.due[0]), chance)
        services.tables.act(host.code, host.token, action)
    winners = match.result.winners
    assert host.view["leaderboard"]["winners"] == host.view["state"]["result"]["winners"] == winners
    rows = list(csv.DictReader(StringIO(client.get(f"{host.path}/results.csv").data.decode("utf-8-sig"))))
    assert sorted(int(row["seat"]) for row in rows if row["place"] == "1") == winners
    assert client.get(f"{host.path}/results.json").json["over"] is True
    host.do("bot", name="Bo")
    again = client.post(f"{host.path}/rematch", headers=host.key).json
    assert (again["round"], again["players"][1]["bot"]) == (0, True)


def test_a_sheet_with_no_points_has_no_ruling_and_no_replay(client):
    reading = dict(find_game(GAME).simulate(1, 2, 1, None).sheets[0].reading)
    reading.pop("edition", None)
    sheet = client.post("/api/sheets", json={"game": GAME, "reading": reading}).json
    assert (sheet["verdict"], sheet["total"]) == ("legal", None)
    assert "no points" in refusal(
        client.put(f"/api/sheets/{sheet['id']}/ruling", json={"points": 1, "reason": "x"}), 409
    )
    assert "no replay" in refusal(client.get(f"/api/sheets/{sheet['id']}/replay"), 409)
