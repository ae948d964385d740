"""A design's page as the reader's own kinds of field."""

from collections.abc import Iterator
from functools import lru_cache

from games.grid import Square
from games.own_game.design import SUMS, Design, Field, Kind
from games.reading import Value
from sheets import fields
from sheets.code import SheetCode
from sheets.geometry import Box
from sheets.layout import Frame, Layout
from sheets.marks import Glyph
from sheets.own_game.panels import Page, page_of
from sheets.own_game.rows import Chart, Line
from sheets.paper import Paper

NAME_LINE = Box(128, 0, 57, 8.5)


def glyph_of(sign: str) -> Glyph:
    return Glyph.CHECK if sign == "tick" else Glyph(sign)


@lru_cache(maxsize=16)
def page_on(design: Design, paper: Paper) -> Page:
    return page_of(design, Frame(paper).box)


def sheet_layout(design: Design, code: SheetCode) -> Layout:
    page, found = page_on(design, code.paper), list[fields.Field]()
    for row, room in page.rows:
        if isinstance(row, Line):
            found += _of_line(row, row.placed(room, page.zoom)[1])
        elif isinstance(row, Chart):
            squares = row.placed(room, page.zoom)[1]
            found += (each for field in row.fields for each in _of_chart(row, field, squares))
    return Layout(code, (fields.NameField("name", Frame(code.paper).box.part(*NAME_LINE)), *found))


def cell_of(chart: Chart, squares: Box, name: str) -> Box:
    width, height = squares.width / chart.area.columns, squares.height / chart.area.rows
    column, row = Square.parse(name)
    return squares.part(column * width, row * height, width, height)


def _of_line(line: Line, boxes: tuple[Box, ...]) -> Iterator[fields.Field]:
    if not (field := line.field):
        yield fields.NumberField(line.entry, f"Your sum: {line.legend.label}", boxes[0], SUMS)
        return
    label, glyph = field.legend.label, glyph_of(field.sign)
    if field.kind is Kind.TRACK:
        yield fields.TrackField(field.name, label, boxes, glyph, field.entries[1] if field.spend else None)
    elif field.kind is Kind.CHOICE:
        options = (fields.Option(value, str(value), box) for value, box in zip(field.boxes, boxes, strict=True))
        yield fields.ChoiceField(field.name, label, tuple(options), glyph)
    else:
        for entry, box in zip(field.entries, boxes, strict=True):
            mark = fields.ChoiceField(entry, field.label_of(entry), (fields.Option(True, "Marked", box),), glyph)
            yield _number(field, entry, box) if line.is_number else mark


def _of_chart(chart: Chart, field: Field, squares: Box) -> Iterator[fields.Field]:
    label, grid, places = field.legend.label, chart.grid(squares), tuple(map(Square.parse, chart.area.open))
    if field.kind is Kind.NUMBER:
        for entry, square in zip(field.entries, chart.area.open, strict=True):
            yield _number(field, entry, cell_of(chart, squares, square))
    elif field.kind is Kind.GRID:
        signs: dict[Value, tuple[str, Glyph]]
        signs = {name: (symbol.legend.label, glyph_of(symbol.sign)) for name, symbol in field.symbols.items()}
        yield fields.SymbolsField(field.name, label, grid, places, signs)
    elif field.kind is Kind.PLACE:
        yield fields.PlaceField(field.name, label, grid, places, glyph_of(field.sign))
    else:
        yield fields.RouteField(field.name, label, grid)


def _number(field: Field, entry: str, box: Box) -> fields.NumberField:
    """It can be read as more than it may hold, so that a plain but impossible number is called that."""
    return fields.NumberField(entry, field.label_of(entry), box, SUMS if min(field.values) < 0 else range(SUMS.stop))
