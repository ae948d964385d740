"""Words and pictures set in rows and columns, for rulebooks and reference cards."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from sheets.canvas import Canvas
from sheets.geometry import Box
from sheets.palette import Colour
from sheets.paths import rounded
from sheets.prose import Prose

Drawing = Callable[[Canvas, Box], object]


@dataclass(frozen=True)
class Block:
    height_mm: Callable[[float], float]
    """The least that it needs, at a given width."""
    draw: Drawing


def fill(canvas: Canvas, block: Block, box: Box) -> None:
    """Raises `ValueError` if the block would run over, since the rest of it would be lost without a sign."""
    if (excess := block.height_mm(box.width) - box.height) > 0:
        raise ValueError(f"The content is {excess:.1f} mm too tall for its {box.height:.0f} mm.")
    block.draw(canvas, box)


def paragraph(text: str, prose: Prose) -> Block:
    return Block(cache(lambda width: prose.height_mm(text, width)), lambda canvas, box: prose.draw(canvas, text, box))


def figure(height_mm: float, draw: Drawing) -> Block:
    return Block(lambda _: height_mm, lambda canvas, box: draw(canvas, box._replace(height=height_mm)))


def scaled(source: Box, draw: Callable[[Canvas], object], largest: float = 1) -> Block:
    """Whatever `draw` puts in `source`, shrunk to the width on offer and centred in it."""

    def scale(width: float) -> float:
        return min(width / source.width, largest)

    def place(canvas: Canvas, box: Box) -> None:
        with canvas.moved(source.at(0.5, 0), box.at(0.5, 0), scale(box.width)):
            draw(canvas)

    return Block(lambda width: source.height * scale(width), place)


def stack(*blocks: Block, gap: float = 1.6, stretch: float = 0) -> Block:
    """One under another. Each gap may grow by `stretch`, to use up spare height."""

    def height(width: float) -> float:
        return sum(block.height_mm(width) for block in blocks) + gap * (len(blocks) - 1)

    def draw(canvas: Canvas, box: Box) -> None:
        y, extra = box.y, min(stretch, (box.height - height(box.width)) / max(len(blocks) - 1, 1))
        for block in blocks:
            block.draw(canvas, Box(box.x, y, box.width, block.height_mm(box.width)))
            y += block.height_mm(box.width) + gap + extra

    return Block(height, draw)


def columns(*blocks: Block, widths: Sequence[float | None] = (), gap: float = 6, down: float | None = None) -> Block:
    """Side by side. Those without a width share what is left.

    All are given the full height, unless `down` says where the shorter ones sit: 0.5 is midway.
    """
    fixed = [*widths, *[None] * (len(blocks) - len(widths))]

    def placed(width: float) -> Iterator[tuple[Block, float, float]]:
        left = width - gap * (len(blocks) - 1) - sum(filter(None, fixed))
        x = 0.0
        for block, wanted in zip(blocks, fixed, strict=True):
            own = wanted or left / fixed.count(None)
            yield block, x, own
            x += own + gap

    def draw(canvas: Canvas, box: Box) -> None:
        for block, x, width in placed(box.width):
            height = box.height if down is None else block.height_mm(width)
            block.draw(canvas, box.part(x, (box.height - height) * (down or 0), width, height))

    return Block(lambda width: max(block.height_mm(own) for block, _, own in placed(width)), draw)


def panel(block: Block, ground: Colour, edge: Colour, padding: float = 3) -> Block:
    def draw(canvas: Canvas, box: Box) -> None:
        canvas.draw(rounded(box, 1.8), ground, edge, 0.18)
        block.draw(canvas, box.inset(padding))

    return Block(lambda width: block.height_mm(width - 2 * padding) + 2 * padding, draw)
