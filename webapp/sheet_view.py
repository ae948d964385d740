"""A scored sheet as the result page needs it: what was read, and where on the page each thing is."""

from games.reading import Json, Reading
from sheets.fields import NameField
from sheets.filling import marks_of
from sheets.kit import find_layout
from webapp.overlay import drawn, rounded
from webapp.prompts import prompts_for
from webapp.sheet_store import StoredSheet


def sheet_view(sheet: StoredSheet) -> Json:
    """All lengths are millimetres, which map linearly onto the sheet's picture."""
    layout, report = find_layout(sheet.code), sheet.report
    reading: Reading = report["reading"]
    named = {name for remark in report["findings"] + report["notes"] for name in remark["fields"]}
    return {
        **report,
        "id": sheet.id,
        "url": f"/sheets/{sheet.id}",
        "status": sheet.status,
        "simulated": sheet.simulated,
        "typed": sheet.typed,
        "table": sheet.table,
        "seat": sheet.seat,
        "page": rounded(layout.page),
        "signature": next((rounded(field.box) for field in layout.fields if isinstance(field, NameField)), None),
        "marks": [drawn(mark) for mark in marks_of(layout, reading)],
        "places": {name: rounded(box) for name in sorted(named) if (box := layout.place_of(name, reading))},
        "prompts": prompts_for(layout, report["questions"]) if sheet.status == "provisional" else [],
        "answered": len(sheet.first_questions) - len(report["questions"]),
        "corrected": {
            name: sheet.first_reading.get(name)
            for name in layout.entries
            if sheet.corrected and reading.get(name) != sheet.first_reading.get(name)
        },
    }
