from dataclasses import asdict
from importlib.resources import files

from games.rolling_seas.edition import BUILT_IN, EDITIONS
from games.rolling_seas.edition_file import parse_edition


def test_a_built_in_edition_is_what_the_checking_parser_makes_of_its_file():
    for name, edition in zip(BUILT_IN, map(EDITIONS.find, EDITIONS.ids()), strict=True):
        checked = parse_edition((files("games.rolling_seas") / "editions" / f"{name}.toml").read_text(encoding="utf-8"))
        # By `repr`, since an enum member equals its string.
        assert repr(asdict(edition)) == repr(asdict(checked))
