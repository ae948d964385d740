"""King Idle II as shared code sees it. The rules are loaded only once a game is dealt."""

from games.chance import Chance
from games.game import Game, Playthrough
from games.king_idle_ii.cards import GAME_NAME, TITLE
from games.king_idle_ii.edition import EDITIONS, PLAYERS
from games.king_idle_ii.judge import judge
from games.reading import Json
from games.turns import Deal, Position, Turns

_OPTION_SETS = (
    (),
    ("advanced",),
    ("elimination", "double_hanging", "no_wizard"),
    ("advanced", "discarding", "no_benefice"),
    ("discarding", "no_wizard", "no_benefice"),
    ("advanced", "elimination", "double_hanging", "discarding"),
)


def _deal(deal: Deal) -> Position:
    from games.king_idle_ii.position import IdlePosition

    return IdlePosition.dealt(deal)


def _bot(view: Json, chance: Chance) -> Json:
    from games.king_idle_ii.bot import choose

    return choose(view, chance)


def _simulate(seed: int, players: int, _: int, mistake: str | None) -> Playthrough:
    from games.king_idle_ii.simulate import simulate

    return simulate(seed, players, mistake)


TURNS = Turns(
    deal=_deal,
    bot=_bot,
    variants=[(players, dict.fromkeys(options, True)) for options in _OPTION_SETS for players in PLAYERS],
    bot_pause_s=0.7,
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
    mistakes=("one-realm", "too-many-copies"),
)
