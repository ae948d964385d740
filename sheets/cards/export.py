"""A deck as pictures: one for each side, or sheets of them for Tabletop Simulator."""

import json
import math
import re
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image
from pypdf import PdfReader

from sheets.cards.boards import Board
from sheets.cards.deck import Card, CardCanvas, Deck, Face
from sheets.cards.design import Back
from sheets.cards.imposition import Place
from sheets.cards.options import Format, Size
from sheets.raster import render_page, render_pages

DPI = 300
TTS_COLUMNS, TTS_CARDS, TTS_PIXELS = 10, 69, 4096
"""Its sheets are 10 by 7 at most, and it keeps the last place for a hidden card."""
_LYING_FACE_DOWN = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
_TRANSFORM = _LYING_FACE_DOWN | {"scaleX": 1, "scaleY": 1, "scaleZ": 1}


def write_deck(deck: Deck, folder: Path, kind: Format, bleed_mm: float = 0, low_ink: bool = False) -> list[Path]:
    return write_pngs(deck, folder, bleed_mm, low_ink) if kind is Format.PNG else write_tabletop(deck, folder, low_ink)


def write_board(board: Board, path: Path, low_ink: bool) -> Path:
    """In one piece, no larger than Tabletop Simulator takes."""
    canvas = CardCanvas(board.size.box, low_ink=low_ink)
    board.draw(canvas, board.size.box)
    px_per_mm = min(DPI / 25.4, (TTS_PIXELS - 1) / max(board.size))
    return _saved(render_page(canvas.finish(), px_per_mm), path, px_per_mm)


def write_pages(pdf: bytes, folder: Path, stem: str) -> list[Path]:
    pages = range(len(PdfReader(BytesIO(pdf)).pages))
    return [_saved(render_page(pdf, DPI / 25.4, page), folder / f"{stem}-{page + 1}.png") for page in pages]


def write_pngs(deck: Deck, folder: Path, bleed_mm: float = 0, low_ink: bool = False) -> list[Path]:
    """Named so that the folder can be read as a deck again."""
    cards = [card for card in deck.cards if card.count]
    has_one_back = len({card.back for card in cards}) == 1
    sides: dict[str, tuple[Card, Face]] = {}
    for number, card in enumerate(cards, 1):
        stem = f"{number:0{max(3, len(str(len(cards))))}}-{slug(card.name)}"
        sides[f"{stem}-front" + (f"-x{card.count}" if card.count > 1 else "")] = card, card.front
        if card.back:
            sides["back" if has_one_back else f"{stem}-back"] = card, card.back
    pdf = _one_to_a_page(list(sides.values()), deck.size, bleed_mm, low_ink)
    size = _pixels(Size(*deck.size.box.inset(-bleed_mm)[2:]), DPI / 25.4)
    pictures = zip(sides, render_pages(pdf, size), strict=True)
    return [_saved(picture, folder / f"{name}.png") for name, picture in pictures]


def write_tabletop(deck: Deck, folder: Path, low_ink: bool = False) -> list[Path]:
    """A saved object, first, and the sheets that it names. Each card there needs a back, so a plain one stands in."""
    cards = [card for card in deck.cards if card.count]
    batches = [cards[first : first + TTS_CARDS] for first in range(0, len(cards), TTS_CARDS)]
    drawn = [_batch_pdfs(batch, deck.size, low_ink) for batch in batches]
    folder.mkdir(parents=True, exist_ok=True)
    paths, sheets, objects = [folder / f"{slug(deck.title)}.json"], {}, []
    for number, (batch, (fronts, backs, has_one_back)) in enumerate(zip(batches, drawn, strict=True), 1):
        columns = min(TTS_COLUMNS, max(2, math.ceil(math.sqrt((len(batch) + 1) * TTS_COLUMNS / 7))))
        rows = max(2, math.ceil((len(batch) + 1) / columns))
        front_path, back_path = (folder / f"{paths[0].stem}-{side}-{number}.png" for side in ("faces", "backs"))
        _tiled(fronts, deck.size, columns, rows).save(front_path, compress_level=3)
        _tiled(backs, deck.size, *((1, 1) if has_one_back else (columns, rows))).save(back_path, compress_level=3)
        paths += front_path, back_path
        sheet = {
            "FaceURL": _url(front_path),
            "BackURL": _url(back_path),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": not has_one_back,
        }
        sheets[str(number)] = sheet
        for index, card in enumerate(batch):
            fields = {"CardID": 100 * number + index, "CustomDeck": {str(number): sheet}}
            objects += [_object("Card", card.name, fields)] * card.count
    pile = {"DeckIDs": [card["CardID"] for card in objects], "CustomDeck": sheets, "ContainedObjects": objects}
    saved = objects[0] if len(objects) == 1 else _object("DeckCustom", deck.title, pile)
    paths[0].write_text(json.dumps({"SaveName": deck.title, "ObjectStates": [saved]}, indent=1), encoding="utf-8")
    return paths


def _saved(picture: Image.Image, path: Path, px_per_mm: float = DPI / 25.4) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.save(path, dpi=(px_per_mm * 25.4,) * 2, compress_level=3)
    return path


def _object(kind: str, name: str, fields: dict[str, Any]) -> dict[str, Any]:
    return {"Name": kind, "Nickname": name, "Transform": _TRANSFORM, **fields}


def _url(path: Path) -> str:
    """The game takes what follows `file:///` as a plain path, with no escapes."""
    return f"file:///{path.resolve()}"


def _batch_pdfs(cards: list[Card], size: Size, low_ink: bool) -> tuple[bytes, bytes, bool]:
    """The fronts, the backs, and whether one back serves for all."""
    backs: list[tuple[Card, Face]] = [(card, card.back or Back(icon="star")) for card in cards]
    has_one_back = len({face for _, face in backs}) == 1
    fronts = _one_to_a_page([(card, card.front) for card in cards], size, 0, low_ink)
    return fronts, _one_to_a_page(backs[:1] if has_one_back else backs, size, 0, low_ink), has_one_back


def _one_to_a_page(sides: Sequence[tuple[Card, Face]], size: Size, bleed_mm: float, low_ink: bool) -> bytes:
    page = size.box.inset(-bleed_mm)._replace(x=0, y=0)
    canvas = CardCanvas(page, low_ink=low_ink)
    for number, (card, face) in enumerate(sides):
        if number:
            canvas.next_page()
        canvas.face(card, face, size, Place(page.inset(bleed_mm), 0), bleed_mm)
    return canvas.finish()


def _tiled(pdf: bytes, size: Size, columns: int, rows: int) -> Image.Image:
    px_per_mm = min(DPI / 25.4, TTS_PIXELS // columns / size.width, TTS_PIXELS // rows / size.height)
    width, height = _pixels(size, px_per_mm)
    sheet = Image.new("RGB", (columns * width, rows * height), "white")
    for index, picture in enumerate(render_pages(pdf, (width, height))):
        sheet.paste(picture, (index % columns * width, index // columns * height))
    return sheet


def _pixels(size: Size, px_per_mm: float) -> tuple[int, int]:
    return round(size.width * px_per_mm), round(size.height * px_per_mm)


def slug(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", name.lower()))[:40] or "card"
