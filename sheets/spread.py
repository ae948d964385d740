"""A sheet in large print: several pages that lie on their sides, one above another.

The whole has one layout, which is all that the result page and the rules ever see. Each page has a code of its own,
and the frame of any other sheet, so the reader finds it as an upright page and then turns it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from sheets.fields import Field, NameField, NumberField, TrackField
from sheets.geometry import Box
from sheets.layout import Frame, Layout
from sheets.marks import Mark
from sheets.paper import Paper


@dataclass(frozen=True)
class Leaf:
    """One page's place in the whole. Its upright right-hand edge is at the top."""

    paper: Paper
    number: int
    """From 1."""

    @property
    def box(self) -> Box:
        upright = self.paper.page
        return Box(0, (self.number - 1) * upright.width, upright.height, upright.width)

    @property
    def frame(self) -> Box:
        return self.laid(Frame(self.paper).box)

    def laid(self, upright: Box) -> Box:
        """From the upright page to the whole."""
        return Box(upright.y, self.box.bottom - upright.right, upright.height, upright.width)

    def stood(self, laid: Box) -> Box:
        """And back."""
        return Box(self.box.bottom - laid.bottom, laid.x, laid.height, laid.width)

    def part_of(self, whole: Layout) -> Layout:
        """With only the fields that are on this page, where they are in the whole."""
        return replace(whole, fields=tuple(field for field in whole.fields if self._holds(_first_box(whole, field).y)))

    def upright(self, whole: Layout) -> Layout:
        """For judging a photo by, so its fields give only the places that must be in view."""
        fields = [field for field in self.part_of(whole).fields if not isinstance(field, NameField)]
        return Layout(whole.code, tuple(self._upright(whole, field) for field in fields))

    def own_marks(self, marks: Iterable[Mark]) -> list[Mark]:
        """Those on this page, from its own top left as it lies."""
        up = self.box.y
        return [
            replace(mark, box=mark.box._replace(y=mark.box.y - up), points=tuple((x, y - up) for x, y in mark.points))
            for mark in marks
            if self._holds(mark.points[0][1] if mark.points else mark.box.y)
        ]

    def _holds(self, y: float) -> bool:
        return self.box.y <= y < self.box.bottom

    def _upright(self, whole: Layout, field: Field) -> Field:
        if isinstance(field, NumberField):
            return replace(field, box=self.stood(field.box))
        return TrackField(field.name, "", tuple(map(self.stood, replace(whole, fields=(field,)).marked_boxes)))


def _first_box(whole: Layout, field: Field) -> Box:
    return field.box if isinstance(field, NameField) else replace(whole, fields=(field,)).marked_boxes[0]
