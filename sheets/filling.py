"""From a reading back to the marks that a person makes to leave it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from games.reading import Reading, Value
from sheets.fields import LinesField, NameField, NumberField, RouteField
from sheets.layout import Layout
from sheets.marks import Glyph, Mark, Shape


def marks_of(layout: Layout, reading: Reading) -> list[Mark]:
    """Every mark behind a reading."""
    return [mark for name, value in reading.items() for mark in _marks(layout, name, value)]


def marks_in_order(layout: Layout, reading: Reading, history: Sequence[Reading] = (), name: str = "") -> list[Mark]:
    """All that a player writes on a sheet, in the order in which the sheet's earlier states show it."""
    finished = set(marks_of(layout, reading))
    seen: set[tuple[str, Value]] = set()
    ordered: dict[Mark, None] = {}
    for state in (*history, reading):
        for item in state.items():
            if item not in seen:
                seen.add(item)
                ordered.update((mark, None) for mark in _marks(layout, *item) if mark in finished)
    return [*_signature(layout, name), *_joined(layout, list(ordered)), *_unused_boxes(layout, reading)]


def _marks(layout: Layout, name: str, value: Value) -> list[Mark]:
    entry = layout.entries.get(name)
    return entry.marks(value) if entry else []


def _signature(layout: Layout, name: str) -> Iterator[Mark]:
    for field in layout.fields:
        if name and isinstance(field, NameField):
            yield Mark(Shape.TEXT, field.box, text=name.upper(), field=field.name)


def _unused_boxes(layout: Layout, reading: Reading) -> Iterator[Mark]:
    for field in layout.fields:
        if isinstance(field, NumberField) and field.cross_if_unused and field.name not in reading:
            yield from Glyph.CROSS.marks(field.box)


def _joined(layout: Layout, marks: list[Mark]) -> list[Mark]:
    """Steps of a route that follow on from each other are drawn without lifting the pen."""
    routes = {field.name for field in layout.fields if isinstance(field, RouteField | LinesField)}
    joined: list[Mark] = []
    for mark in marks:
        last = joined[-1] if joined else None
        if last and mark.field in routes and last.field == mark.field:
            line = last.points[::-1] if len(last.points) == 2 and last.points[0] in mark.points else last.points
            if line[-1] in mark.points:
                onward = mark.points[1] if mark.points[0] == line[-1] else mark.points[0]
                joined[-1] = replace(last, points=(*line, onward))
                continue
        joined.append(mark)
    return joined
