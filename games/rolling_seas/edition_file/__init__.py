"""The edition file that an owner exports and changes.

Every value is checked here, against what the sheet has room for and what the rules can play, so that nothing later has
to doubt an edition.
"""

from importlib.resources import files

from games.rolling_seas.draws import GAME_NAME
from games.rolling_seas.edition import BUILT_IN, EDITIONS, Edition
from games.rolling_seas.edition_file import boards, cards, charts
from games.rolling_seas.edition_file.values import name_of
from games.toml_file import TomlFile

LONGEST_NAME = 40
HEADING = f"""\
# Rolling Seas, by George Jaros: an edition for Rollwright, which is unofficial.
#
# Change any value, save the file, and give its name wherever a game's name goes:
#
#     rollwright print mine.toml -o kit.pdf
#     rollwright score photo.jpg --game mine.toml
#
# Or upload it on the Print page, and choose it when you open a table. A mistake is reported with its line.
# Sheets carry a code made from these values, so print new sheets after any change. Comments do not count.

game = "{GAME_NAME}"

"""
SETTINGS = (
    *("game", "name", "columns", "rows", "start", "ships", "cannons", "exploration", "monsters", "pirates"),
    *("monoliths", "monolith_ranks", "tracks", "adventures", "smooth_sailing", "maps"),
)


def exported() -> str:
    """Today's edition. Read back unchanged, it has that edition's id."""
    return HEADING + (files("games.rolling_seas") / "editions" / f"{BUILT_IN[-1]}.toml").read_text(encoding="utf-8")


def read_edition(text: str) -> str:
    """Its id, which is known in this process from then on."""
    return EDITIONS.learn(parse_edition(text).text)


def parse_edition(text: str) -> Edition:
    """Raises `InputError` for the first mistake, naming its line."""
    top = TomlFile.read(text).top.only(*SETTINGS)
    top["game"].one_of([GAME_NAME], GAME_NAME)
    columns, rows = top["columns"].number(*charts.COLUMNS), top["rows"].number(*charts.ROWS)
    start = boards.start(top["start"])
    edition = Edition(
        name=name_of(top["name"], LONGEST_NAME),
        columns=columns,
        rows=rows,
        start=start,
        ships=boards.ships(top["ships"]),
        cannons=boards.cannons(top["cannons"]),
        exploration=boards.exploration(top["exploration"]),
        monsters=boards.strength(top["monsters"]),
        pirates=boards.strength(top["pirates"]),
        monoliths=boards.monoliths(top["monoliths"], 2, "for the first monolith and the second"),
        monolith_ranks=boards.monoliths(top["monolith_ranks"], 3, "for coming first, second and later"),
        adventures=cards.adventures(top["adventures"], columns, rows),
        smooth_sailing=cards.smooth_sailing(top["smooth_sailing"]),
        tracks=boards.tracks(top["tracks"], start),
        maps=charts.drawn_maps(top["maps"], columns, rows),
    )
    cards.check_names(top["adventures"], top["smooth_sailing"])
    boards.check_renown(top, edition)
    return edition
