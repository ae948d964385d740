"""The things that a panel stacks: a line of boxes, a grid with its key, a step of the rules, or a table of points.

Each knows the least width that it needs and its height at any width. `zoom` enlarges what is written in, up to the
sizes that the reader is at home with. Once released, a change here is a new layout version.
"""

import math
from dataclasses import dataclass
from typing import TypeAlias

from games.own_game.design import Area, Field, Kind, Legend, Table
from games.reading import Value
from sheets.geometry import Box, Grid
from sheets.own_game.style import HINT, LABEL, STEP

BOX_MM = 7.6
NUMBER_MM = (17, 10)
SQUARE_MM = 11
NUMBER_SQUARE_MM = (14.5, 10)
LARGEST_NUMBER = 1.2
LARGEST_SQUARE = 1.2
GAP_MM = 1.1
ICON_MM = 10.5
LABEL_MM = 4.6
WORD_MM = (17, 3.8)
"""The room for a word under a box."""
CAPTION_MM = 34
MARGIN_MM = 4.5
"""For a grid's letters and numbers."""
KEY_MM = 50
KEY_SIGN_MM = 11
STEP_NUMBER_MM = 7
RUNG_MM = 5.6


def caption_width(legend: Legend, most: float) -> float:
    """Of its icon and its words, which wrap or shrink to keep within `most`."""
    words = max(LABEL.width_mm(legend.label), HINT.width_mm(legend.hint) if legend.hint else 0)
    return min(ICON_MM * bool(legend.icon) + words + 0.01, most)


def caption_height(legend: Legend, width: float) -> float:
    words = HINT.height_mm(legend.hint, width - ICON_MM * bool(legend.icon)) if legend.hint else 0
    return max(LABEL_MM + words, 8.5 * bool(legend.icon))


@dataclass(frozen=True)
class Line:
    """A caption, with its boxes beside it or else under it."""

    legend: Legend
    entry: str
    field: Field | None = None
    """With none, it is a box of the player's own sum."""

    @property
    def printed(self) -> tuple[Value, ...]:
        return (self.field.boxes if self.field else ()) or (True,)

    @property
    def is_number(self) -> bool:
        return not self.field or self.field.kind is Kind.NUMBER

    @property
    def has_words(self) -> bool:
        """Under its boxes. Only a number can be printed in a box, and only in one that is marked."""
        return any(isinstance(each, str) or (self.is_number and each is not True) for each in self.printed)

    def least_width(self, zoom: float) -> float:
        return self._least_caption + len(self.printed) * self._cell(zoom).width

    def height(self, width: float, zoom: float) -> float:
        caption, boxes = self.placed(Box(0, 0, width, 0), zoom)
        return Box.enclosing((caption, *boxes)).height + WORD_MM[1] * self.has_words

    def placed(self, room: Box, zoom: float) -> tuple[Box, tuple[Box, ...]]:
        """Its caption and its boxes, midway up the room."""
        cell, box, count = self._cell(zoom), self._box(zoom), len(self.printed)
        _, middle = room.centre
        if (beside := room.width - count * cell.width) >= self._least_caption - 1e-6:
            height = caption_height(self.legend, beside - 2)
            first = box._replace(
                x=room.x + beside + (cell.width - box.width) / 2, y=middle - (cell.height - GAP_MM) / 2
            )
            return Box(room.x, middle - height / 2, beside - 2, height), first.repeated(count, cell.width)
        lines = math.ceil(count / max(int(room.width / cell.width), 1))
        across, height = math.ceil(count / lines), caption_height(self.legend, room.width) + GAP_MM
        pitch = min(room.width / across, 1.5 * cell.width)
        top = middle - (height + lines * cell.height) / 2
        left, below = room.x + (pitch - box.width) / 2, top + height + GAP_MM
        boxes = (box._replace(x=left + n % across * pitch, y=below + n // across * cell.height) for n in range(count))
        return Box(room.x, top, room.width, height - GAP_MM), tuple(boxes)

    @property
    def _least_caption(self) -> float:
        return caption_width(self.legend, CAPTION_MM + ICON_MM * bool(self.legend.icon)) + 2

    def _box(self, zoom: float) -> Box:
        if self.is_number:
            return Box(0, 0, *(side * min(zoom, LARGEST_NUMBER) for side in NUMBER_MM))
        return Box(0, 0, BOX_MM * zoom, BOX_MM * zoom)

    def _cell(self, zoom: float) -> Box:
        box, (word_width, word_height) = self._box(zoom), WORD_MM if self.has_words else (0, 0)
        return Box(0, 0, max(box.width + GAP_MM, word_width), box.height + GAP_MM + word_height)


@dataclass(frozen=True)
class Key:
    """One meaning on a grid: a sign to draw, or with none something that is printed."""

    legend: Legend
    sign: str = ""

    def height(self, width: float) -> float:
        return max(caption_height(Legend("", self.legend.hint), width - KEY_SIGN_MM), KEY_SIGN_MM - 2) + 2


@dataclass(frozen=True)
class Chart:
    """A grid under its caption, with its key beside it or else below."""

    area: Area
    fields: tuple[Field, ...]

    @property
    def legend(self) -> Legend:
        return self.fields[0].legend

    @property
    def entry(self) -> str:
        return self.fields[0].name

    @property
    def is_numbers(self) -> bool:
        return self.fields[0].kind is Kind.NUMBER

    @property
    def keys(self) -> list[Key]:
        keys = [Key(symbol.legend, symbol.sign) for field in self.fields for symbol in field.symbols.values()]
        for field in self.fields:
            if field.kind in (Kind.PLACE, Kind.ROUTE):
                keys.append(Key(field.legend, "line" if field.kind is Kind.ROUTE else field.sign))
        return keys + [Key(legend) for legend in self.area.key.values() if legend.label]

    def least_width(self, zoom: float) -> float:
        return max(MARGIN_MM + self.area.columns * self._pitch(zoom)[0], KEY_MM)

    def height(self, width: float, zoom: float) -> float:
        caption, squares, keys = self.placed(Box(0, 0, width, 0), zoom)
        return Box.enclosing((caption, squares, *keys)).height

    def placed(self, room: Box, zoom: float) -> tuple[Box, Box, list[Box]]:
        """Its caption, its squares and each line of its key, midway up the room."""
        across, down = self._pitch(zoom)
        width, height = self.area.columns * across, self.area.rows * down
        caption = Box(0, 0, room.width, caption_height(self.legend, room.width))
        beside = room.width - MARGIN_MM - width - 5
        stacked = [key.height(max(beside, KEY_MM)) for key in self.keys]
        below = max((box.bottom for box in self._below(Box(0, 3, room.width, 0))), default=0)
        if self.keys and beside >= KEY_MM and sum(stacked) <= height + below:
            squares = Box(MARGIN_MM, caption.bottom + MARGIN_MM + 1, width, height)
            keys = [
                Box(squares.right + 5, squares.y + sum(stacked[:n]), beside, each) for n, each in enumerate(stacked)
            ]
        else:
            squares = Box((room.width - width + MARGIN_MM) / 2, caption.bottom + MARGIN_MM + 1, width, height)
            keys = self._below(Box(0, squares.bottom + 3, room.width, 0))
        top = room.centre[1] - Box.enclosing((caption, squares, *keys)).height / 2
        caption, squares, *keys = (room._replace(y=top).part(*box) for box in (caption, squares, *keys))
        return caption, squares, keys

    def grid(self, squares: Box) -> Grid:
        return Grid(squares.x, squares.y, squares.width / self.area.columns, self.area.columns, self.area.rows)

    def _below(self, strip: Box) -> list[Box]:
        across, boxes = max(min(int(strip.width / KEY_MM), len(self.keys)), 1), list[Box]()
        pitch = (strip.width + 3) / across
        for first in range(0, len(self.keys), across):
            some = self.keys[first : first + across]
            top, height = boxes[-1].bottom if boxes else strip.y, max(key.height(pitch - 3) for key in some)
            boxes += Box(strip.x, top, pitch - 3, height).repeated(len(some), pitch)
        return boxes

    def _pitch(self, zoom: float) -> tuple[float, float]:
        across, down = NUMBER_SQUARE_MM if self.is_numbers else (SQUARE_MM, SQUARE_MM)
        return across * min(zoom, LARGEST_SQUARE), down * min(zoom, LARGEST_SQUARE)


@dataclass(frozen=True)
class Step:
    number: int
    words: str

    def least_width(self, zoom: float) -> float:
        return 70

    def height(self, width: float, zoom: float) -> float:
        return max(STEP.height_mm(self.words, width - STEP_NUMBER_MM), 4.6)


@dataclass(frozen=True)
class Ladder:
    """A table of points, with its counts above them."""

    table: Table

    def least_width(self, zoom: float) -> float:
        return max(70, 14 + 5.8 * len(self.table.points))

    def height(self, width: float, zoom: float) -> float:
        return 2 * RUNG_MM


Row: TypeAlias = Line | Chart | Step | Ladder
