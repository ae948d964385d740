"""GAME on the command line: a game's name, or the path of a user's file. Every such file is kept."""

import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from games import files, sheet_files
from games.errors import InputError
from games.reading import Finding, Json
from games.registry import GAMES, find_game

if TYPE_CHECKING:
    from scorer.report import SheetReport

ANOTHER_VERSION = Finding(
    "another-version",
    "This sheet was printed from another version of the game than the file given, and is scored by that version.",
)


class Chosen(NamedTuple):
    game: str
    edition: str | None = None
    """Today's, unless one is named."""


def chosen(game: str | os.PathLike[str]) -> Chosen:
    """A name wins over a file of that name. A sheet file that was kept can be named by its title."""
    if (name := os.fspath(game)) in GAMES and isinstance(game, str):
        return Chosen(name)
    files.recall_kept()
    if not isinstance(game, str) or _is_path(name):
        return _loaded(name)
    return Chosen(find_game(_latest(name) or name).name)


def as_meant(given: Chosen | None, sheet: Json, report: str) -> Json:
    """A report's sheet, with the `game` and the edition by which it is to be scored.

    A script may name a sheet file's game by its path or its title. A sheet file that is given takes the place of any
    such name, and of any other version of itself, so that a designer can try new formulas on an old reading.
    """
    name, reading = sheet.get("game", given and given.game), sheet.get("reading")
    if not isinstance(name, str) or not isinstance(reading, dict):
        return sheet
    meant = _named_in(report, name, given, reading.get("edition"))
    if sheet_files.is_own(meant.game):
        reading = reading | {"edition": find_game(meant.game).editions()[0]}
    elif meant.edition:
        reading = {"edition": meant.edition} | reading
    return sheet | {"game": meant.game, "reading": reading}


def with_version_noted(given: Chosen | None, sheet: "SheetReport") -> "SheetReport":
    is_kin = given and given.edition and sheet_files.title_part(given.game) == sheet_files.title_part(sheet.game)
    if not (given and is_kin) or sheet.reading.get("edition") == given.edition:
        return sheet
    return replace(sheet, judgement=replace(sheet.judgement, notes=(*sheet.judgement.notes, ANOTHER_VERSION)))


def _named_in(report: str, name: str, given: Chosen | None, edition: object) -> Chosen:
    if name in GAMES:
        return given if given and given.game == name else Chosen(name)
    is_another = (
        sheet_files.is_own(name) and given and sheet_files.title_part(name) != sheet_files.title_part(given.game)
    )
    if given and given.edition and not is_another:
        return given
    if sheet_files.is_own(name):
        return Chosen(name)
    if name.lower().endswith(".toml"):
        return _loaded(name if os.path.exists(name) else str(Path(report).parent / name))  # noqa: PTH110
    return Chosen(_latest(name, [each for each in sheet_files.texts if each[-6:].upper() == edition]) or name)


def _latest(title: str, among: Sequence[str] = ()) -> str | None:
    versions = (name for name in reversed(among or list(sheet_files.texts)))
    return next((name for name in versions if sheet_files.title_part(name) == sheet_files.slug_of(title)), None)


def _is_path(name: str) -> bool:
    # Unlike `Path.is_file`, this raises nothing for an impossible name.
    return name.lower().endswith(".toml") or os.sep in name or os.path.isfile(name)  # noqa: PTH113


def _loaded(path: str) -> Chosen:
    from games.toml_file import MOST_BYTES
    from sheets.own_game.loading import admitted

    try:
        with Path(path).open("rb") as source:
            file = admitted(source.read(MOST_BYTES + 1))
    except (FileNotFoundError, ValueError):
        raise InputError(f"{path[:200]}: There is no such file. Check its name and its folder.") from None
    except OSError as error:
        raise InputError(f"{path[:200]}: This cannot be opened ({error.strerror}). Give a game's .toml file.") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    try:
        if file[:2] in files.learned:
            files.keep(file, files.data_folder())
    except (OSError, RuntimeError):
        print(f"Rollwright could not keep a copy of {path}. To score its sheets, give it with --game.", file=sys.stderr)
    return Chosen(file.game, file.edition)
