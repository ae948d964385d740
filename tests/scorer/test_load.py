import random
import struct
import sys
import zlib
from functools import cache
from io import BytesIO

import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageFile, TiffImagePlugin
from pypdf import PdfWriter
from pypdf.generic import NameObject, NumberObject, StreamObject

from games.errors import InputError
from scorer.formats import bitmap
from scorer.formats.limits import MAX_PAGES
from scorer.load import load_pictures

Turn = Image.Transpose
STORED_AS = {
    2: Turn.FLIP_LEFT_RIGHT,
    3: Turn.ROTATE_180,
    4: Turn.FLIP_TOP_BOTTOM,
    5: Turn.TRANSPOSE,
    6: Turn.ROTATE_90,
    7: Turn.TRANSVERSE,
    8: Turn.ROTATE_270,
}
"""What a camera did to the upright picture, by the EXIF orientation that it then wrote."""


def page():
    """White, upright, with a black block in its top left quarter."""
    picture = Image.new("RGB", (96, 128), "white")
    picture.paste("black", (0, 0, 48, 64))
    return picture


def noise():
    return Image.fromarray(np.random.default_rng(1).integers(0, 256, (128, 96, 3), np.uint8))


def saved(picture, kind, **options):
    file = BytesIO()
    if kind == "HEIC":
        pillow_heif.from_pillow(picture).save(file, enc_params={"preset": "ultrafast"}, **options)
    else:
        picture.save(file, kind, **options)
    return file.getvalue()


def several(kind, picture, count, **options):
    return saved(picture, kind, save_all=True, append_images=[picture] * (count - 1), **options)


def exif_of(orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return exif.tobytes()


def clear_where_white(mode="RGBA"):
    picture = Image.new("RGBA", page().size, (0, 0, 0, 0))
    picture.paste("black", (0, 0, 48, 64))
    return picture.convert(mode)


def deep(scale, floor, dtype=np.uint16):
    return Image.fromarray(np.asarray(page().convert("L")).astype(dtype) * scale + floor)


def edited_pdf(change, pdf=None):
    writer, file = PdfWriter(clone_from=BytesIO(pdf or saved(page(), "PDF"))), BytesIO()
    change(writer)
    writer.write(file)
    return file.getvalue()


def with_preview():
    file = BytesIO()
    with TiffImagePlugin.AppendingTiffWriter(file) as writer:
        for picture, tags in ((page(), {}), (noise().resize((9, 12)), {254: 1})):
            picture.save(writer, "TIFF", tiffinfo=tags)
            writer.newFrame()
    return file.getvalue()


FILES = {
    "jpeg": lambda: saved(page(), "JPEG"),
    "jpeg, progressive": lambda: saved(page(), "JPEG", progressive=True),
    "jpeg, with restarts": lambda: saved(page(), "JPEG", restart_marker_rows=1),
    "jpeg, grey": lambda: saved(page().convert("L"), "JPEG"),
    "jpeg, rgb": lambda: saved(page(), "JPEG", keep_rgb=True, subsampling=0),
    "jpeg, cmyk": lambda: saved(page().convert("CMYK"), "JPEG"),
    "jpeg, broken exif": lambda: saved(page(), "JPEG", exif=b"Exif\0\0MM\0*\xff\xff\xff\xf0 nonsense"),
    "jpeg, cut exif": lambda: saved(page(), "JPEG", exif=exif_of(6)[:18]),
    "jpeg, orientation 9": lambda: saved(page(), "JPEG", exif=exif_of(9)),
    "jpeg, with a thumbnail": lambda: saved(page(), "JPEG", exif=exif_of(1) + saved(noise(), "JPEG")),
    "jpeg, that speaks of pdf": lambda: saved(page(), "JPEG", comment="From %PDF-1.4"),
    "motion photo": lambda: saved(page(), "JPEG") + b"\0\0\0\x18ftypmp42" + random.Random(1).randbytes(200_000),
    "mpo": lambda: saved(page(), "MPO", save_all=True, append_images=[noise()]),
    "png, alpha": lambda: saved(clear_where_white(), "PNG"),
    "png, grey and alpha": lambda: saved(clear_where_white("LA"), "PNG"),
    "png, palette": lambda: saved(page().convert("P"), "PNG"),
    "png, clear palette": lambda: saved(clear_where_white().quantize(2), "PNG"),
    "png, 16 bits": lambda: saved(deep(230, 3000), "PNG"),
    "png, 12 bits in 16": lambda: saved(deep(16, 0), "PNG"),
    "png, 1 bit": lambda: saved(page().convert("1"), "PNG"),
    "tiff, group 4": lambda: saved(page().convert("1"), "TIFF", compression="group4"),
    "tiff, fax": lambda: saved(page().resize((96, 64)).convert("1"), "TIFF", compression="group3", dpi=(204, 102)),
    "tiff, jpeg": lambda: saved(page(), "TIFF", compression="jpeg"),
    "tiff, cmyk": lambda: saved(page().convert("CMYK"), "TIFF", compression="tiff_lzw"),
    "tiff, floats": lambda: saved(deep(1 / 255, 0, np.float32), "TIFF"),
    "tiff, big": lambda: saved(page(), "TIFF", big_tiff=True),
    "tiff, with a preview": with_preview,
    "webp": lambda: saved(page(), "WEBP"),
    "webp, alpha": lambda: saved(clear_where_white(), "WEBP", lossless=True),
    "avif": lambda: saved(page(), "AVIF", speed=10),
    "heic": lambda: saved(page(), "HEIC"),
    "heic, alpha": lambda: saved(clear_where_white(), "HEIC"),
    "heic, 10 bits": lambda: saved(deep(257, 0), "HEIC"),
    "bmp": lambda: saved(page(), "BMP"),
    "gif": lambda: saved(page(), "GIF"),
    "pdf": lambda: saved(page(), "PDF"),
    "pdf, rotated": lambda: edited_pdf(
        lambda pdf: pdf.pages[0].rotate(90), saved(page().transpose(Turn.ROTATE_90), "PDF")
    ),
    "pdf, a vast page": lambda: saved(page(), "PDF", resolution=0.01),
    "pdf, locked against editing": lambda: edited_pdf(lambda pdf: pdf.encrypt("", "owner")),
}


def assert_is_the_page(data):
    (picture,) = load_pictures(data)
    grey, colour = picture.grey(200), picture.colour(200)
    assert colour.shape == (*grey.shape, 3)
    assert (picture.size[0] / picture.size[1], grey.shape[1] / grey.shape[0]) == pytest.approx((0.75, 0.75), abs=0.01)
    for pixels in (grey, colour):
        quarters = np.asarray(Image.fromarray(pixels).convert("L").resize((2, 2), Image.Resampling.BOX))
        assert np.abs(quarters - np.array([[0, 255], [255, 255]])).max() < 20


def greys(data):
    return [picture.grey(128) for picture in load_pictures(data)]


@pytest.mark.parametrize("kind", FILES)
def test_every_kind_of_file_gives_the_same_upright_picture(kind):
    assert_is_the_page(FILES[kind]())


@pytest.mark.parametrize("orientation", STORED_AS)
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP", "AVIF", "HEIC"])
def test_every_exif_orientation_is_undone(kind, orientation):
    assert_is_the_page(saved(page().transpose(STORED_AS[orientation]), kind, exif=exif_of(orientation)))


def test_a_webp_too_large_for_pillow_gives_the_same_picture(monkeypatch):
    monkeypatch.setattr(bitmap, "PILLOW_WEBP_PIXELS", 0)
    assert_is_the_page(saved(page().transpose(Turn.ROTATE_90), "WEBP", exif=exif_of(6)))


@pytest.mark.parametrize("kind", ["TIFF", "PDF"])
def test_the_pages_of_a_scan_come_in_order(kind):
    first, *rest = (Image.new("L", (40, 60), shade) for shade in (50, 120, 200))
    pages = greys(saved(first, kind, save_all=True, append_images=rest))
    assert [np.median(pixels) for pixels in pages] == pytest.approx([50, 120, 200], abs=2)


@pytest.mark.parametrize("kind", ["TIFF", "PNG", "PDF"])
def test_a_dithered_scan_is_reduced_to_the_grey_that_it_stands_for(kind):
    (picture,) = load_pictures(saved(Image.new("L", (1240, 1754), 170).convert("1"), kind))
    middle = picture.grey(475)[9:-9, 9:-9]
    assert middle.mean() == pytest.approx(170, abs=2)
    # The dots themselves have a spread of 120.
    assert middle.std() < 15


def test_a_large_picture_is_reduced_to_the_size_asked_for():
    (picture,) = load_pictures(saved(Image.new("L", (3024, 4032)), "JPEG"))
    assert [picture.grey(side).shape for side in (1900, 1000, 9000)] == [(2016, 1512), (1008, 756), (4032, 3024)]


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_no_picture_comes_back_at_a_size_that_would_fill_the_memory(kind):
    (picture,) = load_pictures(saved(Image.new("L", (16320, 600), 99), kind))
    assert picture.grey(20_000).shape[::-1] == picture.size
    assert 4000 < picture.size[0] <= 6000
    assert (picture.grey() == 99).all()


def jpeg_claiming(size, **options):
    data = saved(page(), "JPEG", **options)
    return data.replace(struct.pack(">BHH", 8, 128, 96), struct.pack(">BHH", 8, size[1], size[0]))


def png_claiming(size):
    data, header = saved(page(), "PNG"), b"IHDR" + struct.pack(">II5B", *size, 8, 2, 0, 0, 0)
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def tiff_claiming(size):
    data = saved(page(), "TIFF")
    for tag, old, new in zip((256, 257), page().size, size, strict=True):
        data = data.replace(struct.pack("<HHII", tag, 4, 1, old), struct.pack("<HHII", tag, 4, 1, new))
    return data


def pdf_claiming(size):
    def enlarge(pdf):
        image = pdf.pages[0]["/Resources"]["/XObject"]["/image"]
        image.update({NameObject("/Width"): NumberObject(size[0]), NameObject("/Height"): NumberObject(size[1])})

    return edited_pdf(enlarge)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: b"Dear diary", "not a picture"),
        (lambda: b"BMW for sale, one careful owner", "not a picture"),
        (lambda: b"\0\0\0\x14ftypqt  \0\0\0\0qt  ", "a video"),
        (lambda: b"\xff\x0a\xfa\x7f", "JPEG XL"),
        (lambda: edited_pdf(lambda pdf: pdf.encrypt("secret")), "password"),
        (lambda: jpeg_claiming((20_000, 20_000)), "too large.* 260 megapixels"),
        (lambda: jpeg_claiming((16_320, 12_240), progressive=True), "too large.* 52 megapixels"),
        (lambda: png_claiming((9000, 9000)), r"too large to read \(9000 × 9000"),
        (lambda: png_claiming((1, 40_000_000)), "too large"),
        (lambda: tiff_claiming((60_000, 60_000)), "too large"),
        (lambda: pdf_claiming((30_000, 30_000)), "too large"),
        (lambda: several("TIFF", Image.new("1", (1, 1)), MAX_PAGES + 1), "over 100 pages"),
        (lambda: edited_pdf(lambda pdf: [pdf.add_blank_page() for _ in range(2000)]), "over 100 pages"),
    ],
)
def test_an_unusable_file_is_refused_with_its_cause_before_it_is_decoded(data, cause, monkeypatch):
    data = data()
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda image: pytest.fail("It was decoded."))
    with pytest.raises(InputError, match=cause):
        greys(data)


def test_a_200_megapixel_baseline_jpeg_is_within_the_limits():
    (picture,) = load_pictures(jpeg_claiming((16_320, 12_240)))
    assert picture.size == (4080, 3060)


def test_a_pdf_that_swells_to_gigabytes_is_stopped():
    def swell(pdf):
        packer = zlib.compressobj(1)
        block = packer.compress(b"0 0 9 9 re f " * 500_000) + packer.flush(zlib.Z_FULL_FLUSH)
        contents = StreamObject()
        contents.set_data(block + block[2:] * (200 if sys.platform == "linux" else 20))
        contents[NameObject("/Filter")] = NameObject("/FlateDecode")
        pdf.pages[0][NameObject("/Contents")] = pdf._add_object(contents)

    with pytest.raises(InputError, match="too large or too complex"):
        greys(edited_pdf(swell))


NOISY = {
    "jpeg": lambda: saved(noise(), "JPEG"),
    "progressive": lambda: saved(noise(), "JPEG", progressive=True),
    "png": lambda: saved(noise(), "PNG"),
    "tiff": lambda: several("TIFF", noise(), 3),
    "lzw": lambda: several("TIFF", noise(), 3, compression="tiff_lzw"),
    "group 4": lambda: several("TIFF", noise().resize((24, 32)).convert("1"), 3, compression="group4"),
    "webp": lambda: saved(noise(), "WEBP"),
    "avif": lambda: saved(noise(), "AVIF", speed=10),
    "heic": lambda: saved(noise(), "HEIC"),
    "bmp": lambda: saved(noise(), "BMP"),
    "gif": lambda: saved(noise(), "GIF"),
    "pdf": lambda: several("PDF", noise(), 3),
}
noisy = cache(lambda kind: NOISY[kind]())


@pytest.mark.parametrize("kind", NOISY)
def test_a_file_that_is_cut_short_is_never_read_in_part(kind):
    data = noisy(kind)
    for length in range(32, len(data) - 32, len(data) // 97):
        with pytest.raises(InputError, match="damaged or cut short"):
            greys(data[:length])


@pytest.mark.parametrize("kind", ["jpeg", "progressive", "png", "lzw", "webp", "avif", "heic", "pdf"])
def test_a_download_that_stopped_in_a_file_of_full_length_is_damaged(kind):
    data = noisy(kind)
    with pytest.raises(InputError, match="damaged"):
        greys(data[: len(data) // 4].ljust(len(data), b"\0"))


@pytest.mark.parametrize("restarts", [0, 1])
def test_a_jpeg_with_a_piece_missing_is_not_filled_in_with_grey(restarts):
    data = saved(noise(), "JPEG", restart_marker_rows=restarts)
    for broken in (data[:3000] + data[-2:], data[:2000] + data[6000:]):
        with pytest.raises(InputError, match="damaged"):
            greys(broken)


@pytest.mark.parametrize("kind", [kind for kind in NOISY if kind != "pdf"])
def test_a_file_with_bytes_changed_gives_pictures_or_a_plain_error(kind):
    chance, refused = random.Random(kind), 0
    for _ in range(40):
        data = bytearray(noisy(kind))
        for _ in range(6):
            data[chance.randrange(chance.choice((40, 300, len(data))))] = chance.choice((0, 255, chance.randrange(256)))
        try:
            assert all(pixels.dtype == np.uint8 and pixels.ndim == 2 for pixels in greys(bytes(data)))
        except InputError:
            refused += 1
    assert refused
