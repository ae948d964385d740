"""The cells of an .xlsx file, as text."""

import re
import warnings
from datetime import date, time, timedelta
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from games.errors import InputError
from sheets.cards.cells import MOST_ROWS, Grid, Unusable

MOST_UNPACKED_MB = 50
MOST_COLUMNS = 100


def read_workbook(data: bytes) -> dict[str, Grid]:
    """Each sheet that is not hidden, by its name."""
    try:
        if sum(member.file_size for member in ZipFile(BytesIO(data)).infolist()) > MOST_UNPACKED_MB * 1_000_000:
            raise InputError(f"This workbook unpacks to over {MOST_UNPACKED_MB} MB. Save the cards' sheet as CSV.")
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (load_workbook(BytesIO(data), read_only=True, data_only=only) for only in (True, False))
            shown = (sheet for sheet in values.worksheets if sheet.sheet_state == "visible")
            return {sheet.title: _grid(sheet, formulas[sheet.title]) for sheet in shown}
    except InputError:
        raise
    except Exception:  # A damaged workbook can fail anywhere in its parser.
        raise InputError("This file is damaged, or is not an .xlsx workbook. Save it again as .xlsx or CSV.") from None


def _grid(values: Any, formulas: Any) -> Grid:
    grid: Grid = []
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # Some programs write a wrong size.
    for cells, written in zip(*(sheet.iter_rows(max_row=None) for sheet in (values, formulas)), strict=True):
        row = list(map(_text, cells[:MOST_COLUMNS], written))
        if len(grid) < MOST_ROWS:
            grid.append(row)
        elif any(row):
            raise InputError(f"There are over {MOST_ROWS} rows, which is the limit. Split the file.")
    return grid


def _text(cell: Any, written: Any) -> str | Unusable:
    value = cell.value
    if value is None:
        is_uncalculated = written.data_type == "f" and cell.data_type != "str"
        return (
            Unusable("its formula has no result. Open the file in a spreadsheet and save it.")
            if is_uncalculated
            else ""
        )
    if cell.data_type == "e":
        return Unusable(f"it shows the error {value}. Put its formula right.")
    if isinstance(value, date | time | timedelta):
        return Unusable("the spreadsheet has made this a date or a time. Format the cell as text, and type it again.")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        if re.fullmatch("0+", cell.number_format) and value == int(value):
            return f"{int(value):0{len(cell.number_format)}}"
        return f"{value * 100:.12g}%" if cell.number_format.endswith("%") else f"{value:.15g}"
    return unescape(str(value))
