"""A deck from a folder of finished faces and backs."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from games.errors import InputError
from sheets.cards.artwork import FinishedFace, picture_size
from sheets.cards.deck import MOST_CARDS, Card, Deck, Face
from sheets.cards.finding import SUFFIXES, is_litter
from sheets.cards.options import Size

NOTED_CROP, MOST_CROP = 0.02, 0.15
"""Shares of a picture's length. Pictures for 63 × 88 mm pass unnoted on poker cards; those with bleed do not."""
_NAME = re.compile(r"(?P<name>.*?)(?:(?:^|[-_. ]+)(?P<side>back|front|face))?(?:[-_ ]+[x×](?P<count>\d{1,9}))?", re.I)


def deck_from_pictures(files: list[Path], size: Size, back: Face | None = None, picture_bleed_mm: float = 0) -> Deck:
    """`ace.png` has `ace-back.png` or `backs/ace.png` behind it, or else `back.png`. `ace x3.png` is three copies."""
    fronts: list[tuple[str, Path, int]] = []
    backs: dict[str, Path] = {}
    files = sorted(files, key=_natural_order)
    given = back.path if isinstance(back, FinishedFace) else None
    pictures = [file for file in files if file.suffix.lower() in SUFFIXES and not (given and file.samefile(given))]
    if len(pictures) > 2 * MOST_CARDS:
        raise InputError(f"There are {len(pictures)} pictures, and a deck may have {MOST_CARDS} cards. Split it.")
    for path in pictures:
        parts = _NAME.fullmatch(path.stem)
        name, side, count = parts.groups("") if parts else (path.stem, "", "")
        if side.lower() != "back" and path.parent.name.lower() not in ("back", "backs"):
            fronts.append((name or path.stem, path, int(count or 1)))
        elif (other := backs.setdefault(name.lower(), path)) != path:
            raise InputError(f"{other.name!r} and {path.name!r} are backs for the same card. Remove one.")
    if not fronts:
        raise InputError("There are no card faces there. Give a spreadsheet, or PNG or JPEG pictures of the cards.")
    if strays := sorted(backs.keys() - {name.lower() for name, *_ in fronts} - {""}):
        raise InputError(
            f"{backs[strays[0]].name!r} is a back, but no face is called {strays[0]!r}."
            " Name it after its face, or call it back.png to put it behind them all."
        )
    faces: dict[str, Face] = {name: FinishedFace(path, picture_bleed_mm) for name, path in backs.items()}
    usual = back or faces.get("")
    cards = tuple(
        Card(name, FinishedFace(path, picture_bleed_mm), faces.get(name.lower(), usual), count, path.name)
        for name, path, count in fronts
    )
    others = [repr(file.name) for file in files if file.suffix.lower() not in SUFFIXES]
    left_out = (f"Left out, as they are not pictures that can be read: {', '.join(others[:5])}.",) if others else ()
    return Deck("Cards", size, cards, (*shape_notes(pictures, size, picture_bleed_mm), *left_out))


def files_in(folder: Path) -> list[Path]:
    """With those in its `fronts` and `backs`. Any other folder is listed too, so that it is known to be left out."""
    try:
        inner = [path for path in folder.iterdir() if re.fullmatch("(front|face|back)s?", path.name.lower())]
        paths = (path for each in (folder, *inner) if each.is_dir() for path in each.iterdir() if path not in inner)
        return [path for path in paths if not is_litter(path.name) and (path.is_file() or path.is_dir())]
    except OSError as error:
        raise InputError(f"{str(folder)!r} cannot be opened ({error.strerror}). Check that you may read it.") from None


def _natural_order(path: Path) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), path.name.lower())


def shape_notes(pictures: Iterable[Path], size: Size, bleed_mm: float, most: float = MOST_CROP) -> Iterator[str]:
    def crop(path: Path) -> float:
        pixels = picture_size(path)
        ratio = min(pixels) / max(pixels) * (max(size) + 2 * bleed_mm) / (min(size) + 2 * bleed_mm)
        return 1 - min(ratio, 1 / ratio)

    share, worst = max((crop(path), path) for path in pictures)
    advice = "Give the cards' --size, and --picture-bleed if the pictures include some."
    if share > most:
        raise InputError(f"{worst.name!r} is not the shape of a card of {size}. {advice}")
    if share > NOTED_CROP:
        yield f"Pictures were cropped to {size}, {worst.name!r} by {share:.0%}. {advice}"
