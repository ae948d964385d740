"""Which sheet this is: from its QR, or failing that from the code printed beside it."""

import re
from collections.abc import Iterator

import cv2
import zxingcpp

from games.errors import InputError
from scorer.ocr import TESSERACT_ADVICE, read_line
from scorer.pixels import Pixels
from scorer.warp import Warp
from sheets.code import SheetCode
from sheets.layout import Frame

LOOKALIKES = str.maketrans("OQILZ", "00112")
QR_ONLY = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)


class UnknownCodeError(InputError):
    """The sheet could be read if a person typed its code."""


def identify(grey: Pixels, warp: Warp, frame: Frame, typed: str | None = None) -> SheetCode:
    for text in _qr_texts(grey, warp, frame):
        if code := SheetCode.parse(text):
            return code
    printed = warp.flatten(grey, frame.printed_code.inset(-0.6), 14)
    line = read_line(printed, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-")
    if code := SheetCode.parse(_mended(line or "")) or SheetCode.parse(_mended((typed or "").upper())):
        return code
    advice = "Take the photo again, sharp and with that corner clear"
    advice += f", or {TESSERACT_ADVICE} to read the printed code." if line is None else "."
    raise UnknownCodeError(f"The QR code at the foot of this sheet cannot be read. {advice}")


def _qr_texts(grey: Pixels, warp: Warp, frame: Frame) -> Iterator[str]:
    """Ever harder tries. The first nearly always does."""
    for px_per_mm, sharpening in ((6, 0), (8, 1.5), (10, 3), (4, 0.5)):
        crop = warp.sample(grey, frame.qr.inset(-5), px_per_mm)
        crop = cv2.addWeighted(crop, 1 + sharpening, cv2.GaussianBlur(crop, (0, 0), px_per_mm * 0.6), -sharpening, 0)
        for binarizer in (zxingcpp.Binarizer.LocalAverage, zxingcpp.Binarizer.GlobalHistogram):
            for found in zxingcpp.read_barcodes(crop, formats=QR_ONLY, binarizer=binarizer):
                yield found.text


def _mended(line: str) -> str:
    """Letters that cannot stand where they do are the digits they look like. The check digits catch a wrong guess."""
    match = re.search(r"([A-Z]{2})(\w{1,2}-\w{6}-\w{1,4}-)([AL]-)(\w{2})", line.replace(" ", ""))
    return match[1] + match[2].translate(LOOKALIKES) + match[3] + match[4].translate(LOOKALIKES) if match else ""
