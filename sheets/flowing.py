"""Blocks poured into the columns of as many pages as they need. Geometry alone."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from sheets.booklet import Block, stack
from sheets.geometry import Box

GUTTER_MM = 7
ABOVE_A_SECTION = 2.6
"""In gaps."""


@dataclass(frozen=True)
class Heading(Block):
    """It stays with what follows it."""

    bookmark: str = ""


@dataclass(frozen=True)
class Run(Block):
    """A stack that may be parted between its pieces."""

    pieces: tuple[Block, ...]


@dataclass(frozen=True)
class Wide(Run):
    """It spans all the columns."""


NEW_PAGE = Wide(lambda _: 0, lambda *_: None, ())


class Placed(NamedTuple):
    page: int
    box: Box
    block: Block


def run_of(*blocks: Block, gap: float) -> Run:
    whole = stack(*blocks, gap=gap)
    return Run(whole.height_mm, whole.draw, blocks)


def wide(block: Block) -> Wide:
    return Wide(block.height_mm, block.draw, (block,))


def poured(blocks: Iterable[Block], area: Box, columns: int, gap: float) -> Iterator[Placed]:
    """Columns are levelled above a wide block and at the end. Raises `ValueError` for a block taller than a page."""
    page, top = 0, area.y
    for across, chunks in _stretches(blocks, columns):
        if not chunks and top > area.y:
            page, top = page + 1, area.y
        width = (area.width - GUTTER_MM * (across - 1)) / across
        while chunks:
            piles = _levelled(chunks, across, width, area.bottom - top, gap)
            if not piles and top == area.y:
                raise ValueError(f"A block of {_height(chunks[0], width, gap):.0f} mm is too tall for a page.")
            for column, pile in enumerate(piles):
                x = area.x + column * (width + GUTTER_MM)
                for block, y in zip(_joined(pile), _tops(_joined(pile), width, gap), strict=False):
                    yield Placed(page, Box(x, top + y, width, block.height_mm(width)), block)
            if chunks := chunks[sum(map(len, piles)) :]:
                page, top = page + 1, area.y
            else:
                top += max(_height(_joined(pile), width, gap) for pile in piles) + gap * ABOVE_A_SECTION


def _stretches(blocks: Iterable[Block], columns: int) -> Iterator[tuple[int, list[list[Block]]]]:
    """How many columns, and what goes in them, in chunks that are not to be parted. None at all is a new page."""
    chunks: list[tuple[int, list[Block]]] = []
    waiting: list[Block] = []
    for across, block in _pieces(blocks, columns):
        if block is NEW_PAGE:
            chunks.append((0, []))
        elif isinstance(block, Heading):
            waiting.append(block)
        else:
            chunks.append((across, [*waiting, block]))
            waiting = []
    for across, stretch in groupby(chunks + [(columns, waiting)] * bool(waiting), lambda chunk: chunk[0]):
        yield across or 1, [chunk for _, chunk in stretch if chunk]


def _pieces(blocks: Iterable[Block], columns: int) -> Iterator[tuple[int, Block]]:
    for block in blocks:
        if isinstance(block, Run) and block is not NEW_PAGE:
            yield from _pieces(block.pieces, 1 if isinstance(block, Wide) else columns)
        else:
            yield columns, block


def _levelled(chunks: list[list[Block]], across: int, width: float, room: float, gap: float) -> list[list[list[Block]]]:
    """The chunks for each column: as many as fit, and if all do, in the shortest columns that hold them."""

    def piled(height: float) -> list[list[list[Block]]]:
        piles: list[list[list[Block]]] = []
        for chunk in chunks:
            if piles and _height(_joined([*piles[-1], chunk]), width, gap) <= height:
                piles[-1].append(chunk)
            elif len(piles) < across and _height(chunk, width, gap) <= height:
                piles.append([chunk])
            else:
                break
        return piles

    short, tall = 0.0, room
    if sum(map(len, piled(room))) == len(chunks):
        while not math.isclose(short, tall, abs_tol=1):
            middle = (short + tall) / 2
            short, tall = (short, middle) if sum(map(len, piled(middle))) == len(chunks) else (middle, tall)
    return piled(tall)


def _joined(chunks: list[list[Block]]) -> list[Block]:
    return [block for chunk in chunks for block in chunk]


def _tops(blocks: Sequence[Block], width: float, gap: float) -> list[float]:
    """Of each block, and then the foot of the last."""
    tops, y = [], 0.0
    for number, block in enumerate(blocks):
        if number:
            y += gap * (ABOVE_A_SECTION if isinstance(block, Heading) and block.bookmark else 1)
        tops.append(y)
        y += block.height_mm(width)
    return [*tops, y]


def _height(blocks: Sequence[Block], width: float, gap: float) -> float:
    return _tops(blocks, width, gap)[-1]
