"""Users' pictures, cut to their place on a card and no finer than a printer can show."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from games.errors import InputError
from sheets.cards.boards import Board
from sheets.cards.deck import CardCanvas
from sheets.cards.files import read_bytes
from sheets.cards.options import Size
from sheets.geometry import Box

MOST_MB, MOST_MEGAPIXELS = 50, 50
PX_PER_MM = 300 / 25.4
COMPACT_PX_PER_MM = 180 / 25.4
"""For a painting or a photograph, which has no lettering."""
SPARE_PIXELS = 1.15
"""A picture this much finer than is wanted is left so, since resampling it would only blur it."""
LOW_INK_STRENGTH = 0.4
SOFT_DPI = 72
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_ORIENTATION, _QUARTER_TURNS = 0x0112, (5, 6, 7, 8)


def draw_picture(canvas: CardCanvas, path: Path, box: Box, *, whole: bool = False) -> None:
    """It fills the box, and is cropped. A cut-out, with a clear background, is always shown whole, on white."""

    def make() -> bytes:
        px_per_mm = PX_PER_MM if canvas.sharp or whole else COMPACT_PX_PER_MM
        picture, is_cut_out = _loaded(path, box, px_per_mm)
        if whole or is_cut_out:
            size = _pixels(box, min(max(picture.width / box.width, picture.height / box.height), PX_PER_MM))
            return _jpeg(ImageOps.pad(picture, size, Image.Resampling.LANCZOS, "white"), canvas.low_ink, 80, 2)
        return _jpeg(_cropped(picture, box, px_per_mm), canvas.low_ink, 85 if canvas.sharp else 68, 2)

    canvas.jpeg((path, box.width, box.height, whole), make, box)


def pictured_board(path: Path, width_mm: float) -> Board:
    across, down = picture_size(path)
    size, dpi = Size(width_mm, width_mm * down / across), across / max(width_mm, 1) * 25.4
    notes = (f"At this size the picture has {dpi:.0f} dots to the inch, and will look soft.",) * (dpi < SOFT_DPI)
    return Board(size, lambda canvas, box: draw_picture(canvas, path, box), notes)


@dataclass(frozen=True)
class FinishedFace:
    """A picture of a whole side. Where it has less bleed than is wanted, its edges are drawn out."""

    path: Path
    own_bleed_mm: float = 0

    def __call__(self, canvas: CardCanvas, card: Box, bleed_mm: float) -> None:
        pictured, covered = card.inset(-self.own_bleed_mm), card.inset(-max(bleed_mm, self.own_bleed_mm))

        def make() -> bytes:
            if covered == pictured and not canvas.low_ink and (jpeg := _as_it_is(self.path, pictured)):
                return jpeg
            picture, _ = _loaded(self.path, Box.around(card.centre, max(pictured[2:])), PX_PER_MM)
            if (picture.width - picture.height) * (card.width - card.height) < 0:
                picture = picture.transpose(Image.Transpose.ROTATE_90)
            rim = round((covered.width - pictured.width) / 2 * PX_PER_MM)
            if rim:
                fitted = _drawn_out(ImageOps.fit(picture, _pixels(pictured, PX_PER_MM), Image.Resampling.LANCZOS), rim)
            else:
                fitted = _cropped(picture, pictured, PX_PER_MM)
            return _jpeg(fitted, canvas.low_ink, quality=90, subsampling=0)  # It has small coloured lettering.

        canvas.jpeg((self, covered), make, covered)


def picture_size(path: Path) -> tuple[int, int]:
    with _opened(path) as picture:
        return picture.size[::-1] if picture.getexif().get(_ORIENTATION) in _QUARTER_TURNS else picture.size


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    too_large = InputError(f"{path.name!r} is over {MOST_MEGAPIXELS} megapixels. Save a smaller copy.")
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(read_bytes(path, MOST_MB)), formats=_FORMATS)
        if picture.width * picture.height > MOST_MEGAPIXELS * 1_000_000:
            raise too_large
        yield picture
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise InputError(f"{path.name!r} is damaged, or is not a picture. Save it again as PNG or JPEG.") from None


def _as_it_is(path: Path, box: Box) -> bytes | None:
    """A JPEG that fits already, unless it says where or how it was taken."""
    with _opened(path) as picture:
        across, down = picture.width / box.width, picture.height / box.height
        fits = abs(across / down - 1) < 0.002 and across <= PX_PER_MM * SPARE_PIXELS
        is_plain = picture.mode == "RGB" and picture.info.keys().isdisjoint(("exif", "xmp", "photoshop", "comment"))
        if not (fits and is_plain and picture.format == "JPEG"):
            return None
        picture.draft("L", (1, 1))
        picture.load()  # It may be damaged.
    return read_bytes(path, MOST_MB)


def _loaded(path: Path, box: Box, px_per_mm: float) -> tuple[Image.Image, bool]:
    """Upright and on white, and whether any of it was clear."""
    with _opened(path) as picture:
        is_turned = picture.getexif().get(_ORIENTATION) in _QUARTER_TURNS
        width, height = _pixels(box, px_per_mm)
        picture.draft(None, (height, width) if is_turned else (width, height))
        ImageOps.exif_transpose(picture, in_place=True)
        if picture.mode.startswith("I"):
            picture = picture.convert("I").point(lambda level: level / 257).convert("L")
        if not picture.has_transparency_data:
            return picture if picture.mode == "RGB" else picture.convert("RGB"), False
        picture = picture.convert("RGBA")
        paper = Image.new("RGB", picture.size, "white")
        paper.paste(picture, mask=picture)
        return paper, picture.getchannel("A").histogram()[0] > 0


def _cropped(picture: Image.Image, box: Box, px_per_mm: float) -> Image.Image:
    """Its middle, in the box's shape."""
    own_px_per_mm = min(picture.width / box.width, picture.height / box.height)
    width, height = _pixels(box, own_px_per_mm)
    left, top = (picture.width - width) // 2, (picture.height - height) // 2
    middle = left, top, left + width, top + height
    if own_px_per_mm <= px_per_mm * SPARE_PIXELS:
        return picture.crop(middle)
    return picture.resize(_pixels(box, px_per_mm), Image.Resampling.HAMMING, middle, reducing_gap=1.5)


def _pixels(box: Box, px_per_mm: float) -> tuple[int, int]:
    return max(round(box.width * px_per_mm), 1), max(round(box.height * px_per_mm), 1)


def _drawn_out(picture: Image.Image, rim: int) -> Image.Image:
    """With its outermost pixels repeated all round."""
    for _ in range(2 if rim else 0):
        width, height = picture.size
        wider = Image.new("RGB", (width + 2 * rim, height))
        wider.paste(picture.crop((0, 0, 1, height)).resize((rim, height)), (0, 0))
        wider.paste(picture, (rim, 0))
        wider.paste(picture.crop((width - 1, 0, width, height)).resize((rim, height)), (rim + width, 0))
        picture = wider.transpose(Image.Transpose.TRANSPOSE)
    return picture


def _jpeg(picture: Image.Image, low_ink: bool, quality: int, subsampling: int) -> bytes:
    if low_ink:
        picture = Image.blend(Image.new("RGB", picture.size, "white"), picture, LOW_INK_STRENGTH)
    file = BytesIO()
    picture.save(file, "JPEG", comment=b"", xmp=b"", quality=quality, subsampling=subsampling, optimize=True)
    return file.getvalue()
