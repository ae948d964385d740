"""The King of Home's options and credit."""

from games.king_of_home.edition import SHELF
from games.king_of_home.wording import CREDIT
from games.reading import Json
from webapp.king_of_home.routes import routes
from webapp.screens import Screen, Switch


def _art() -> Json:
    from webapp.king_of_home.art import art

    return art(SHELF.find(SHELF.ids()[-1]))


SCREEN = Screen(
    folder="king_of_home",
    icon="king_of_home/crown",
    blurb="Seize the land by day and scheme at court all Winter. Five players, and one crown.",
    credit=CREDIT,
    switches={"head_start": Switch("A head start", "Everybody gets 3 more Presence, so nobody sits out Year 0.")},
    figures=lambda: {"edition": SHELF.find(SHELF.ids()[-1])},
    art=_art,
    routes=routes,
)
