"""Why a photo is refused. Each cause has the one piece of advice that would fix it."""

from enum import StrEnum

from games.errors import InputError


class Advice(StrEnum):
    NO_SHEET = "No Rollwright sheet in this photo. Get the whole page in view."
    NO_STAMP = "The larger QR code on this sheet cannot be read. Take it again, sharper, with nothing over that code."
    CROPPED = "Part of the sheet is cut off, outside this photo. Step back and get the whole page in view."
    DISTANT = "The sheet is too small in this photo. Move closer, so that it fills the picture."
    SHRUNK = "This photo is too small to read. Send it at its full size."
    DARK = "This photo is too dark to read. Take it again in more light."
    SHADOWED = "Part of this sheet is too dark to read. Move it out of the shadow, into more light."
    BLURRED = "This photo is too blurred to read. Hold the phone still, let it focus, and try again."
    GLARE = "Glare washes out this sheet. Take it again without the flash, turned away from the lamp."
    FAINT = "This picture is too bright, and its marks are washed out. Scan it darker, or take a photo without glare."
    INKY = "This scan or copy is too dark, and its shading hides the marks. Scan or copy it lighter, or in grey."
    HIDDEN = "Part of this sheet is hidden. Take whatever covers it away, and try again."
    CREASED = "This sheet is too bent to read. Smooth it flat on the table, and try again."


class PhotoError(InputError):
    """Another photo would do."""

    def __init__(self, advice: Advice) -> None:
        super().__init__(advice.value)
        self.advice = advice


class UnknownCodeError(InputError):
    """The same photo would do, if a person typed the sheet's code."""
