"""The one thing that the reader wants of a photo's EXIF: which way up it is."""

import struct

ORIENTATION = 0x0112


def orientation_in(exif: bytes) -> int:
    """From 1 to 8, and 1 if it is missing or broken: a sheet is read any way up, so no photo is refused for this.

    Pillow would load its whole TIFF reader for it, and warn on standard error of faults in tags that do not matter.
    """
    exif = exif.removeprefix(b"Exif\0\0")
    order = "<" if exif.startswith(b"II") else ">"
    try:
        (directory,) = struct.unpack_from(f"{order}I", exif, 4)
        (count,) = struct.unpack_from(f"{order}H", exif, directory)
        for number in range(count):
            tag, value = struct.unpack_from(f"{order}H6xH", exif, directory + 2 + 12 * number)
            if tag == ORIENTATION and 1 <= value <= 8:
                return int(value)
    except struct.error:
        pass
    return 1
