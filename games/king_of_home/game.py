"""The King of Home, as the shared code sees it."""

from games.game import Game
from games.king_of_home.bot import bot, stray
from games.king_of_home.edition import NAME, SHELF, TITLE
from games.king_of_home.judge import judge
from games.king_of_home.mistakes import MISTAKES
from games.king_of_home.position import Realm
from games.king_of_home.simulate import simulate
from games.turns import Turns

TURNS = Turns(deal=Realm.dealt, bot=bot, stray=stray, variants=((5, {}), (5, {"head_start": True})))
GAME = Game(
    name=NAME,
    title=TITLE,
    players=range(5, 6),
    editions=SHELF.ids,
    edition_text=SHELF.text,
    learn_edition=SHELF.learn,
    table=TURNS,
    judge=judge,
    simulate=lambda seed, _players, _map, mistake: simulate(TURNS, seed, mistake),
    mistakes=tuple(MISTAKES),
)
