"""Boxes for numbers: written, mended, crossed and left empty."""

import numpy as np

from scorer.pixels import Floats
from sheets.geometry import Box
from sheets.marks import Glyph, Mark, Shape
from simulator.hand import Strokes
from training.doodles.doodler import Doodler, turning

KINDS = {"number": 79, "overwritten": 4, "mended": 5, "cancelled": 1.5, "empty": 3, "unused": 6, "word": 1.5}


def fill_number(doodler: Doodler, box: Box) -> str:
    """What the box then says, in the model's characters."""
    rng, kind = doodler.rng, doodler.one_of(KINDS)
    if doodler.tends_to("rubs out", 0.12, 0.3):
        with doodler.rubbing_out():
            _write(doodler, _digits(doodler), box)
    doodler.strays(box, rng.binomial(1, 0.04))
    if kind == "unused":
        _cross_out(doodler, box)
    elif kind == "cancelled":
        _cancel(doodler, box)
    elif kind == "word":
        _write(doodler, "".join(rng.choice(list("AEFHKMNRUVW"), rng.integers(1, 3))), box)
        return "?"
    elif kind == "mended":
        return _mend(doodler, box)
    elif kind != "empty":
        text = _digits(doodler)
        text = doodler.one_of({"": 87, "-": 10, "+": 3}) * (len(text) < 3) + text
        letters = _write(doodler, text, box)
        if kind == "overwritten":
            _overwrite(doodler, letters[rng.integers(len(letters))])
        elif doodler.sometimes(0.025):
            _stress(doodler, _extent([stroke for letter in letters for stroke in letter]))
        return text.lstrip("+")
    return ""


def _digits(doodler: Doodler, most: int = 3) -> str:
    return "".join(map(str, doodler.rng.integers(10, size=min(most, doodler.one_of({1: 20, 2: 52, 3: 28})))))


def _write(doodler: Doodler, text: str, box: Box) -> list[Strokes]:
    """Each character's strokes, as they went on the page."""
    rng, hand = doodler.rng, doodler.hand
    letters, x = [], 0.0
    for character in text:
        letter = _letter(doodler, character)
        left, _, width, _ = _extent(letter)
        letters.append([stroke + np.array([x - left, rng.normal(0, 0.05)]) for stroke in letter])
        x += max(width, 0.2) + 0.46 * doodler.habit("gap") - 0.03 + rng.normal(0, 0.05)
    lean = np.array([[1, rng.normal(0, 0.04)], [-hand.slant, 1]])
    letters = [[stroke @ lean for stroke in letter] for letter in letters]
    whole = _extent([stroke for letter in letters for stroke in letter])
    height = box.height * (0.36 + 0.5 * doodler.habit("height")) * rng.normal(1, 0.06)
    width = min(height * whole.width, box.width * rng.uniform(0.8, 1.02))
    scale = np.array([width / whole.width, min(height, 1.7 * width / whole.width)])
    spare = np.array([box.width - width, box.height - scale[1]])
    centre = box.centre + spare * rng.uniform(-0.42, 0.42, 2) * rng.random() + rng.normal(0, hand.aim_mm * 0.8, 2)
    letters = [[(stroke - whole.centre) * scale + centre for stroke in letter] for letter in letters]
    doodler.strokes += [stroke for letter in letters for stroke in letter]
    return letters


def _letter(doodler: Doodler, character: str) -> Strokes:
    """Bent by where each point is, so that a stroke which doubles back stays on itself."""
    rng, unrest = doodler.rng, doodler.rng.uniform(0.2, 1)
    strokes = doodler.hand.writing(character, rng)
    if len(strokes) > 1:
        strokes = [stroke + rng.normal(0, 0.025 * unrest, 2) for stroke in strokes]
    waves, phases = rng.normal(0, (2.2, 2.2, 6, 6), (2, 4)), rng.uniform(0, 7, 4)
    frame = (np.eye(2) + rng.normal(0, 0.08 * unrest, (2, 2))) @ turning(rng.normal(0, 0.1 * unrest))

    def bent(stroke: Floats) -> Floats:
        sway = np.sin(stroke @ waves + phases) * unrest
        return (stroke - 0.5 + 0.085 * sway[:, :2] + 0.02 * sway[:, 2:]) @ frame + 0.5

    return [bent(stroke) for stroke in strokes]


def _extent(strokes: Strokes) -> Box:
    every = np.concatenate(strokes)
    return Box(*every.min(axis=0), *np.maximum(np.ptp(every, axis=0), 0.05))


def _overwrite(doodler: Doodler, right: Strokes) -> None:
    """A wrong digit goes under the right one. If the right one is not gone over again, the ink supports both."""
    wrong, place = _letter(doodler, _digits(doodler, 1)), _extent(right)
    was = _extent(wrong)
    scale = max(place.height, 3) / was.height * np.array([doodler.rng.uniform(0.75, 1), 1])
    doodler.strokes += [(stroke - was.centre) * scale + place.centre for stroke in wrong] * doodler.sometimes(0.85)
    doodler.retrace(right, doodler.one_of({0: 3, 1: 3, 2: 3, 3: 1}), 0.16)


def _stress(doodler: Doodler, written: Box) -> None:
    """Ringed or underlined, as a total often is."""
    if doodler.sometimes(0.5):
        ring = Box.around(written.centre, written.width * 1.35 + 2.5, written.height * 1.35 + 1.5)
        doodler.strokes += doodler.hand.draw([Mark(Shape.CIRCLE, ring)])
    else:
        below = written.inset(-1.1)
        doodler.strokes.append(doodler.hand.line(np.array([below.at(0, 1), below.at(1, 1)])))


def _cross_out(doodler: Doodler, box: Box) -> None:
    rng, how = doodler.rng, doodler.one_of({"legend": 6, "small cross": 2, "line": 2})
    if how == "legend":
        doodler.sign(Glyph.CROSS, Box.around(box.centre, box.width * rng.uniform(0.9, 1.2), box.height))
    elif how == "small cross":
        doodler.strokes += doodler.hand.draw([Mark(Shape.CROSS, Box.around(box.centre, *rng.uniform(4, 8, 2)))])
    else:
        reach = rng.uniform(0.25, 0.5)
        doodler.strokes.append(doodler.hand.line(np.array([box.at(0.5 - reach, 0.5), box.at(0.5 + reach, 0.5)])))


def _cancel(doodler: Doodler, box: Box) -> None:
    """A number scribbled over, or only struck through."""
    wrong = _extent([stroke for letter in _write(doodler, _digits(doodler, 2), box) for stroke in letter])
    over = Box.around(wrong.centre, max(wrong.width, 3) + 0.8, wrong.height)
    if doodler.sometimes(0.75):
        doodler.scribble(over.scaled(doodler.rng.uniform(0.9, 1.15)))
        return
    for _ in range(doodler.rng.integers(2, 4)):
        left, right = doodler.rng.uniform(0.2, 0.8, 2)
        doodler.strokes.append(doodler.hand.line(np.array([over.at(-0.1, left), over.at(1.1, right)])))


def _mend(doodler: Doodler, box: Box) -> str:
    share = doodler.rng.uniform(0.38, 0.58)
    left = box.part(0, 0, box.width * share, box.height)
    right = box.part(left.width + 0.5, 0, box.width - left.width, box.height)
    wrong, mended = (left, right) if doodler.sometimes(0.8) else (right, left)
    _cancel(doodler, wrong.scaled(0.88))
    text = _digits(doodler, 3 if mended.width > 9 else 2)
    _write(doodler, text, mended)
    return text
