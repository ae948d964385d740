"""Nothing that a seat is shown depends on what it may not know."""

from dataclasses import replace

import pytest

from games.chance import Chance
from games.errors import RollwrightError
from games.match import Match
from games.playout import moves
from games.the_king_is_dead.actions import Choice
from games.the_king_is_dead.cards import Card
from games.the_king_is_dead.edition import EDITIONS, GAME_NAME
from games.the_king_is_dead.game import TURNS
from games.turns import Deal

PROBES = [
    {"type": "pass"},
    {"type": "summon", "region": "devon", "faction": "welsh"},
    *({"type": "play", "card": card} for card in ("plot", "spy", "manoeuvre", "ambush")),
    *({"type": "choose", "card": "spy", "copy": card} for card in ("assemble", "negotiate")),
]


def matches(players):
    deal = Deal(EDITIONS.ids()[0], players, {"cunning": True}, "secrets")
    return [match for _, match in moves(Match.dealt(GAME_NAME, TURNS, deal), [TURNS.stray] * players)]


def otherwise(match, seat, chance):
    """With every other hand, covered discard and chosen card changed, and the seed too."""

    def others(count):
        return tuple(chance.choice(list(Card)) for _ in range(count))

    position = match.position
    players = tuple(
        player
        if number == seat
        else replace(
            player, hand=others(len(player.hand)), discards=others(len(player.discards[:-1])) + player.discards[-1:]
        )
        for number, player in enumerate(position.players, 1)
    )
    chosen = position.chosen if position.turn == seat else chance.choice([None, Choice(Card.EDICT)])
    return replace(
        match, position=replace(position, players=players, chosen=chosen), deal=replace(match.deal, seed="other")
    )


def shown(match, seat):
    return match.view(seat), match.past(), [answer(match, probe | {"seat": seat}) for probe in PROBES if seat]


def answer(match, action):
    try:
        return match.apply(action).view(action["seat"])
    except RollwrightError as refusal:
        return str(refusal)


@pytest.mark.parametrize("players", [2, 4])
def test_no_view_action_or_refusal_changes_with_anothers_secrets(players):
    for number, match in enumerate(matches(players)[:-1]):
        for seat in (None, *range(1, players + 1)):
            now, then = shown(match, seat), shown(otherwise(match, seat, Chance(number)), seat)
            assert now[:2] == then[:2]
            # Once the game is over, nothing is secret.
            assert all(a == b or (a["result"] and b["result"]) for a, b in zip(now[2], then[2], strict=True))


@pytest.mark.parametrize("players", [2, 3])
def test_the_story_names_no_covered_discard_until_the_end_and_then_names_them_all(players):
    *playing, last = matches(players)
    for match in playing:
        tops = [f"{{{n}}} plays {p.discards[-1].label}" for n, p in enumerate(match.position.players, 1) if p.discards]
        lines = match.view()["lines"] + [line for each in match.past() for line in each["lines"]]
        assert all(line.startswith(tuple(tops)) for line in lines if " plays " in line)
    plays = [line for each in last.past() for line in each["lines"] if " plays " in line]
    assert len(plays) == sum(len(player["discards"]) for player in last.view()["players"]) > 8


def test_a_seat_sees_its_own_hand_and_discards_and_not_even_its_partners():
    view = matches(4)[30].view(1)
    assert [("hand" in player, "discards" in player) for player in view["players"]] == [
        (True, True),
        *[(False, False)] * 3,
    ]
