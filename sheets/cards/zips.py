"""Zip files: the ones that people send their cards in, and the ones that they are given pictures in."""

import json
import re
import zlib
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from games.errors import InputError
from sheets.cards.finding import MOST_FILES, is_litter, keep

MOST_UNPACKED_MB = 200
_ADVICE = """To use these in Tabletop Simulator

If you said where the pictures would be kept, unpack this file there, and copy each .json into the game's
Saves/Saved Objects folder.

Otherwise choose Objects > Components > Custom > Deck in the game, tick Back is Hidden, and give it each of these.
It has one of each different card, so copy any that the deck has more of.
"""


def unpacked(archive: Path, folder: Path) -> list[Path]:
    """Only plain files come out, each under a name of our making."""
    try:
        with ZipFile(archive) as zipped:
            members = [each for each in zipped.infolist() if not (each.is_dir() or is_litter(each.filename))]
            if len(members) > MOST_FILES or sum(each.file_size for each in members) > MOST_UNPACKED_MB * 1_000_000:
                raise InputError(f"{archive.name!r} holds over {MOST_FILES} files or {MOST_UNPACKED_MB} MB. Split it.")
            if any(each.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for each in members):
                raise BadZipFile
            return [keep(zipped.open(each), each.filename, folder / str(n)) for n, each in enumerate(members)]
    except (BadZipFile, RuntimeError, EOFError, ValueError, OSError, zlib.error):
        raise InputError(f"{archive.name!r} is damaged, or has a password. Send the files that are in it.") from None


def zipped(files: Sequence[Path], folder: Path, home: str = "") -> bytes:
    """A Tabletop Simulator deck is pointed at `home`, the folder or web address where it will be unpacked."""
    archive, recipes = BytesIO(), list[str]()
    with ZipFile(archive, "w") as writing:
        for file in files:
            name = file.relative_to(folder).as_posix()
            if file.suffix == ".json":
                text = file.read_text(encoding="utf-8")
                recipes += _recipes(_moved(text, folder, ""))
                writing.writestr(name, json.dumps(_moved(text, folder, home), indent=1), ZIP_DEFLATED)
            else:
                writing.write(file, name)
        if recipes:
            writing.writestr("README.txt", "\n".join([_ADVICE, *recipes]))
    return archive.getvalue()


def _moved(saved: str, folder: Path, home: str) -> Any:
    start = home if re.match(r"\w{2,}://|$", home) else f"file:///{home}"
    start = start and start.rstrip("/\\") + "/"

    def moved(fields: dict[str, Any]) -> dict[str, Any]:
        for key in fields.keys() & {"FaceURL", "BackURL"}:
            fields[key] = start + Path(fields[key].removeprefix("file:///")).relative_to(folder.resolve()).as_posix()
        return fields

    return json.loads(saved, object_hook=moved)


def _recipes(saved: Any) -> list[str]:
    (pile,) = saved["ObjectStates"]
    cards = set(pile.get("DeckIDs") or [pile["CardID"]])
    return [
        f"Face: {sheet['FaceURL']}\nBack: {sheet['BackURL']}\nUnique backs: {'yes' if sheet['UniqueBack'] else 'no'}\n"
        f"Width {sheet['NumWidth']}, height {sheet['NumHeight']}, number {sum(id // 100 == int(key) for id in cards)}\n"
        for key, sheet in pile["CustomDeck"].items()
    ]
