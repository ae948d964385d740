"""A game's whole print kit, as one PDF."""

from io import BytesIO
from itertools import product
from string import ascii_uppercase
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject

from games.errors import OptionError
from games.registry import find_game
from sheets.kit import Kit, Part, PrintOptions, find_kit


def print_kit(game: str, options: PrintOptions) -> bytes:
    """Raises `OptionError` for a game, a number of players, a map or a part that is not on offer."""
    rules = find_game(game)
    rules.check_players(options.players)
    rules.check_map(options.map)
    writer = PdfWriter()
    for part in _chosen(find_kit(game), options.only):
        writer.append(BytesIO(part.pdf(options)), outline_item=part.title)
    _name_subsets_apart(writer)
    return _finished(writer, f"{rules.title}: print and play")


def copies(pdf: bytes, count: int) -> bytes:
    """The document that many times over. The copies share their fonts and art, so each adds only a few bytes."""
    original, writer = PdfReader(BytesIO(pdf)), PdfWriter()
    for _ in range(count):
        for page in original.pages:
            writer.add_page(page)
    return _finished(writer, (original.metadata and original.metadata.title) or "")


def _chosen(kit: Kit, only: tuple[str, ...]) -> list[Part]:
    for name in only:
        if name not in kit.parts:
            raise OptionError(f"There is no part called {name!r}. Choose from: {', '.join(kit.parts)}.")
    return [part for name, part in kit.parts.items() if name in only or not only]


def _name_subsets_apart(writer: PdfWriter) -> None:
    """ReportLab tags the first subset of any font AAAAAA, and a printer may mix up two fonts of one name."""
    pages: Any = writer.pages
    fonts = {font.idnum: font.get_object() for page in pages for font in page["/Resources"]["/Font"].values()}
    for tag, font in zip(product(ascii_uppercase, repeat=6), fonts.values(), strict=False):
        name = NameObject(f"/{''.join(tag)}+{font['/BaseFont'].partition('+')[2]}")
        font[NameObject("/BaseFont")] = font["/FontDescriptor"][NameObject("/FontName")] = name


def _finished(writer: PdfWriter, title: str) -> bytes:
    writer.add_metadata({"/Title": title, "/Creator": "Rollwright"})
    writer.create_viewer_preferences().update({NameObject("/PrintScaling"): NameObject("/None")})
    pdf = BytesIO()
    writer.write(pdf)
    return pdf.getvalue()
