"""Print and block capitals, read by Tesseract where it is installed. Nothing in a score rests on it alone."""

from PIL import Image, ImageOps

from scorer.pixels import Pixels

TESSERACT_ADVICE = "install the Tesseract program"
TIMEOUT_S = 10


def read_line(grey: Pixels, characters: str = "") -> str | None:
    """One line of text, of those characters if any are given. `None` means that Tesseract is missing or failed."""
    import pytesseract

    picture = ImageOps.expand(ImageOps.autocontrast(Image.fromarray(grey), cutoff=(1, 40)), 12, 255)
    settings = "--psm 7" + (f" -c tessedit_char_whitelist={characters}" if characters else "")
    try:
        return str(pytesseract.image_to_string(picture, config=settings, timeout=TIMEOUT_S)).strip()
    except (OSError, RuntimeError):
        return None
