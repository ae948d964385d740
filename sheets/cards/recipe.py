"""How a user's files become a deck, whether they lie on this computer or were sent to it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from os.path import isdir
from pathlib import Path

from games.errors import InputError
from sheets.cards.deck import Deck
from sheets.cards.design import Back
from sheets.cards.finding import NO_FOLDER, Finder, among, beside, is_font, is_table
from sheets.cards.from_table import back_named, deck_from_table
from sheets.cards.options import Recipe, check_bleed
from sheets.cards.pieces import shaped
from sheets.cards.wording import load_font


def deck_at(path: Path, fonts: Sequence[Path], recipe: Recipe) -> Deck:
    """From a spreadsheet or a folder of pictures."""
    is_folder = isdir(path)  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
    if not is_folder:
        return _deck(path, fonts, recipe, beside(path.parent), beside(Path()))
    from sheets.cards.from_folder import files_in

    recipe = replace(recipe, title=recipe.title or _capital(path.resolve().name))
    files = files_in(path)
    tables = (file for file in files if is_table(file) and file.suffix.lower() != ".txt")
    hints = tuple(f"For the cards in {file.name!r}, give that file and not its folder." for file in tables)[:1]
    try:
        deck = _deck(files, fonts, recipe, beside(path), beside(Path()))
    except InputError as error:
        raise InputError(" ".join((str(error), *hints))) from None
    return replace(deck, notes=deck.notes + hints)


def deck_among(files: Sequence[Path], recipe: Recipe) -> Deck:
    """From files that were sent, and no others. With a spreadsheet they are its pictures, and without one, faces."""
    fonts = list(filter(is_font, files))
    tables, find = list(filter(is_table, files)), among(files)
    if len(tables) > 1:
        raise InputError(f"{tables[0].name!r} and {tables[1].name!r} could each be the list of cards. Send just one.")
    if tables:
        return _deck(tables[0], fonts, recipe, find, find)
    folders = {file.parent.name for file in files if not re.fullmatch("(front|face|back)s?", file.parent.name, re.I)}
    if len(folders) == 1 and folders != {NO_FOLDER}:
        recipe = replace(recipe, title=recipe.title or _capital(*folders))
    return _deck([file for file in files if file not in fonts], fonts, recipe, find, find)


def _deck(source: Path | list[Path], fonts: Sequence[Path], recipe: Recipe, find: Finder, find_back: Finder) -> Deck:
    check_bleed(bleed_mm := recipe.picture_bleed_mm)
    own_fonts = tuple(map(load_font, fonts))
    try:
        back = back_named(recipe.back, find_back, own_fonts, bleed_mm) if recipe.back else None
    except InputError as error:
        raise InputError(f"For the back of the cards, {error}") from None
    if isinstance(source, Path):
        deck = deck_from_table(source, recipe.size, back, own_fonts, recipe.sheet, bleed_mm, find)
        deck = replace(deck, notes=(*deck.notes, *_cropped_backs(deck, bleed_mm)))
    else:
        from sheets.cards.from_folder import deck_from_pictures

        deck = deck_from_pictures(source, recipe.size, back, bleed_mm)
    return shaped(replace(deck, title=recipe.title or _capital(deck.title) or "Cards"), recipe.shape)


def _cropped_backs(deck: Deck, bleed_mm: float) -> Iterable[str]:
    if not (backs := {card.back for card in deck.cards if card.back and not isinstance(card.back, Back)}):
        return ()
    from sheets.cards.artwork import FinishedFace
    from sheets.cards.from_folder import shape_notes

    return shape_notes((back.path for back in backs if isinstance(back, FinishedFace)), deck.size, bleed_mm, most=1)


def _capital(name: str) -> str:
    return name[:1].upper() + name[1:]
