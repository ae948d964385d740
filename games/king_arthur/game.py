"""King Arthur, in the shape that every game has."""

from functools import partial

from games.game import Game, Mode
from games.king_arthur import bots, looking
from games.king_arthur.edition import EDITIONS
from games.king_arthur.narration import seconds_to_tell
from games.king_arthur.position import Errantry
from games.king_arthur.simulate import simulate
from games.turns import Turns

NAME = "king-arthur"
TURNS = Turns(
    deal=Errantry.dealt,
    bot=bots.chivalrous,
    stray=bots.wayward,
    variants=(
        (2, {"length": "short", "texts": "tutorial"}),
        (1, {"length": "long", "texts": "normal", "mode": "entered"}),
        (3, {"length": "short", "texts": "short"}),
        (1, {"length": "short", "texts": "normal"}),
        (4, {"length": "short", "texts": "normal", "mode": "entered"}),
        (2, {"length": "long", "texts": "short"}),
    ),
    open_hands=True,
    bot_pause_s=1,
    pauses=seconds_to_tell,
)
GAME = Game(
    name=NAME,
    title="King Arthur",
    players=range(1, 5),
    editions=EDITIONS.ids,
    edition_text=EDITIONS.text,
    learn_edition=EDITIONS.learn,
    table=TURNS,
    judge=looking.judge,
    simulate=partial(simulate, NAME, TURNS),
    mistakes=looking.MISTAKES,
    modes=(Mode.DEALT, Mode.ENTERED),
)
