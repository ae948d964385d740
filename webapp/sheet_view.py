"""A scored sheet as the result page needs it: what was read, and where on the page each thing is."""

from collections.abc import Iterator

from games.reading import Json, Reading, Value
from sheets.fields import Entry, Holds, NameField, TrackField
from sheets.filling import marks_of
from sheets.geometry import Box
from sheets.kit import find_layout
from sheets.layout import Layout
from webapp.overlay import bounds, drawn, rounded
from webapp.sheet_store import StoredSheet

LEAST_DOUBT_MM = 5
"""Keeps a question's outline clear of the line or the dot that it asks about."""


def sheet_view(sheet: StoredSheet) -> Json:
    """All lengths are millimetres, which map linearly onto the sheet's picture."""
    layout, report = find_layout(sheet.code), sheet.report
    reading: Reading = report["reading"]
    named = {name for remark in report["findings"] + report["notes"] for name in remark["fields"]}
    return {
        **report,
        "id": sheet.id,
        "simulated": sheet.simulated,
        "table": sheet.table,
        "seat": sheet.seat,
        "page": rounded(layout.page),
        "marks": [drawn(mark) for mark in marks_of(layout, reading)],
        "places": {name: rounded(box) for name in sorted(named) if (box := layout.place_of(name, reading))},
        "crops": {asked["field"]: rounded(_in_doubt(layout, asked)) for asked in report["questions"]},
        "corrected": {
            name: sheet.first_reading.get(name)
            for name in layout.entries
            if reading.get(name) != sheet.first_reading.get(name)
        },
    }


def fields_view(sheet: StoredSheet) -> list[Json]:
    """Every entry that a person can correct."""
    return [
        _entry_view(entry)
        | {"group": field.name, "group_label": field.label}
        | ({"boxes": [rounded(box) for box in field.boxes]} if isinstance(field, TrackField) else {})
        for field in find_layout(sheet.code).fields
        if not isinstance(field, NameField)
        for entry in field.entries()
    ]


def _entry_view(entry: Entry) -> Json:
    view: Json = {"name": entry.name, "label": entry.label, "holds": entry.holds, "box": rounded(entry.box)}
    if entry.holds is Holds.FLAG and len(marks := entry.marks(True)) == 1 and len(marks[0].points) == 2:
        view["line"] = marks[0].points
    if isinstance(entry.values, range):
        return view | {"least": entry.values[0], "most": entry.values[-1]}
    choices: list[Json] = [{"value": value, "label": label} for value, label in entry.values.items()]
    if entry.box_of:
        choices = [choice | {"box": rounded(entry.box_of(choice["value"]))} for choice in choices]
    return view | {"choices": choices}


def _in_doubt(layout: Layout, question: Json) -> Box:
    """Where the answers would look different: on a long track, only the boxes between one count and the other."""
    entry = layout.entries.get(question["field"])
    if entry is None:
        return layout.page
    box = Box.enclosing(list(_differences(entry, question["options"])) or [entry.box])
    return Box.around(box.centre, max(box.width, LEAST_DOUBT_MM), max(box.height, LEAST_DOUBT_MM))


def _differences(entry: Entry, options: list[Value | None]) -> Iterator[Box]:
    drawings = [set(entry.marks(option)) if option is not None else set() for option in options]
    return map(bounds, set.union(*drawings) - set.intersection(*drawings))
