"""Nothing that a seat is shown, asked or told depends on what it may not know. And the bot, which is shown no more."""

from dataclasses import replace

import pytest

from benchmarks.playouts import duel
from games.chance import Chance
from games.errors import IllegalActionError
from games.king_idle_ii.actions import MOVES
from games.king_idle_ii.cards import CARDS, in_order, title_of
from games.king_idle_ii.game import GAME, TURNS
from games.king_idle_ii.position import IdlePosition
from games.match import Match
from games.playout import moves
from games.turns import Deal
from tests.games.king_idle_ii.staging import KINGDOM, Table, cards


def reshuffled(match, seat, chance):
    """Every card that the seat cannot see is dealt out again."""
    state = match.position.state
    others = [each for each in state.hands if each != seat]
    is_hidden = bool(state.ask) and state.ask.seat != seat
    picked = state.ask.picked if is_hidden else ()
    pool = chance.shuffled([*state.pickup, *state.looming, *picked, *(c for each in others for c in state.hands[each])])

    def like(pile):
        return tuple(pool.pop() for _ in pile)

    hands = state.hands | {each: in_order(like(state.hands[each])) for each in others}
    changed = replace(
        state,
        hands=hands,
        pickup=like(state.pickup),
        looming=like(state.looming),
        ask=state.ask._replace(picked=like(picked)) if is_hidden else state.ask,
        fresh=state.fresh | {each: hands[each][:1] for each in others},
        luck=chance.below(99),
    )
    return replace(match, position=IdlePosition(changed))


def answer(match, action):
    try:
        match.apply(action)
    except IllegalActionError as refusal:
        return refusal.rule, refusal.message
    return "taken"


@pytest.mark.parametrize("variant", [2, 5, 23])
def test_no_view_or_refusal_changes_with_the_cards_that_a_seat_cannot_see(variant):
    players, options = TURNS.variants[variant]
    chance, start = Chance(variant), Match.dealt(GAME.name, TURNS, Deal(None, players, options, str(variant)))
    for _, match in list(moves(start, [TURNS.stray] * players))[:-1:3]:
        for seat in (None, match.due[0], chance.between(1, players)):
            other = reshuffled(match, seat, chance)
            assert other.view(seat) == match.view(seat)
            card = chance.choice((seat and match.position.state.hands[seat]) or CARDS)
            keys = {"card": card, "cards": [card], "target": chance.between(1, players), "territory": "archester"}
            for name in chance.shuffled(MOVES)[:5] if seat else ():
                action = {"type": name, "seat": seat, "count": 2, **keys}
                assert answer(other, action) == answer(match, action)


def as_seen_by(seat, table):
    told = [line.text for line in table.position.news if not line.only or seat in line.only]
    return table.position.view(seat), table.position.due, table.position.is_mid_move, told


@pytest.mark.parametrize(
    ("mine", "theirs", "otherwise", "setting", "steps"),
    [
        ("execute r-monk", "c-king c-monk", "c-beggar c-monk", {}, [("attack", "execute", {"target": 2})]),
        ("hanging r-monk", "c-queen c-monk", "c-beggar c-monk", {}, [("attack", "hanging", {"target": 2})]),
        ("wizard r-monk", "c-soldier c-monk", "c-king c-queen", {"cursed": 1}, [("banish", "", {"target": 2})]),
        ("benefice r-monk", "c-king c-queen c-farmer", "c-monk death disease", {}, [("offer", "", {"target": 2})]),
        (
            "r-realm r-monk",
            "c-realm c-monk",
            "c-king c-monk",
            {"top": "s-realm"},
            [("draw", "", {}), ("auction", "s-realm", {})],
        ),
    ],
    ids=["king", "queen", "cure", "price", "realm"],
)
def test_a_player_is_asked_whether_or_not_they_hold_the_answer(mine, theirs, otherwise, setting, steps):
    tables = [Table(mine, hand, advanced=True, **setting) for hand in (theirs, otherwise)]
    for kind, card, keys in steps:
        for table in tables:
            table.do(kind, card, **keys)
    assert tables[0].position.due == [2]
    assert as_seen_by(1, tables[0]) == as_seen_by(1, tables[1])


def test_a_turn_waits_for_its_end_whether_or_not_its_player_could_declare():
    hands = (f"{KINGDOM} assassin", f"{KINGDOM.replace('r-queen', 's-queen')} assassin")
    seen = [as_seen_by(2, Table(hand, "c-monk").do("attack", "assassin", target=2)) for hand in hands]
    assert seen[0] == seen[1]


def test_the_carucage_does_not_tell_the_benefice_from_having_no_realm():
    seen = [
        as_seen_by(2, Table(hand, "c-monk", top="carucage").do("draw"))
        for hand in ("r-realm benefice", "r-king r-monk")
    ]
    assert seen[0] == seen[1]


def test_only_the_two_players_learn_what_changed_hands():
    trade = Table("r-trader r-monk", "c-king", "s-king").do("trade", "r-trader", target=2, count=1).do("give", "r-monk")
    sale = Table("r-realm", "c-king r-monk c-monk", "s-king", top="s-realm").do("draw").do("auction", "s-realm")
    sale.do("bid", count=2).do("give", "c-king").do("give", "r-monk")
    for table in (trade, sale, Table("s-king", "s-monk", "s-queen", top="r-monk").do("draw")):
        for seat in (None, 3):
            assert not any(
                form in str(as_seen_by(seat, table)) for c in cards("r-monk c-king") for form in (c, title_of(c))
            )
    assert all("Royalshire Monk" in str(as_seen_by(seat, table)) for table in (trade, sale) for seat in (1, 2))


def bots_choice(table):
    seat = table.position.due[0]
    action = TURNS.bot(table.position.view(seat) | {"actions": table.position.legal_actions(seat)}, Chance(1))
    return action["type"], action.get("card")


def test_the_bot_declares_keeps_its_kingdom_and_sells_the_other_realm():
    assert bots_choice(Table(KINGDOM, "c-king", top="death")) == ("declare", None)
    assert bots_choice(Table(f"{KINGDOM} c-beggar death", "c-king").do("suffer", "death")) == (
        "lose",
        "castledom-beggar",
    )
    assert bots_choice(Table("r-realm r-king", "c-king", top="c-realm").do("draw")) == ("auction", "castledom-realm")


def test_the_bot_beats_a_random_player():
    assert sum(duel(GAME, number, []) for number in range(20)) >= 12
