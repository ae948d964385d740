"""Print, read by Tesseract where it is installed."""

from PIL import Image, ImageOps

from scorer.pixels import Pixels

TESSERACT_ADVICE = "install the Tesseract program"
TIMEOUT_S = 10


def read_line(grey: Pixels, characters: str) -> str | None:
    """One line of text, of those characters. `None` means that Tesseract is missing or failed."""
    import pytesseract

    picture = ImageOps.expand(ImageOps.autocontrast(Image.fromarray(grey), cutoff=(1, 40)), 12, 255)
    settings = f"--psm 7 -c tessedit_char_whitelist={characters}"
    try:
        return str(pytesseract.image_to_string(picture, config=settings, timeout=TIMEOUT_S)).strip()
    except (OSError, RuntimeError):
        return None
