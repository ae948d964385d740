"""The way of a photo: load, locate, flatten, ink, candidates, reading, rules, report."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO

import cv2
import numpy as np
from PIL import Image

from games.errors import InputError
from games.reading import Json
from games.registry import GAMES, find_game, module_for
from scorer.candidates import offers_of
from scorer.choose import choose
from scorer.flatten import FlatPage, flatten, rough_warp
from scorer.identify import UnknownCodeError, identify
from scorer.load import load_pictures
from scorer.locate import Sighting, find_markers, sightings
from scorer.pixels import Pixels
from scorer.report import Failure, SheetReport
from sheets.code import SheetCode
from sheets.kit import current_code, find_layout
from sheets.layout import Layout
from sheets.paper import Paper

PICTURE_PX_PER_MM = 6
NO_SHEET = "No Rollwright sheet in this photo. Get the whole page in view."


@dataclass(frozen=True)
class ReadSheet:
    report: SheetReport
    code: SheetCode
    picture: bytes
    """A JPEG of the whole page, flattened, with nothing else of the photo in it."""


def read_photo(
    data: bytes, source: str, draws: Json | None = None, *, code: str | None = None, pictures: bool = True
) -> list[ReadSheet]:
    """Every sheet that can be read in a photo or a scan. Raises `InputError` if there is none."""
    outcomes = list(read_each(data, source, draws, code=code, pictures=pictures))
    if sheets := [outcome for outcome in outcomes if isinstance(outcome, ReadSheet)]:
        return sheets
    raise InputError(next(outcome.message for outcome in outcomes if isinstance(outcome, Failure)))


def read_each(
    data: bytes, source: str, draws: Json | None = None, *, code: str | None = None, pictures: bool = True
) -> Iterator[ReadSheet | Failure]:
    """One outcome at least: for each sheet, or each page without one, its reading or why there is none.

    `code` is the printed code as a person typed it, and serves only for a sheet whose own cannot be read.
    Without `pictures`, each `ReadSheet.picture` is empty.
    """
    try:
        for page, picture in enumerate(load_pictures(data), 1):
            where = f"Page {page}: " if page > 1 else ""
            found = _located(picture.colour())
            if not found:
                yield Failure(source, where + NO_SHEET)
            for sheet in found:
                try:
                    yield _read(sheet, source, draws, code, pictures)
                except UnknownCodeError as error:
                    yield Failure(source, where + str(error), needs="code")
                except InputError as error:
                    yield Failure(source, where + str(error))
    except InputError as error:
        yield Failure(source, str(error))


@dataclass(frozen=True)
class _Located:
    picture: Pixels
    grey: Pixels
    sighting: Sighting
    likeness: Layout
    """A layout whose markers fit. It serves to find the code, which names the real one."""


def _located(picture: Pixels) -> list[_Located]:
    """Some phones mirror their pictures, and a mirrored marker is no marker."""
    layouts = [find_layout(current_code(game, find_game(game).maps[0], Paper.A4)) for game in GAMES]
    for view in (picture, picture[:, ::-1]):
        grey = cv2.cvtColor(view, cv2.COLOR_RGB2GRAY)
        markers = find_markers(grey, max(len(layout.markers) for layout in layouts))
        fits = [
            [_Located(view, grey, seen, layout) for seen in sightings(markers, layout.markers)] for layout in layouts
        ]
        if best := max(fits, key=lambda sheets: sum(len(sheet.sighting.markers) for sheet in sheets)):
            return best
    return []


def _read(sheet: _Located, source: str, draws: Json | None, typed: str | None, pictures: bool) -> ReadSheet:
    code = identify(sheet.grey, rough_warp(sheet.sighting, sheet.likeness), sheet.likeness.frame, typed)
    layout, game = find_layout(code), find_game(code.game)
    flat = flatten(sheet.grey, sheet.sighting, layout)
    offers = offers_of(flat.ink, layout)
    with suppress(ModuleNotFoundError):
        module_for(code.game, "scorer").weigh(offers)
    reading, questions = choose(offers, code.reading, lambda reading: game.judge(reading, draws))
    report = SheetReport(source, code.game, reading, game.judge(reading, draws), questions)
    return ReadSheet(report, code, _picture_of(sheet.picture, flat, layout) if pictures else b"")


def _picture_of(picture: Pixels, flat: FlatPage, layout: Layout) -> bytes:
    """With the paper made white again, whatever the lamp."""
    page = flat.warp.sample(np.ascontiguousarray(picture), layout.page, PICTURE_PX_PER_MM)
    white = np.maximum(np.percentile(page[::16, ::16], 92, axis=(0, 1)), 1)
    file = BytesIO()
    Image.fromarray(cv2.transform(page, np.diag(248 / white))).save(file, "JPEG", quality=85)
    return file.getvalue()
