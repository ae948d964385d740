import cmath
import math
from io import BytesIO
from itertools import combinations

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

import rollwright
from sheets.cards.nets import net_of
from sheets.raster import render_page


def folded(faces):
    """Each face's map from the page into space, found by bending every hinge to the solid's own angle."""
    bend = math.acos({4: -1 / 3, 6: 0, 8: 1 / 3, 12: 5**-0.5, 20: 5**0.5 / 3}[len(faces)])

    def lifted(point):
        return np.array([point.real, point.imag, 0])

    maps = {0: (np.eye(3), np.zeros(3))}
    while len(maps) < len(faces):
        for known, other in [(a, b) for a in maps for b in range(len(faces)) if b not in maps]:
            edges = zip(faces[known], (*faces[known][1:], faces[known][0]), strict=True)
            for a, b in edges:
                if all(any(cmath.isclose(p, q, abs_tol=1e-6) for q in faces[other]) for p in (a, b)):
                    cross = np.cross(np.eye(3), lifted(b - a) / abs(b - a))
                    turn = np.eye(3) + math.sin(bend) * cross + (1 - math.cos(bend)) * cross @ cross
                    matrix, shift = maps[known]
                    maps[other] = matrix @ turn, matrix @ (lifted(a) - turn @ lifted(a)) + shift
    return lambda face, point: maps[face][0] @ lifted(point) + maps[face][1]


@pytest.mark.parametrize(("sides", "edges"), [(4, 6), (6, 12), (8, 12), (12, 30), (20, 30)])
def test_a_net_folds_into_a_die_with_one_tab_at_each_seam_and_its_first_face_opposite_its_last(sides, edges):
    net = net_of(sides, 20)
    in_space = folded(net.faces)
    middles = [in_space(number, sum(face) / len(face)) for number, face in enumerate(net.faces)]
    assert all(np.linalg.norm(a - b) > 6 for a, b in combinations(middles, 2))
    assert sides == 4 or np.allclose(np.add(middles, middles[::-1]), 2 * np.mean(middles, axis=0))

    def place(a, b):
        has = (all(any(abs(p - q) < 1e-6 for q in face) for p in (a, b)) for face in net.faces)
        return in_space(list(has).index(True), (a + b) / 2)

    joined = [place(*fold) for fold in net.folds]
    assert (len(joined), len(net.tabs)) == (edges, edges - sides + 1)
    assert all(np.linalg.norm(a - b) > 1 for a, b in combinations(joined, 2))


@pytest.mark.parametrize("sides", [4, 6, 8, 12, 20])
def test_no_tab_lies_on_a_face_or_another_tab(sides):
    net = net_of(sides, 20)

    def parted(one, other):
        for a, b in zip(one, (*one[1:], one[0]), strict=True):
            inward = ((sum(one) / len(one) - a) / (b - a)).imag
            if all(((point - a) / (b - a)).imag * inward < 1e-9 for point in other):
                return True
        return False

    assert all(parted(a, b) or parted(b, a) for a, b in combinations(net.faces + net.tabs, 2))


@pytest.mark.parametrize(
    ("shape", "tally", "pages", "names"),
    [("token", "6 tokens", 2, 2), ("standee", "6 standees", 1, 4), ("die", "1 die", 1, 2)],
)
def test_rows_become_pieces(tmp_path, shape, tally, pages, names):
    (tmp_path / "a.csv").write_text("name,count,icon,back\nOrc,2,,star\nElf,4,bow,")
    deck = rollwright.read_deck(tmp_path / "a.csv", shape=shape)
    printed = PdfReader(BytesIO(rollwright.print_deck(deck, contents=False))).pages
    assert (deck.tally, len(printed), printed[0].extract_text().count("Orc")) == (tally, pages, names)


def test_a_die_of_another_number_of_faces_is_refused(tmp_path):
    (tmp_path / "a.csv").write_text("name,count\nHit,7")
    with pytest.raises(rollwright.InputError, match="12 or 20 faces, and there are 7"):
        rollwright.read_deck(tmp_path / "a.csv", shape="die")


def test_a_board_s_pages_show_it_at_size_and_repeat_10_mm(tmp_path):
    """Red tells how far across the board a point is, and green how far down, at 2 mm a level."""
    ys, xs = np.mgrid[:250, :180]
    Image.fromarray(np.dstack((xs, ys, 0 * xs)).astype(np.uint8)).save(tmp_path / "map.png")
    pdf = rollwright.print_board(tmp_path / "map.png", 360, paper="a4")
    assert [mark.title for mark in PdfReader(BytesIO(pdf)).outline] == ["Plan", "A1", "B1", "A2", "B2"]
    for page, (left, top) in enumerate(((0, 0), (175, 0), (0, 245), (175, 245)), 1):
        picture = render_page(pdf, 1, page)
        for x, y in ((2, 2), (182, 252)):
            expected = (left + x) / 2, (top + y) / 2
            assert picture.getpixel((11 + x, 11 + y))[:2] == pytest.approx(expected, abs=3)
    with pytest.raises(rollwright.OptionError, match="30 to 2000"):
        rollwright.print_board(tmp_path / "map.png", 5000)
