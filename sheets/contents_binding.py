"""A kit's parts bound behind one contents page. In duplex each part starts a leaf, so no back slips onto a front."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import product
from string import ascii_uppercase
from typing import TYPE_CHECKING, Any

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import NameObject

from sheets.canvas import Canvas
from sheets.cards.contents import Entry, draw_contents, draw_spacer, pages
from sheets.cards.options import Backs, CardOptions
from sheets.cards.press import DUPLEX
from sheets.geometry import Box
from sheets.kit import Part
from sheets.lettering import MM_PER_POINT

if TYPE_CHECKING:
    from sheets.printing import Printed


def bound(
    title: str, parts: "Sequence[Printed]", options: CardOptions, has_contents: bool, others: Mapping[str, Part]
) -> bytes:
    """It is printed on both sides only if it has cards with backs. The contents page also names the `others`."""
    if not any(part.has_backs for part in parts):
        options = replace(options, backs=Backs.NONE)
    writer, entries, spacer = PdfWriter(), [], cache(_spacer)
    lead = has_contents * (2 if options.backs.is_duplex else 1)
    for printed in parts:
        first = len(writer.pages)
        writer.append(BytesIO(printed.pdf), outline_item=printed.part.title)
        if options.backs.is_duplex and not printed.has_backs:
            _pair_up(writer, first, printed.part.two_sided, options.backs, spacer)
        entries.append(Entry(printed.part.title, _detail(printed), pages(lead + first + 1, lead + len(writer.pages))))
    if has_contents:
        canvas = Canvas(options.paper.page, low_ink=options.low_ink)
        left_out = [Entry(part.title, part.note, f"--only {name}") for name, part in others.items()]
        draw_contents(canvas, title, entries, [deck for part in parts for deck in part.decks], options, left_out)
        _put_first(writer, canvas.finish())
        if options.backs.is_duplex:
            writer.insert_page(spacer(*writer.pages[0].mediabox[2:]), 1)
    _name_subsets_apart(writer)
    return _finished(writer, f"{title}: print and play", options.backs)


def repeated(pdf: bytes, count: int) -> bytes:
    original, writer = PdfReader(BytesIO(pdf)), PdfWriter()
    for _ in range(count):
        for page in original.pages:
            writer.add_page(page)
    return _finished(writer, (original.metadata and original.metadata.title) or "", Backs.NONE)


def _detail(printed: "Printed") -> str:
    return printed.part.note or ", ".join(deck.tally for deck in printed.decks)


def _pair_up(writer: PdfWriter, first: int, two_sided: bool, backs: Backs, spacer: Callable[..., PageObject]) -> None:
    """Gives the pages from `first` on whole leaves. A book that is flipped on its short edge has its backs turned."""
    own = list(enumerate(writer.pages))[first:]
    if two_sided and backs is Backs.SHORT_EDGE:
        for _, page in own[1::2]:
            page.rotate(180)
    alone = own[len(own) // 2 * 2 :] if two_sided else own
    for index, page in reversed(alone):
        writer.insert_page(spacer(*page.mediabox[2:]), index + 1)


def _put_first(writer: PdfWriter, contents: bytes) -> None:
    writer.insert_page(PdfReader(BytesIO(contents)).pages[0], 0)
    marks: Any = writer.get_outline_root()
    writer.add_outline_item(
        title="Contents", page_number=0, before=marks.raw_get("/First") if "/First" in marks else None
    )


def _spacer(width_pt: float, height_pt: float) -> PageObject:
    canvas = Canvas(Box(0, 0, width_pt * MM_PER_POINT, height_pt * MM_PER_POINT))
    draw_spacer(canvas)
    return PdfReader(BytesIO(canvas.finish())).pages[0]


def _name_subsets_apart(writer: PdfWriter) -> None:
    """ReportLab tags the first subset of any font AAAAAA, and a printer may mix up two fonts of one name."""
    every_page: Any = writer.pages
    fonts = {font.idnum: font.get_object() for page in every_page for font in page["/Resources"]["/Font"].values()}
    for tag, font in zip(product(ascii_uppercase, repeat=6), fonts.values(), strict=False):
        name = NameObject(f"/{''.join(tag)}+{font['/BaseFont'].partition('+')[2]}")
        font[NameObject("/BaseFont")] = font["/FontDescriptor"][NameObject("/FontName")] = name


def _finished(writer: PdfWriter, title: str, backs: Backs) -> bytes:
    writer.add_metadata({"/Title": title, "/Creator": "Rollwright"})
    wishes = {"/PrintScaling": "/None", "/Duplex": f"/{DUPLEX.get(backs, 'Simplex')}"}
    writer.create_viewer_preferences().update({NameObject(key): NameObject(wish) for key, wish in wishes.items()})
    pdf = BytesIO()
    writer.write(pdf)
    return pdf.getvalue()
