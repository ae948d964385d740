"""The picture that a cell names. On its owner's computer that is a path; for an upload it is one of the files sent."""

import re
import shutil
import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path, PurePosixPath
from typing import IO, TypeAlias

from games.errors import InputError

Finder: TypeAlias = Callable[[str], Path]

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff")
MOST_FILES = 500
"""Sent at one time."""
NO_FOLDER = "_"
"""Stands for the folder of a file that was sent without one."""
_TABLE = re.compile(r".*\.(csv|tsv|xls[xm]?|ods|numbers)|(?!read ?me|licen[cs]e|credits|ofl).*\.txt", re.I)
_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]|[. ]$|^(?=(con|prn|aux|nul|(com|lpt).)(\.|$))', re.I)
"""In a file's name, on one system or another."""


def beside(folder: Path) -> Finder:
    def find(text: str) -> Path:
        path = folder / _as_path(text)
        try:
            if path.is_file():
                return path
            (match,) = _named(path.name, (file for file in path.parent.iterdir() if file.is_file()))
        except (OSError, ValueError):
            raise InputError(f"there is no picture {text[:200]!r}. Give its path from {str(folder)!r}.") from None
        return match

    return find


def among(files: Iterable[Path]) -> Finder:
    """Each file is where `keep` put it. A cell's text is only ever compared with their names, and never opened."""
    files = tuple(files)
    claims: dict[Path, str] = {}

    def find(text: str) -> Path:
        wanted = _kept_as(str(_as_path(text)))
        folder = _plain(wanted.parent.name)
        named = _named(wanted.name, files)
        matches = [file for file in named if _plain(file.parent.name) == folder] or [
            file for file in named if NO_FOLDER in (folder, file.parent.name)
        ]
        if not matches:
            raise InputError(f"the picture {text[:200]!r} is not among the files. Add it.")
        if len(matches) > 1 or (folder != NO_FOLDER and claims.setdefault(matches[0], folder) != folder):
            raise InputError(f"more than one picture is called {wanted.name!r}. Rename them, or send their folders.")
        return matches[0]

    return find


def keep(sent: IO[bytes], name: str, folder: Path) -> Path:
    """Writes a file that was sent, inside the folder whatever it is called."""
    path = folder / _kept_as(name)
    path.parent.mkdir(parents=True)
    with path.open("xb") as file:
        shutil.copyfileobj(sent, file)
    return path


def is_table(file: Path) -> bool:
    return bool(_TABLE.fullmatch(file.name))


def is_font(file: Path) -> bool:
    """Some are only refused, but that is better than being left out."""
    return file.suffix.lower() in (".ttf", ".otf", ".ttc", ".woff", ".woff2")


def _kept_as(name: str) -> PurePosixPath:
    """The nearest folder and the name of a file that was sent, made harmless on any system."""
    *_, folder, file = [NO_FOLDER, NO_FOLDER, *(part for part in re.split(r"[/\\]", name) if part.strip(". "))]
    return PurePosixPath(*(_FORBIDDEN.sub("_", part) for part in (folder, file)))


def is_litter(name: str) -> bool:
    """Whether a system or an open spreadsheet left that file there."""
    name = name.rpartition("/")[2]
    return name.startswith((".", "~$")) or name.lower() in ("thumbs.db", "desktop.ini")


def _as_path(text: str) -> Path:
    if re.match("https?://", text, re.I):
        raise InputError(f"{text[:200]!r} is on the web, and Rollwright fetches nothing. Save it, and name its file.")
    return Path(text.replace("\\", "/"))


def _named(name: str, files: Iterable[Path]) -> list[Path]:
    """A cell may lack the file's capitals, or the ending that Windows hides."""
    name = _plain(name)
    return [
        file
        for file in files
        if name == _plain(file.name) or (name == _plain(file.stem) and file.suffix.lower() in SUFFIXES)
    ]


def _plain(name: str) -> str:
    """A Mac spells an accent in a file's name as two characters."""
    return unicodedata.normalize("NFC", name).lower()
