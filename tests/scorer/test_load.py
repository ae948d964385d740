from io import BytesIO

import numpy as np
import pillow_heif
import pytest
from PIL import Image

from games.errors import InputError
from scorer.load import MAX_PAGES, load_pictures


def page():
    """White, upright, with a black block in its top left quarter."""
    picture = Image.new("RGB", (96, 128), "white")
    picture.paste("black", (0, 0, 48, 64))
    return picture


def saved(picture, kind, **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def on_its_side():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(page().transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif)


def clear_where_white():
    picture = Image.new("RGBA", page().size, (0, 0, 0, 0))
    picture.paste("black", (0, 0, 48, 64))
    return saved(picture, "PNG")


def heic():
    file = BytesIO()
    pillow_heif.from_pillow(page()).save(file)
    return file.getvalue()


FILES = {
    "progressive": lambda: saved(page(), "JPEG", progressive=True),
    "cmyk": lambda: saved(page().convert("CMYK"), "JPEG"),
    "exif": on_its_side,
    "mpo": lambda: saved(page(), "MPO", save_all=True, append_images=[Image.new("RGB", (96, 128))]),
    "alpha": clear_where_white,
    "16 bits": lambda: saved(Image.fromarray(np.asarray(page().convert("L")).astype(np.uint16) * 230 + 3000), "PNG"),
    "1 bit": lambda: saved(page().convert("1"), "TIFF", compression="group4"),
    "webp": lambda: saved(page(), "WEBP"),
    "avif": lambda: saved(page(), "AVIF"),
    "heic": heic,
    "pdf": lambda: saved(page(), "PDF"),
}


@pytest.mark.parametrize("kind", FILES)
def test_every_kind_of_file_gives_the_same_upright_picture(kind):
    (picture,) = (page.colour() for page in load_pictures(FILES[kind]()))
    assert picture.shape[0] > picture.shape[1]
    quarters = np.asarray(Image.fromarray(picture).convert("L").resize((2, 2), Image.Resampling.BOX))
    assert np.abs(quarters - np.array([[0, 255], [255, 255]])).max() < 20


@pytest.mark.parametrize("kind", ["TIFF", "PDF"])
def test_each_page_of_a_scan_is_a_picture(kind):
    assert len(list(load_pictures(saved(page(), kind, save_all=True, append_images=[page(), page()])))) == 3


def test_a_large_photo_is_reduced():
    (picture,) = (page.colour() for page in load_pictures(saved(Image.new("L", (6048, 8064)), "JPEG")))
    assert picture.shape == (2016, 1512, 3)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: b"Dear diary", "not a picture"),
        (lambda: saved(Image.effect_noise((200, 200), 50), "JPEG")[:2000], "damaged"),
        (lambda: saved(Image.effect_noise((200, 200), 50), "PNG")[:2000], "damaged"),
        (lambda: saved(page(), "PDF")[:300], "damaged"),
        (lambda: saved(Image.new("1", (9000, 9000)), "PNG"), "too large"),
        (lambda: saved(page(), "TIFF", save_all=True, append_images=[page()] * MAX_PAGES), "51 pages"),
    ],
)
def test_an_unusable_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        [page.grey() for page in load_pictures(data())]
