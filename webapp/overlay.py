"""Pen marks in the form that a page draws as SVG, so that no sign is ever redrawn in a script."""

from games.reading import Json
from sheets.geometry import Box
from sheets.marks import Mark, Shape


def drawn(mark: Mark) -> Json:
    """`{"text", "box"}` for writing; otherwise `{"path", "filled"}`."""
    if mark.shape is Shape.TEXT:
        return {"text": mark.text, "box": rounded(mark.box)}
    path = "".join("M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in stroke) for stroke in mark.strokes())
    return {"path": path, "filled": mark.shape is Shape.DOT}


def bounds(mark: Mark) -> Box:
    return Box.enclosing(Box.around(point, 0) for point in mark.points) if mark.points else mark.box


def rounded(box: Box) -> list[float]:
    return [round(length, 2) for length in box]
