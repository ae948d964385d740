"""JPEG, and MPO, whose first picture is one. It is reduced as it is decoded, so that even 200 MP are cheap."""

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from io import BytesIO

import numpy as np
from PIL.JpegImagePlugin import JpegImageFile

from scorer.formats.exif import orientation_in
from scorer.formats.limits import MAX_JPEG_MEGAPIXELS, check_size, damaged
from scorer.formats.picture import KEPT_SIDE_PX, Picture, reduced, upright, upright_size
from scorer.pixels import Pixels

BEGINNING, END = b"\xff\xd8", b"\xff\xd9"
SCAN, EXIF, JFIF, ADOBE, COMMENT = 0xDA, 0xE1, 0xE0, 0xEE, 0xFE
METADATA = {*range(0xE0, 0xF0), COMMENT} - {JFIF, ADOBE}
"""The two that are excepted say how colours are coded."""
HUFFMAN_SEQUENTIAL = (0xC0, 0xC1)
FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
DRAFT_FACTORS = (1, 2, 4, 8)
MAX_SEGMENTS = 3000
MAX_SCANS = 64
"""A progressive JPEG has about ten, and each is a pass over the whole picture."""
LOOKAHEAD = b"\xff\x00" * 16
"""The decoder reads a few bytes past the last that it needs."""
_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd7\xff]")


@dataclass(frozen=True)
class _Segment:
    kind: int
    body: memoryview
    whole: memoryview
    """With its marker, and for a scan with its pixels."""


def jpeg_picture(data: bytes) -> Picture:
    segments = list(_segments(data))
    scans = [segment for segment in segments if segment.kind == SCAN]
    frames = [segment for segment in segments if segment.kind in FRAMES]
    if len(frames) != 1 or not 0 < len(scans) <= MAX_SCANS:
        raise damaged()
    height, width, channels = struct.unpack_from(">HHB", frames[0].body, 1)
    # A decoder that meets the end too soon fills the rest with grey. Without the end, it says that data is missing.
    if frames[0].kind in HUFFMAN_SEQUENTIAL and scans[0].body[0] == channels:
        check_size((width, height), megapixels=MAX_JPEG_MEGAPIXELS)
        ending = LOOKAHEAD
    else:
        check_size((width, height), 2 * len(data) + 2 * width * height * _samples_per_pixel(frames[0]))
        ending = END
    # Broken metadata is no reason to lose the picture, so the decoder never sees any.
    stream = b"".join((BEGINNING, *(segment.whole for segment in segments if segment.kind not in METADATA), ending))
    exif = (bytes(segment.body) for segment in segments if segment.kind == EXIF)
    orientation = orientation_in(next((body for body in exif if body.startswith(b"Exif")), b""))
    least = next(factor for factor in DRAFT_FACTORS if max(width, height) <= KEPT_SIDE_PX * factor)
    size = -(-width // least), -(-height // least)
    return Picture(upright_size(size, orientation), partial(_decoded, stream, orientation, least))


def _segments(data: bytes) -> Iterator[_Segment]:
    """Up to the first picture's end. What follows is a preview, a depth map or the video of a motion photo."""
    view, marker = memoryview(data), _MARKER.search(data, len(BEGINNING))
    for _ in range(MAX_SEGMENTS):
        if not marker:
            break
        if marker[0] == END:
            return
        start, kind = marker.start(), marker[0][1]
        end = start + 2 + int.from_bytes(data[start + 2 : start + 4])
        marker = _MARKER.search(data, end)
        yield _Segment(kind, view[start + 4 : end], view[start : marker.start() if marker and kind == SCAN else end])
    raise damaged()


def _samples_per_pixel(frame: _Segment) -> float:
    """A picture that comes in several scans is held whole, at two bytes a sample."""
    densities = [(sampling >> 4) * (sampling & 15) for sampling in frame.body[7::3]]
    return sum(densities) / max(densities)


def _decoded(stream: bytes, orientation: int, least_factor: int, side_px: int, colour: bool) -> Pixels:
    mode = "RGB" if colour else "L"
    with JpegImageFile(BytesIO(stream)) as image:
        # In one piece, so that the decoder never has to wait for another thread to give up the interpreter.
        image.decodermaxblock = len(stream)
        shrink = max(least_factor, max(image.size) // side_px)
        image.draft(mode, (max(1, image.width // shrink), max(1, image.height // shrink)))
        pixels = np.asarray(image if image.mode == mode else image.convert(mode))
    return upright(reduced(pixels, max(pixels.shape) // side_px), orientation)
