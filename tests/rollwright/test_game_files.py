"""A user's file as GAME, and as `--game`."""

import json
from io import BytesIO

import pytest
from PIL import Image, ImageDraw

import rollwright
from games import files
from games.registry import find_game
from sheets.layout import Frame
from sheets.paper import Paper
from sheets.raster import render_page
from tests.games.own_game.sample_games import EXAMPLES, FILES, forget

__all__ = ["forget"]
MARKET = EXAMPLES["night-market"]


def outcome(sheet):
    return {key: sheet[key] for key in ("game", "reading", "score", "verdict")}


def rescored(folder, sheet, **options):
    (folder / "report.json").write_text(json.dumps({"sheets": [sheet]}))
    return rollwright.score(folder / "report.json", **options)


def scan_of(pdf, path):
    render_page(pdf.read_bytes(), 6).save(path)
    return path


def test_photos_of_different_files_score_in_one_batch_from_what_was_kept(tmp_path, forget):
    names = ("every-kind", "branch-lines")
    truths = [rollwright.simulate(FILES[name], tmp_path / name, seed=2, players=1, photos=True) for name in names]
    forget()
    report = rollwright.score(*(tmp_path / name / "sheet-1/photo.jpg" for name in names))
    assert [outcome(sheet) for sheet in report["sheets"]] == [outcome(truth["sheets"][0]) for truth in truths]


def test_a_sheet_of_an_unknown_file_is_refused_until_that_very_file_is_given(tmp_path, forget):
    rollwright.simulate(MARKET, tmp_path, seed=1, players=1)
    scan, changed = scan_of(tmp_path / "sheet-1/blank.pdf", tmp_path / "scan.png"), tmp_path / "changed.toml"
    changed.write_text(MARKET.read_text(encoding="utf-8").replace("20 if meal", "30 if meal"), encoding="utf-8")
    forget("elsewhere")
    (error,) = rollwright.score(scan, game=changed)["errors"]
    assert "--game" in error["message"] and "Print page" in error["message"]
    assert rollwright.score(scan, game=MARKET)["sheets"][0]["notes"] == []
    assert [note["rule"] for note in rollwright.score(scan, game=changed)["sheets"][0]["notes"]] == ["another-version"]


def test_a_sheet_whose_qr_is_half_covered_is_known_by_its_print(tmp_path, forget):
    game = rollwright.simulate(MARKET, tmp_path, seed=1, players=1, paper="a4")["sheets"][0]["game"]
    rollwright.print_game(EXAMPLES["branch-lines"], only="sheets")
    page, qr = render_page((tmp_path / "sheet-1/blank.pdf").read_bytes(), 6), Frame(Paper.A4).qr
    ImageDraw.Draw(page).rectangle([6 * side for side in (*qr.at(0.55, 0), qr.right, qr.bottom)], "white")
    page.save(tmp_path / "scan.png")
    assert [sheet["game"] for sheet in rollwright.score(tmp_path / "scan.png")["sheets"]] == [game]


def test_empty_boxes_read_as_empty_whatever_their_colours_and_labels(tmp_path, forget):
    kinds = [
        '"marks", boxes = 16',
        '"marks", in_order = true, boxes = [0, 8, 888, -10]',
        '"choice", boxes = ["o", "x"]',
    ]
    fields = [
        f'field.{colour}{number} = {{ colour = "{colour}", kind = {kind} }}'
        for colour in ("black", "white", "red")
        for number, kind in enumerate(kinds)
    ]
    lines = ['title = "Boxes"', 'score.points = "long"', 'field.long = { kind = "track", boxes = 80 }', *fields]
    (tmp_path / "boxes.toml").write_text("\n".join(lines))
    (tmp_path / "boxes.pdf").write_bytes(rollwright.print_game(tmp_path / "boxes.toml", only="sheets", players=1))
    (sheet,) = rollwright.score(scan_of(tmp_path / "boxes.pdf", tmp_path / "scan.png"))["sheets"]
    assert (list(sheet["reading"]), sheet["questions"]) == (["edition"], [])


def test_a_report_may_name_the_game_by_its_path_its_title_or_not_at_all(tmp_path, forget):
    (truth,) = rollwright.simulate(MARKET, tmp_path, seed=1, players=1)["sheets"]
    reading = {name: value for name, value in truth["reading"].items() if name != "edition"}
    named = [({"game": name}, None) for name in (str(MARKET), "Night Market", "night-market", truth["game"])]
    for sheet, game in [*named, ({"game": "my game"}, MARKET), ({}, MARKET)]:
        forget()
        assert outcome(rescored(tmp_path, sheet | {"reading": reading}, game=game)["sheets"][0]) == outcome(truth)


def test_a_changed_file_scores_an_old_report_by_its_own_formulas(tmp_path):
    (truth,) = rollwright.simulate(MARKET, tmp_path, seed=1, players=1)["sheets"]
    changed = tmp_path / "changed.toml"
    changed.write_text(MARKET.read_text(encoding="utf-8").replace('points = "meal"', 'points = "meal + 7"'), "utf-8")
    (sheet,) = rescored(tmp_path, truth, game=changed, draws=tmp_path / "draws.json")["sheets"]
    assert (sheet["score"]["total"], sheet["verdict"]) == (truth["score"]["total"] + 7, "legal")


def test_a_report_is_never_scored_by_the_file_of_another_game(tmp_path, forget):
    (truth,) = rollwright.simulate(MARKET, tmp_path, seed=1, players=1)["sheets"]
    other = tmp_path / "other.toml"
    other.write_text(MARKET.read_text(encoding="utf-8").replace("Night Market", "Day Market"), "utf-8")
    forget("elsewhere")
    (error,) = rescored(tmp_path, truth, game=other)["errors"]
    assert "has not seen the file" in error["message"]


def test_an_edition_file_is_printed_played_and_kept_in_the_same_way(tmp_path, forget):
    seas, mine = find_game("rolling-seas"), tmp_path / "mine.toml"
    mine.write_text(seas.edition_file().replace('name = "', 'name = "My ', 1), encoding="utf-16")
    (truth,) = rollwright.simulate(mine, tmp_path, seed=1, players=1)["sheets"]
    edition = truth["reading"].pop("edition")
    assert [file[:2] for file in files.offered(tmp_path / "data")] == [("rolling-seas", edition)]
    assert edition not in seas.editions()
    assert rescored(tmp_path, truth, game=mine)["sheets"][0]["reading"]["edition"] == edition
    forget()
    scan = scan_of(tmp_path / "sheet-1/blank.pdf", tmp_path / "scan.png")
    assert [sheet["reading"]["edition"] for sheet in rollwright.score(scan)["sheets"]] == [edition]


def test_a_data_folder_that_cannot_be_written_costs_only_a_warning(tmp_path, forget, capsys):
    (tmp_path / "data").write_text("a file, and no folder")
    assert rollwright.print_game(MARKET, only="sheets")[:4] == b"%PDF"
    assert "give it with --game" in capsys.readouterr().err


def test_a_file_that_cannot_be_used_is_named_and_is_not_kept(tmp_path, forget):
    photo = BytesIO()
    Image.new("L", (8, 8)).save(photo, "PNG")
    for name, data, words in [("a.toml", b"title = x", "Line 1"), ("b.png", photo.getvalue(), "plain text")]:
        (tmp_path / name).write_bytes(data)
        with pytest.raises(rollwright.InputError, match=f"{name}: .*{words}"):
            rollwright.print_game(str(tmp_path / name))
    (error,) = rollwright.score(game="lost.toml")["errors"]
    assert error == {"source": "lost.toml", "message": "There is no such file. Check its name and its folder."}
    assert files.offered(tmp_path / "data") == []
