"""Users' files, sheet files and editions alike: which this process has learned, and where they are kept for good."""

import logging
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from games import sheet_files
from games.errors import InputError
from games.registry import GAMES, find_game

FOLDER = "files"
PUT_AWAY = "put-away"
"""Within that: files that are no longer offered, though their sheets still score."""
LIKELY = 4
"""So many are tried on a sheet whose QR cannot be read."""


class GameFile(NamedTuple):
    game: str
    edition: str
    text: str
    """A sheet file's own, or what a built-in game's `learn_edition` takes."""

    @property
    def file_name(self) -> str:
        return f"{self.game}-{self.edition.lower()}.json" if self.game in GAMES else f"{self.game}.toml"


learned: dict[tuple[str, str], GameFile] = {}
"""All that is not built in. Another process has to be told them."""


def learn(file: GameFile) -> None:
    if file.game in GAMES:
        find_game(file.game).learn_edition(file.text)
    else:
        sheet_files.texts.pop(file.game, None)
        sheet_files.texts[file.game] = file.text
    learned.pop(file[:2], None)
    learned[file[:2]] = file


def recall(files: Iterable[GameFile]) -> None:
    """One that cannot be understood costs only its own sheets and tables."""
    for file in files:
        try:
            if file[:2] not in learned:
                learn(file)
        except (InputError, AttributeError, KeyError, TypeError, ValueError):
            logging.getLogger(__name__).warning("Edition %s of %s cannot be read", file.edition, file.game)


def data_folder() -> Path:
    """The user's own, unless `ROLLWRIGHT_DATA` names another."""
    from platformdirs import user_data_path

    return Path(os.environ.get("ROLLWRIGHT_DATA") or user_data_path("Rollwright", appauthor=False))


def keep(file: GameFile, data: Path) -> None:
    """Raises `OSError`. Nobody ever sees half of it."""
    path = data / FOLDER / file.file_name
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.urandom(4).hex()}")
    draft.write_text(file.text, encoding="utf-8")
    draft.replace(path)


def put_away(file: GameFile, data: Path) -> None:
    (data / FOLDER / PUT_AWAY).mkdir(exist_ok=True)
    (data / FOLDER / file.file_name).replace(data / FOLDER / PUT_AWAY / file.file_name)


def offered(data: Path) -> list[GameFile]:
    """Those kept in a data folder and not put away, the latest last."""
    return _files_in(data / FOLDER)


def recall_kept(data: Path | None = None) -> None:
    """From that data folder, or else the user's own, if they have a home."""
    with suppress(RuntimeError):
        data = data or data_folder()
        recall([*_files_in(data / FOLDER / PUT_AWAY), *offered(data)])


def editions_of(game: str) -> list[str]:
    """Those that are built in, and then the latest few of users'."""
    own = [file.edition for file in list(learned.values()) if file.game == game]
    return list(dict.fromkeys([*find_game(game).editions(), *own[-LIKELY:]]))


def likely_games() -> list[str]:
    """Those that are built in, and then the latest few of users' that can be read."""
    names = list(GAMES)
    for name in list(sheet_files.texts)[-LIKELY:]:
        with suppress(InputError):
            names.append(find_game(name).name)
    return names


def _files_in(folder: Path) -> list[GameFile]:
    found = []
    with suppress(OSError):
        for path in folder.iterdir():
            game, edition = path.stem[:-7] if path.suffix == ".json" else path.stem, path.stem[-6:].upper()
            if game in GAMES if path.suffix == ".json" else path.suffix == ".toml" and sheet_files.is_own(game):
                with suppress(OSError, UnicodeError):
                    file = learned.get((game, edition)) or GameFile(game, edition, path.read_text(encoding="utf-8"))
                    found.append((path.stat().st_mtime_ns, file))
    return [file for _, file in sorted(found)]
