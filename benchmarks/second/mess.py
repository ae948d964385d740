"""What untidy players do to a sheet without changing what it means, worked out from the marks alone."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import numpy as np

from .marks import Mark

Marks = list[Mark]
Random = np.random.Generator

# Strokes of symbols are shorter than this, and steps between the chart's squares are longer.
SHORTEST_STEP_MM = 9
# Every row of a track has at least this many boxes, so there is a box after any of those before it.
SHORTEST_TRACK_ROW = 20
SAME_MM = 0.3
SIDES = (1, -1, 1j, -1j)


def make_mess(marks: Marks, margins: list[tuple[complex, complex]], rng: Random) -> Marks:
    """Adds three to five kinds of mess. A kind that finds no place on this sheet is left out."""
    chosen = set(rng.choice(len(KINDS) + 1, rng.integers(3, 6), replace=False).tolist())
    for number, kind in enumerate(KINDS):
        if number in chosen:
            marks = kind(marks, rng)
    return marks + doodles(margins, rng) if len(KINDS) in chosen else marks


def cancelled_circle(marks: Marks, rng: Random) -> Marks:
    circles, pitch = _track_circles(marks)
    first_x = min((mark.centre.real for mark in circles), default=0)
    last = [
        mark
        for mark in circles
        if mark.centre.real - first_x < (SHORTEST_TRACK_ROW - 1.5) * pitch and not _at(marks, mark.centre + pitch)
    ]
    extras = [replace(mark, centre=mark.centre + pitch) for mark in _some(last, 1, rng)]
    return marks + [made for extra in extras for made in _cancelled(extra)]


def cancelled_symbol(marks: Marks, rng: Random) -> Marks:
    kind = str(rng.choice(("circle", "triangle", "star")))
    size = 0.6 * _chart_pitch(marks) * (1 + 1j)
    return marks + [made for at in _some(_free_squares(marks), 1, rng) for made in _cancelled(Mark(kind, at, size))]


def cancelled_step(marks: Marks, rng: Random) -> Marks:
    pitch, free = _chart_pitch(marks), _free_squares(marks)
    bare = [at for at in _visited(marks) if not _at(marks, at)]
    steps = [(start, end) for start in bare for end in free if abs(abs(end - start) - pitch) < SAME_MM]
    for start, end in _some(steps, 1, rng):
        blot = Mark("scribble", start + 0.6 * (end - start), complex(0.9 * pitch, 3.2), turn=(end - start) / pitch)
        marks = [*marks, Mark("line", points=(start, end)), blot]
    return marks


def overwritten_digit(marks: Marks, rng: Random) -> Marks:
    for mark in _some(_numbers(marks), 1, rng):
        marks = _swap(marks, mark, [replace(mark, written_over=_miscounted(mark.text, rng))])
    return marks


def rewritten_number(marks: Marks, rng: Random) -> Marks:
    for mark in _some([mark for mark in _numbers(marks) if len(mark.text) <= 2 and not mark.written_over], 1, rng):
        width, height = mark.size.real, mark.size.imag
        wrong = replace(
            mark,
            text=_miscounted(mark.text, rng),
            centre=mark.centre - 0.26 * width,
            size=complex(0.38 * width, height),
        )
        blot = Mark("scribble", wrong.centre, complex(0.42 * width, 0.7 * height))
        right = replace(mark, centre=mark.centre + 0.25 * width, size=complex(0.48 * width, height))
        marks = _swap(marks, mark, [wrong, blot, right])
    return marks


def shared_loops(marks: Marks, rng: Random) -> Marks:
    for _ in range(rng.integers(1, 4)):
        circles, pitch = _track_circles(marks)
        circles = [mark for mark in circles if not any(near.kind == "scribble" for near in _at(marks, mark.centre))]
        count = int(rng.integers(2, 5))
        for first in _some(circles, 12, rng):
            run = [mark for step in range(count) for mark in _at(circles, first.centre + step * pitch)]
            if len(run) == count:
                loop = Mark("loop", (first.centre + run[-1].centre) / 2, 1.08 * first.size + (count - 1) * pitch)
                marks = [mark for mark in _swap(marks, first, [loop]) if mark not in run]
                break
    return marks


def crossed_off_adventures(marks: Marks, rng: Random) -> Marks:
    met = [mark for at in _visited(marks) for mark in _at(marks, at) if mark.kind in ("circle", "star")]
    return marks + [Mark("cross", mark.centre, mark.size, substitute="slash") for mark in met]


def retraced_route(marks: Marks, rng: Random) -> Marks:
    return marks + _some(_route(marks), int(rng.integers(2, 7)), rng)


def gapped_route(marks: Marks, rng: Random) -> Marks:
    for line in _some(_route(marks), int(rng.integers(2, 6)), rng):
        after = int(rng.integers(1, len(line.points)))
        start, end = line.points[after - 1 : after + 1]
        middle = start + (end - start) * rng.uniform(0.25, 0.75)
        half_gap = (end - start) / abs(end - start) * rng.uniform(0.5, 1.0)
        halves = (*line.points[:after], middle - half_gap), (middle + half_gap, *line.points[after:])
        marks = _swap(marks, line, [replace(line, points=points) for points in halves])
    return marks


def borrowed_pen(marks: Marks, rng: Random) -> Marks:
    start = len(marks) * rng.uniform(0, 0.8)
    end = start + len(marks) * rng.uniform(0.05, 0.25)
    return [replace(mark, borrowed_pen=start <= number < end) for number, mark in enumerate(marks)]


def doodles(margins: list[tuple[complex, complex]], rng: Random) -> Marks:
    drawn = []
    for centre, size in _some(margins * 2, int(rng.integers(1, 5)), rng):
        height = min(12, 0.65 * size.imag)
        place = centre + size.real * rng.uniform(-0.4, 0.4)
        drawn.append(Mark("doodle", place, height * complex(rng.uniform(1, 1.6), 1)))
    return drawn


# In this order, as those that look for the route or for free boxes must run before those that break them up.
KINDS = (
    crossed_off_adventures,
    cancelled_circle,
    cancelled_symbol,
    retraced_route,
    cancelled_step,
    overwritten_digit,
    rewritten_number,
    shared_loops,
    gapped_route,
    borrowed_pen,
)


def _track_circles(marks: Marks) -> tuple[Marks, float]:
    """The circles on tracks, and the distance from one box to the next."""
    circles = [mark for mark in marks if mark.kind == "circle" and mark.substitute]
    places = sorted((round(mark.centre.imag, 1), mark.centre.real) for mark in circles)
    gaps = [right[1] - left[1] for left, right in pairwise(places) if left[0] == right[0]]
    return (circles, float(np.median(gaps))) if gaps else ([], 0.0)


def _chart_pitch(marks: Marks) -> float:
    steps = Counter(round(step, 1) for mark in marks for step in _steps(mark) if step > SHORTEST_STEP_MM)
    return steps.most_common(1)[0][0] if steps else 0.0


def _steps(mark: Mark) -> list[float]:
    return [max(abs((end - start).real), abs((end - start).imag)) for start, end in pairwise(mark.points)]


def _route(marks: Marks) -> Marks:
    pitch = _chart_pitch(marks)
    return [mark for mark in marks if mark.points and all(abs(step - pitch) < SAME_MM for step in _steps(mark))]


def _visited(marks: Marks) -> list[complex]:
    return list(dict.fromkeys(point for line in _route(marks) for point in line.points))


def _free_squares(marks: Marks) -> list[complex]:
    """Squares with no mark in them that have the route on two sides, and so are on the chart and most likely sea."""
    pitch = _chart_pitch(marks)
    beside = Counter(complex(np.round(at + side * pitch, 1)) for at in _visited(marks) for side in SIDES)
    taken = np.array([point for mark in marks for point in mark.points or (mark.centre,)])
    return [at for at, sides in beside.items() if sides >= 2 and np.abs(taken - at).min() > 0.65 * pitch]


def _numbers(marks: Marks) -> Marks:
    """The tales if there are any, as they are the numbers that count."""
    numbers = [mark for mark in marks if mark.text.isdigit()]
    return [mark for mark in numbers if mark.field.startswith("tale.")] or numbers


def _miscounted(number: str, rng: Random) -> str:
    return number[:-1] + str((int(number[-1]) + rng.choice((-2, -1, 1, 2))) % 10)


def _cancelled(mark: Mark) -> Marks:
    return [mark, Mark("scribble", mark.centre, mark.size * 1.05)]


def _at(marks: Marks, place: complex) -> Marks:
    return [mark for mark in marks if abs(mark.centre - place) < SAME_MM]


def _swap(marks: Marks, old: Mark, new: Marks) -> Marks:
    return [made for mark in marks for made in (new if mark is old else [mark])]


def _some(things: list, count: int, rng: Random) -> list:
    return [things[index] for index in rng.permutation(len(things))[:count]]
