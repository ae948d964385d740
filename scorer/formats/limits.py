"""How much a file may hold, and the words for one that cannot be used. Each is checked before decoding."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.errors import InputError, RollwrightError

MAX_FILE_MB = 150
"""An uncompressed colour scan at 600 dpi is 105 MB."""
MAX_PAGES = 100
MAX_JPEG_MEGAPIXELS = 260
"""For a baseline JPEG, which is reduced as it is decoded. Phones go to 200."""
MAX_MEGAPIXELS = 52
"""For all else. Phones go to 50 in other formats, and a scan at 600 dpi has 35."""
MAX_SIDE_PX = 32_000
MAX_DECODING_MB = 350
"""The reader itself needs up to 150 MB, and the two together stay under 500."""
LONGEST_PADDING_BYTES = 4096
"""Or a twentieth of the file, since some phones pad their EXIF to 64 kB."""


def check_size(size: tuple[int, int], bytes_needed: float = 0, megapixels: int = MAX_MEGAPIXELS) -> None:
    width, height = size
    if min(size) < 1:
        raise damaged()
    picture = f"This picture is too large to read ({width} × {height} pixels)."
    if width * height > megapixels * 1_000_000 or max(size) > MAX_SIDE_PX:
        raise InputError(f"{picture} Send it at under {megapixels} megapixels, or scan it at 300 dpi.")
    if bytes_needed > MAX_DECODING_MB * 1_000_000:
        raise InputError(f"{picture} Send it as an ordinary JPEG, or scan it at 300 dpi.")


def check_pages(count: int) -> None:
    if count > MAX_PAGES:
        raise InputError(f"This file has over {MAX_PAGES} pages. Split it into smaller files.")


def check_finished(data: bytes) -> None:
    """For formats with no closing mark. A download that stops can leave a file of full length that ends in zeros."""
    if data.endswith(bytes(max(LONGEST_PADDING_BYTES, len(data) // 20))):
        raise damaged()


def damaged() -> InputError:
    return InputError("This file is damaged or cut short. Take the photo again, or send it afresh.")


@contextmanager
def decoding() -> Iterator[None]:
    """Decoders raise errors of nearly every class at a broken file."""
    try:
        yield
    except RollwrightError:
        raise
    except MemoryError:
        raise InputError("There is not enough memory to read this picture. Send a smaller one.") from None
    except Exception as error:
        raise damaged() from error
