"""Whether squares that a photo does not show could explain a finding. They can hold too many marks to ask about."""

from collections.abc import Iterable, Sequence

from games.reading import Finding, Reading
from sheets.fields import RouteField, SymbolsField
from sheets.geometry import Box
from sheets.layout import Layout


def hidden_squares(layout: Layout, hidden: frozenset[Box]) -> tuple[str, ...]:
    """Their fields. A square that can only be crossed is settled by one question, and is left out."""
    charts = [field for field in layout.fields if isinstance(field, SymbolsField) and len(field.symbols) > 1]
    return tuple(entry.name for field in charts if hidden for entry in field.entries() if entry.box in hidden)


def may_explain(squares: Sequence[str], findings: Iterable[Finding], reading: Reading, layout: Layout) -> bool:
    """A finding that names no field is about something missing, which could be anywhere."""
    for finding in findings if squares else ():
        places = [place for name in finding.fields if (place := layout.place_of(name, reading))]
        if not places or _any_near(places, squares, layout):
            return True
    return False


def may_hide_steps(squares: Sequence[str], reading: Reading, layout: Layout) -> bool:
    """Whether a route comes so near that it could run on, unseen."""
    routes = tuple(f"{field.name}." for field in layout.fields if isinstance(field, RouteField))
    return _any_near([layout.entries[name].box for name in reading if name.startswith(routes)], squares, layout)


def _any_near(places: Sequence[Box], squares: Sequence[str], layout: Layout) -> bool:
    return any(_overlap(place, layout.entries[name].box.scaled(3)) for name in squares for place in places)


def _overlap(one: Box, other: Box) -> bool:
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom
