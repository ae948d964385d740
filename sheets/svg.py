"""SVG path data as moves, lines and cubic curves.

ReportLab can do this, but importing its parser takes as long as reading a photo. A test holds the two together.
"""

import cmath
import math
import re
from collections.abc import Iterator
from typing import TypeAlias

Step: TypeAlias = tuple[str, tuple[complex, ...]]
"""A PDF path operator and its points, each as x + yj."""

_NUMBER = r"[\s,]*([-+]?(?:\d*\.\d+|\d+\.?)(?:[eE][-+]?\d+)?)"
_FLAG = r"[\s,]*([01])"
_ARGUMENTS = {"H": 1, "V": 1, "M": 2, "L": 2, "T": 2, "Q": 4, "S": 4, "C": 6}


def steps_of(data: str) -> Iterator[Step]:
    here = start = handle = 0j
    previous = ""
    for letter, numbers in _commands(data):
        kind, origin = letter.upper(), here if letter.islower() else 0j
        if kind in "HV":
            moved = complex(numbers[0], numbers[0]) + origin
            points = [complex(moved.real, here.imag) if kind == "H" else complex(here.real, moved.imag)]
        else:
            pairs = numbers[-2:] if kind == "A" else numbers
            points = [origin + complex(x, y) for x, y in zip(pairs[::2], pairs[1::2], strict=True)] or [start]
        if kind in "ST":
            continues = previous in (("C", "S") if kind == "S" else ("Q", "T"))
            points.insert(0, 2 * here - handle if continues else here)
        end = points[-1]
        if kind in "CS":
            handle = points[1]
            yield "c", tuple(points)
        elif kind in "QT":
            handle = points[0]
            yield "c", ((here + 2 * handle) / 3, (end + 2 * handle) / 3, end)
        elif kind == "A":
            yield from _arc(here, end, *numbers[:5])
        else:
            yield ("h", ()) if kind == "Z" else ("m" if kind == "M" else "l", (end,))
        here, start, previous = end, end if kind == "M" else start, kind


def _commands(data: str) -> Iterator[tuple[str, list[float]]]:
    """A letter that is left out is the one before, except that lines follow a move."""
    for letter, rest in re.findall(r"([AaCcHhLlMmQqSsTtVvZz])([-+.,\deE\s]*)", data):
        if letter in "Zz":
            yield letter, []
            continue
        pattern = _NUMBER * 3 + _FLAG * 2 + _NUMBER * 2 if letter in "Aa" else _NUMBER
        size = 7 if letter in "Aa" else _ARGUMENTS[letter.upper()]
        numbers = [float(number) for found in re.finditer(pattern, rest) for number in found.groups()]
        for first in range(0, len(numbers), size):
            yield letter, numbers[first : first + size]
            letter = {"M": "L", "m": "l"}.get(letter, letter)


def _arc(
    start: complex, end: complex, across: float, down: float, degrees: float, large: float, clockwise: float
) -> Iterator[Step]:
    """Worked out where the ellipse is a circle about the origin, a quarter turn to a curve at most."""
    if start == end:
        return
    if not across or not down:
        yield "l", (end,)
        return
    turn = cmath.rect(1, math.radians(degrees))
    half = (start - end) / 2 / turn
    half = complex(half.real / abs(across), half.imag / abs(down))
    radius = max(1, abs(half))
    centre = half * (1j if large == clockwise else -1j) * math.sqrt(max(0, (radius / abs(half)) ** 2 - 1))
    sweep = cmath.phase((-half - centre) / (half - centre)) % math.tau - (0 if clockwise else math.tau)
    count = math.ceil(abs(sweep) / (math.tau / 4) - 1e-9)
    onward, reach = cmath.rect(1, sweep / count), 4j / 3 * math.tan(sweep / count / 4)
    spoke = half - centre
    for _ in range(count):
        curve = (centre + point for point in (spoke * (1 + reach), spoke * onward * (1 - reach), spoke * onward))
        yield "c", tuple(complex(p.real * abs(across), p.imag * abs(down)) * turn + (start + end) / 2 for p in curve)
        spoke *= onward
