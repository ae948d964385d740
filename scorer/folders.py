"""The photos and scans in a folder, in the order in which a person would list them."""

import os
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from scorer.formats.kinds import OPENING_BYTES, Kind, kind_of
from scorer.report import Failure

MAX_PHOTOS = 5000
MAX_DEPTH = 20
PICTURE_SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".jfif", ".mpo", ".heic", ".heif", ".hif", ".avif", ".webp", ".png", ".tif", ".tiff", ".pdf"}
)
"""A file with such a name was meant as a picture, so it is reported if it is none."""
RAW_SUFFIXES = frozenset({".dng", ".cr2", ".nef", ".arw", ".pef", ".srw"})
"""They pass for TIFFs, and cameras save them beside a JPEG of the same shot."""
SYSTEM_NAMES = frozenset({"__macosx", "@eadir", "$recycle.bin", "system volume information"})


def photos_in(folder: str) -> list[str | Failure]:
    """Each path begins with `folder` just as it is given. There is one item at least."""
    found = list(islice(_walk(folder), MAX_PHOTOS + 1))
    if len(found) > MAX_PHOTOS:
        return [Failure(folder, f"This folder has over {MAX_PHOTOS} pictures. Name a folder of just the sheets.")]
    return found or [Failure(folder, "This folder has no photos or scans in it. Check that it is the right one.")]


def _walk(folder: str, depth: int = 0) -> Iterator[str | Failure]:
    """Links to folders are not followed, since they can lead in a circle."""
    if depth > MAX_DEPTH:
        yield Failure(folder, f"This folder is over {MAX_DEPTH} folders deep. Name it by itself.")
        return
    try:
        with os.scandir(folder) as listing:
            entries = sorted(listing, key=lambda entry: _naturally(entry.name))
    except OSError as error:
        yield Failure(folder, f"This folder cannot be opened ({error.strerror}). Check that you may read it.")
        return
    for entry in entries:
        if entry.name.startswith(".") or entry.name.lower() in SYSTEM_NAMES:
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _walk(entry.path, depth + 1)
        elif _is_photo(Path(entry.path)):
            yield entry.path


def _naturally(name: str) -> tuple[list[str | int], str]:
    """So that photo 2 comes before photo 10."""
    parts = re.split(r"([0-9]+)", name.casefold())
    return [int(part) if place % 2 else part for place, part in enumerate(parts)], name


def _is_photo(path: Path) -> bool:
    suffix = path.suffix.lower()
    try:
        # `simulate` leaves the page as it was printed beside its photo.
        if suffix in RAW_SUFFIXES or (path.name == "blank.pdf" and path.with_name("pen.json").exists()):
            return False
        # Opening a pipe would wait for ever. A link that leads nowhere is kept, to be reported.
        if path.exists() and not path.is_file():
            return False
        if suffix in PICTURE_SUFFIXES:
            return True
        with path.open("rb") as file:
            return kind_of(file.read(OPENING_BYTES)) not in (None, Kind.VIDEO)
    except OSError:
        return suffix in PICTURE_SUFFIXES
