import json
from importlib.resources import files
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

import rollwright
from rollwright import InputError
from rollwright.cli import main
from sheets.paths import icon_files
from sheets.raster import render_page

EXAMPLE = Path(__file__).parents[2] / "examples/cards.csv"
RED, GREEN, BLUE = (200, 0, 0), (0, 200, 0), (0, 0, 200)
FIRST_CARD = (41.5, 59.6)
"""The middle of the first of nine poker cards on A4."""


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def table(text):
    Path("cards.csv").write_text(text, encoding="utf-8")
    return "cards.csv"


def picture(name, colour, size=(100, 140)):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGBA" if len(colour) == 4 else "RGB", size, colour).save(name)


def printed(deck, **options):
    return rollwright.print_deck(deck, paper="a4", contents=False, **options)


def words_of(pdf):
    return " ".join(PdfReader(BytesIO(pdf)).pages[0].extract_text().split())


def colour_at(pdf, page, x, y):
    return pytest.approx(render_page(pdf, 2, page).getpixel((round(2 * x), round(2 * y))), abs=6)


def run(*arguments):
    with pytest.raises(SystemExit) as stopped:
        main(list(map(str, arguments)))
    return stopped.value.code


def test_the_command_prints_every_copy_on_the_locale_s_paper(monkeypatch, capsys):
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    assert (run("deck", EXAMPLE, "-o", "new/cards.pdf"), "9 cards" in capsys.readouterr().out) == (0, True)
    pages = PdfReader("new/cards.pdf").pages
    assert [round(page.mediabox.height) for page in pages] == [792] * 4
    assert pages[2].extract_text().count("Rusty Sword") == 2


def test_a_kept_offset_is_used_by_both_commands(monkeypatch):
    monkeypatch.setenv("ROLLWRIGHT_BACK_OFFSET", "-1,0.5")
    assert (run("calibrate", "-o", "test.pdf"), run("deck", EXAMPLE, "-o", "cards.pdf")) == (0, 0)
    assert Path("test.pdf").read_bytes() == rollwright.calibration_page(back_offset=(-1, 0.5))
    assert Path("cards.pdf").read_bytes() == rollwright.print_deck(EXAMPLE, back_offset=(-1, 0.5))


@pytest.mark.parametrize(
    ("arguments", "status"),
    [("lost.csv -o a.pdf", 1), ("cards.csv --size huge -o a.pdf", 2), ("cards.csv -o cards.csv", 2)],
)
def test_a_failure_writes_nothing(arguments, status):
    table("name\nA")
    assert run("deck", *arguments.split()) == status
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("cards.csv", "name\nA")]


def test_users_text_stays_text():
    assert "*2* {gold} <b>(x)\\ Ωж" in words_of(printed(table("name,text\nA,*2* {gold} <b>(x)\\ Ωж")))


def test_long_text_is_all_printed_inside_its_card():
    pdf = printed(table("name,icon,text\nA,sword," + "word " * 135), low_ink=True)
    assert words_of(pdf).count("word") == 135
    page = np.asarray(render_page(pdf, 4, grey=True))
    left, top = 4 * (FIRST_CARD[0] - 31.75), 4 * (FIRST_CARD[1] - 44.45)
    assert page[round(top + 4 * 84.8) : round(top + 4 * 86), round(left + 40) : round(left + 210)].min() == 255


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("Saga," + "word " * 600, r"'Saga' \(row 3\): Its text does not fit"),
        ("W" * 60 + ",b", r"'W+' \(row 3\): Its name does not fit"),
        ("Dragon,龍", r"'Dragon' \(row 3\).*'龍' \(U\+9F8D\).*--font"),
        ("Die,🎲", r"'Die'.*U\+1F3B2"),
        ("Peace,שלום", r"'Peace'.*finished pictures"),
    ],
    ids=range(5),
)
def test_what_cannot_be_set_names_its_card(row, message):
    with pytest.raises(InputError, match=message):
        printed(table(f"name,text\nFine,b\n{row}"))


def test_a_supplied_font_is_used_and_the_built_in_ones_fill_its_gaps():
    reportlab_font = files("reportlab") / "fonts/Vera.ttf"
    source = table("name,text\nA,\ufb01ne Ωж")
    pdf = printed(rollwright.read_deck(source, fonts=str(reportlab_font)))
    fonts = PdfReader(BytesIO(pdf)).pages[0]["/Resources"]["/Font"].values()
    assert any("Vera" in font.get_object()["/BaseFont"] for font in fonts)
    assert "ж" in words_of(pdf)
    with pytest.raises(InputError, match="TrueType"):
        rollwright.read_deck(source, fonts=source)


@pytest.mark.parametrize("size", ["poker", "bridge", "mini", "tarot", "square", "90x60"])
def test_the_example_fits_every_size(size):
    assert "Rusty Sword" in words_of(printed(rollwright.read_deck(EXAMPLE, size=size), bleed=2))


def test_every_icon_can_be_drawn():
    pdf = printed(table("name,icon\n" + "".join(f"A,{name}\n" for name in icon_files())))
    assert pdf.count(b"/Subtype /Form") == len(icon_files())


@pytest.mark.parametrize("source", ["example", "names", "pictures"])
def test_low_ink_uses_under_half(source):
    picture("art/a.png", BLUE)
    source = {"example": EXAMPLE, "names": table("name\nA\nB\nC"), "pictures": "art"}[source]
    low, full = ((255 - np.asarray(render_page(printed(source, low_ink=low), 3))).sum() for low in (True, False))
    assert low < full / 2


def test_a_picture_is_found_as_windows_would_and_stored_once():
    picture("art/Orc.png", GREEN)
    pdf = printed(table("name,image,count\nA,art\\orc.PNG,12"))
    assert (colour_at(pdf, 0, *FIRST_CARD), pdf.count(b"/Subtype /Image")) == (GREEN, 1)


def test_a_picture_is_upright_and_its_clear_parts_are_white():
    art = Image.new("RGBA", (100, 140), (0, 0, 0, 0))
    art.paste((*RED, 255), (0, 0, 50, 70))
    Path("art").mkdir()
    art.save("art/a.png")
    pdf, (x, y) = printed("art"), FIRST_CARD
    corners = [colour_at(pdf, 0, x + dx, y + dy) for dx, dy in ((-20, -20), (20, -20), (-20, 20))]
    assert corners == [RED, (255, 255, 255), (255, 255, 255)]


def test_a_folder_gives_faces_in_order_with_their_own_backs_or_the_common_one():
    for name, colour in {"c10.png": GREEN, "c2 x2.jpg": RED, "backs/C10.png": RED, "Back.png": BLUE}.items():
        picture(f"art/{name}", colour)
    pdf, (x, y) = printed("art"), FIRST_CARD
    assert [colour_at(pdf, 0, x + 63.5 * place, y) for place in range(3)] == [RED, RED, GREEN]
    assert [colour_at(pdf, 1, 210 - x - 63.5 * place, y) for place in range(3)] == [BLUE, BLUE, RED]


def test_a_finished_face_is_drawn_out_into_the_bleed():
    picture("art/a.png", GREEN)
    (path,) = rollwright.export_deck("art", "out", bleed=3)
    face = Image.open(path)
    assert (face.size, face.getpixel((2, 2))) == ((821, 1121), pytest.approx(GREEN, abs=6))


def test_a_picture_of_another_shape_is_noted_or_refused():
    picture("art/a.png", RED, (825, 1125))
    assert "--picture-bleed" in rollwright.read_deck("art").notes[0]
    assert rollwright.read_deck("art", picture_bleed=3.175).notes == ()
    with pytest.raises(InputError, match="not the shape"):
        rollwright.read_deck("art", size="square")


def test_a_stray_back_or_a_damaged_picture_is_named():
    picture("art/ace.png", RED)
    picture("art/axe-back.png", RED)
    with pytest.raises(InputError, match=r"'axe-back\.png' is a back"):
        printed("art")
    Path("art/axe.png").write_text("no picture")
    with pytest.raises(InputError, match=r"'axe\.png' is damaged"):
        printed("art")


def test_exported_pngs_read_as_the_same_deck():
    source = table("name,count,back\n../Come back,2,One\nTimes x3,1,\nUnused,0,Two")
    assert run("deck", source, "--format", "png", "-o", "out") == 0
    assert {Image.open(path).size for path in Path("out").iterdir()} == {(750, 1050)}
    cards = rollwright.read_deck("out").cards
    assert [(card.name, card.count, bool(card.back)) for card in cards] == [
        ("001-come-back", 2, True),
        ("002-times-x3", 1, False),
    ]


def test_each_tabletop_simulator_card_points_at_its_own_face():
    rows = "".join(f"C{number},#{3 * number:02x}4080,{1 + (number == 1)}\n" for number in range(71))
    deck = rollwright.read_deck(table(f"name,colour,count\n{rows}"), size="15x20")
    saved, *_ = rollwright.export_deck(deck, "out", format="tts")
    (pile,) = json.loads(saved.read_text())["ObjectStates"]
    assert pile["DeckIDs"] == [100, 101, *range(101, 169), 200, 201]
    pictures = {key: Image.open(sheet["FaceURL"].removeprefix("file:///")) for key, sheet in pile["CustomDeck"].items()}
    for card in pile["ContainedObjects"]:
        key, index = divmod(card["CardID"], 100)
        sheet, faces = pile["CustomDeck"][str(key)], pictures[str(key)]
        row, column = divmod(index, sheet["NumWidth"])
        frame = (column + 0.053) * faces.width / sheet["NumWidth"], (row + 0.5) * faces.height / sheet["NumHeight"]
        assert faces.getpixel(frame) == pytest.approx((3 * int(card["Nickname"][1:]), 0x40, 0x80), abs=1)
        assert sheet["NumWidth"] <= 10
        assert sheet["NumHeight"] <= 7


@pytest.mark.parametrize(("most", "sharp", "dpi"), [(1, False, 300), (0, False, 180), (0, True, 300)])
def test_pictures_are_kept_at_300_dpi_unless_there_are_many(monkeypatch, most, sharp, dpi):
    monkeypatch.setattr("sheets.cards.press.MOST_SHARP", most)
    picture("a.jpg", RED, (2000, 1500))
    (image,) = PdfReader(BytesIO(printed(table("name,text,image\nA,b,a\nC,d,a"), sharp=sharp))).pages[0].images
    assert dpi <= image.image.width / (63.5 - 2 * 4.6) * 25.4 + 1 <= dpi * 1.16


def test_a_finished_jpeg_is_embedded_as_it_is_unless_it_says_where_it_was_taken():
    picture("art/a.jpg", RED)
    exif = Image.Exif()
    exif[0x010E] = "At home"
    Image.new("RGB", (100, 140), BLUE).save("art/b.jpg", exif=exif, comment="At home")
    pdf = printed("art")
    assert (Path("art/a.jpg").read_bytes() in pdf, b"At home" in pdf) == (True, False)


def test_a_folder_s_given_back_is_not_a_face_and_another_folder_in_it_is_noted():
    for name in ("a.png", "reverse.png", "spare/b.png"):
        picture(f"art/{name}", RED)
    deck = rollwright.read_deck("art", back="art/reverse.png")
    assert (deck.title, deck.count, "'spare'" in deck.notes[0]) == ("Art", 1, True)


def test_a_supplied_font_is_not_mistaken_for_a_built_in_one_of_its_name():
    pdf = printed(rollwright.read_deck(table("name\nA"), fonts=str(files("fonts") / "Vollkorn-Bold.ttf")))
    assert b"Vollkorn-Bold-Own" in pdf


def test_a_picture_cropped_for_a_back_is_noted():
    picture("wide.png", RED, (300, 100))
    picture("fits.png", RED)
    assert rollwright.read_deck(table("name,back\nA,fits.png")).notes == ()
    assert "'wide.png' by 53%" in rollwright.read_deck(table("name,back\nA,fits.png\nB,wide.png")).notes[0]


def test_a_folder_given_in_place_of_its_spreadsheet_says_so():
    table("name,image\nA,a")
    picture("a.png", RED)
    assert "give that file" in rollwright.read_deck(".").notes[-1]
    picture("a.png", RED, (100, 100))
    with pytest.raises(InputError, match="give that file"):
        rollwright.read_deck(".")


def test_pictures_left_by_an_earlier_export_are_pointed_out(capsys):
    for name, is_left in (("Old", False), ("Old", False), ("New", True)):
        run("deck", table(f"name\n{name}"), "--size", "20", "--format", "png", "-o", "out")
        assert ("001-old-front.png" in capsys.readouterr().err) == is_left


def test_its_maker_is_told_when_a_deck_s_pictures_are_made_coarser(monkeypatch, capsys):
    monkeypatch.setattr("sheets.cards.press.MOST_SHARP", 0)
    picture("a.png", RED)
    for more in ((), ("--sharp",)):
        run("deck", table("name,image\nA,a"), "-o", "a.pdf", *more)
        assert ("use --sharp" in capsys.readouterr().err) == (not more)
