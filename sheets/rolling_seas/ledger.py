"""The column beside the chart: the tales, and the player's own sum under them."""

from games.rolling_seas.scoring import BESIDE_A_PORT, BESIDE_HOME, PIRATE_MISSED
from sheets.canvas import Align, Canvas
from sheets.fields import NumberField
from sheets.geometry import Box
from sheets.layout import Layout
from sheets.lettering import Font, Type
from sheets.palette import INK, RULE, SOFT_INK
from sheets.paths import rectangle
from sheets.prose import Prose
from sheets.rolling_seas.colours import EMBLEM, HEADING, HINT, ICONS, PARCHMENT

RULE_MM = 0.16
SUM_HINTS = {
    "story": ("Stories", "once\nmore"),
    "pirates": ("Pirates", f"−{-PIRATE_MISSED} each\nmissed"),
    "harbour": ("Harbour", f"port {BESIDE_A_PORT}\nhome\u2009{BESIDE_HOME}"),
    "renown": ("Renown", "yellow\n{renown}\u2009boxes"),
    "total": ("Total", "with the\ntales"),
}


def draw_ledger(canvas: Canvas, layout: Layout) -> None:
    heading = layout.regions["tales"]
    used = canvas.label("Tales", heading, HEADING, Align.LEFT) + 1
    hint = heading.part(used, 0.3, heading.width - used, heading.height)
    Prose(HINT, 1, Align.RIGHT, ICONS).fit(canvas, "copy the ticked\u00a0{story}", hint)
    boxes = {field.name: field.box for field in layout.fields if isinstance(field, NumberField)}
    for number, box in enumerate((box for name, box in boxes.items() if name.startswith("tale.")), 1):
        margin = _row(canvas, box, heading.x)
        canvas.icon("port", Box.around(margin.at(0.34, 0.5), 3.8), EMBLEM.tint(0.6))
        canvas.label(str(number), Box.around(margin.at(0.76, 0.5), 3), Type(8, Font.BOLD, SOFT_INK))
    _sums(canvas, layout.regions["sums"], boxes)


def _sums(canvas: Canvas, heading: Box, boxes: dict[str, Box]) -> None:
    canvas.label("Final sum", heading.part(0, 1.2, heading.width, 3.5), HEADING, Align.LEFT)
    canvas.label("yours, if you wish", heading.part(0, 4.6, heading.width, 2.5), HINT, Align.LEFT)
    for part, (title, hint) in SUM_HINTS.items():
        margin = _row(canvas, boxes[f"sum.{part}"], heading.x).inset(0.25)
        canvas.label(title, margin.part(0, 1, margin.width, 2.6), Type(5.8, Font.BOLD))
        Prose(Type(6), 1.08, Align.CENTRE, ICONS).fit(
            canvas, hint.replace(" ", "\u00a0"), margin.part(0, 3.9, margin.width, 5)
        )
    canvas.draw(rectangle(boxes["sum.total"].inset(0.16)), stroke=INK, weight=0.3)


def _row(canvas: Canvas, box: Box, left: float) -> Box:
    """A box to write in. Returns the margin to its left."""
    margin = Box(left, box.y, box.x - left, box.height)
    canvas.draw(rectangle(margin), PARCHMENT, RULE, RULE_MM)
    canvas.draw(rectangle(box._replace(width=box.width - RULE_MM / 2)), stroke=RULE, weight=RULE_MM)
    return margin
