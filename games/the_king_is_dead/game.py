"""The King Is Dead as shared code sees it."""

from games.chance import Chance
from games.errors import InputError
from games.game import Game, Playthrough
from games.reading import Json
from games.the_king_is_dead.edition import EDITIONS, GAME_NAME, PLAYERS, TITLE
from games.the_king_is_dead.judge import judge
from games.the_king_is_dead.mistakes import MISTAKES
from games.turns import Deal, Position, Turns

LINES_RECALLED = 3
"""A player's two cards have a summons and another's turn between them, so no covered discard is ever among these."""


def _deal(deal: Deal) -> Position:
    from games.the_king_is_dead.dealing import deal_position

    return deal_position(deal)


def _bot(view: Json, chance: Chance) -> Json:
    from games.the_king_is_dead.bot import bot

    return bot(view, chance)


def _stray(view: Json, chance: Chance) -> Json:
    """It passes or takes a different card with equal chances, and then plays the card that it took."""
    plays = [action for action in view["actions"] if action["type"] == "play"]
    action: Json = chance.choice(plays or view["actions"])
    return action


def _simulate(seed: int, players: int, _: int, mistake: str | None) -> Playthrough:
    from games.playout import play_out
    from games.the_king_is_dead.simulate import rule_to_break, written_up

    rule = rule_to_break(mistake, seed)
    return written_up(
        play_out(GAME_NAME, TURNS, Deal(EDITIONS.ids()[-1], players, {"cunning": False}, str(seed))), rule
    )


def _players_in(draws: Json) -> int:
    players = draws.get("players")
    if type(players) is not int or players not in PLAYERS:
        raise InputError(f'No table of {TITLE} saved these draws: "players" must be {PLAYERS[0]} to {PLAYERS[-1]}.')
    return players


TURNS = Turns(
    deal=_deal,
    bot=_bot,
    stray=_stray,
    variants=[(players, {"cunning": cunning}) for cunning in (False, True) for players in PLAYERS],
    recall=LINES_RECALLED,
)
GAME = Game(
    name=GAME_NAME,
    title=TITLE,
    players=PLAYERS,
    editions=EDITIONS.ids,
    edition_text=EDITIONS.text,
    learn_edition=EDITIONS.learn,
    table=TURNS,
    judge=judge,
    simulate=_simulate,
    mistakes=tuple(MISTAKES),
    players_in=_players_in,
)
