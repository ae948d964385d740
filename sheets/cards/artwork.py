"""Users' pictures, cut to their place on a card and no finer than a printer can show."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from games.errors import InputError
from sheets.cards.deck import CardCanvas
from sheets.cards.files import read_bytes
from sheets.geometry import Box

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff")
MOST_MB, MOST_MEGAPIXELS = 50, 50
PX_PER_MM = 300 / 25.4
LOW_INK_STRENGTH = 0.4
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_ORIENTATION, _QUARTER_TURNS = 0x0112, (5, 6, 7, 8)


def draw_picture(canvas: CardCanvas, path: Path, box: Box, *, whole: bool = False) -> None:
    """It fills the box, and is cropped. A cut-out, with a clear background, is always shown whole, on white."""

    def make() -> bytes:
        picture, is_cut_out = _loaded(path, box)
        scales = picture.width / box.width, picture.height / box.height
        if whole or is_cut_out:
            fitted = ImageOps.pad(picture, _pixels(box, max(scales)), Image.Resampling.LANCZOS, "white")
        else:
            fitted = ImageOps.fit(picture, _pixels(box, min(scales)), Image.Resampling.LANCZOS)
        return _jpeg(fitted, canvas.low_ink, quality=80, subsampling=2)

    canvas.jpeg((path, box.width, box.height, whole), make, box)


@dataclass(frozen=True)
class FinishedFace:
    """A picture of a whole side. Where it has less bleed than is wanted, its edges are drawn out."""

    path: Path
    own_bleed_mm: float = 0

    def __call__(self, canvas: CardCanvas, card: Box, bleed_mm: float) -> None:
        pictured, covered = card.inset(-self.own_bleed_mm), card.inset(-max(bleed_mm, self.own_bleed_mm))

        def make() -> bytes:
            picture, _ = _loaded(self.path, pictured)
            if (picture.width - picture.height) * (card.width - card.height) < 0:
                picture = picture.transpose(Image.Transpose.ROTATE_90)
            size = _pixels(pictured, PX_PER_MM)
            rim = round((covered.width - pictured.width) / 2 * PX_PER_MM)
            fitted = _drawn_out(ImageOps.fit(picture, size, Image.Resampling.LANCZOS), rim)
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


def _loaded(path: Path, box: Box) -> tuple[Image.Image, bool]:
    """Upright and on white, and whether any of it was clear."""
    with _opened(path) as opened:
        side = max(_pixels(box, PX_PER_MM))
        opened.draft(None, (side, side))
        picture = ImageOps.exif_transpose(opened)
        if picture.mode.startswith("I"):
            picture = picture.convert("I").point(lambda level: level / 257).convert("L")
        if not picture.has_transparency_data:
            return picture.convert("RGB"), False
        picture = picture.convert("RGBA")
        paper = Image.new("RGB", picture.size, "white")
        paper.paste(picture, mask=picture)
        return paper, picture.getchannel("A").histogram()[0] > 0


def _pixels(box: Box, px_per_mm: float) -> tuple[int, int]:
    px_per_mm = min(px_per_mm, PX_PER_MM)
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
    picture.save(file, "JPEG", quality=quality, subsampling=subsampling, optimize=True)
    return file.getvalue()
