"""No sheet is accused for what the photo does not show."""

from collections.abc import Iterable

from games.reading import Finding, Reading
from scorer.advice import Advice, PhotoError
from scorer.flatten import FlatPage
from scorer.obscured import is_glaring
from sheets.fields import SymbolsField
from sheets.geometry import Box
from sheets.layout import Layout

IN_GLARE = 0.25


def check_accusations(findings: Iterable[Finding], reading: Reading, hidden: frozenset[Box], page: FlatPage) -> None:
    """Raises `PhotoError` if hidden squares may explain a finding. They can hold too many marks to ask about."""
    squares = _hidden_squares(page.layout, hidden) if hidden else []
    if squares and any(_may_lie_in(finding, reading, squares, page.layout) for finding in findings):
        glaring = page.at_boxes(is_glaring(page), 1)[[box in hidden for box in page.layout.marked_boxes]]
        raise PhotoError(Advice.GLARE if glaring.mean() > IN_GLARE else Advice.HIDDEN)


def _hidden_squares(layout: Layout, hidden: frozenset[Box]) -> list[Box]:
    """A square that can only be crossed is settled by one question, and is left out."""
    charts = [field for field in layout.fields if isinstance(field, SymbolsField) and len(field.symbols) > 1]
    return [cell for field in charts for square in field.squares if (cell := field.grid.cell(square)) in hidden]


def _may_lie_in(finding: Finding, reading: Reading, squares: list[Box], layout: Layout) -> bool:
    """A finding that names no field is about something missing, which could be anywhere."""
    places = [place for name in finding.fields if (place := layout.place_of(name, reading))]
    return not places or any(_is_near(place, square) for place in places for square in squares)


def _is_near(place: Box, square: Box) -> bool:
    around = square.scaled(3)
    return place.x < around.right and around.x < place.right and place.y < around.bottom and around.y < place.bottom
