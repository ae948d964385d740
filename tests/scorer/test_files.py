import json

import pytest

from scorer.files import score_file
from scorer.report import Failure

READING = {"map": 1, "story": 20, "tale.1": 4, "tale.2": 9, "tale.3": 15}


def report_of(reading, game="rolling-seas"):
    return json.dumps({"format": 1, "sheets": [{"game": game, "reading": reading}]}, indent=1)


def outcomes(tmp_path, content):
    path = tmp_path / "report.json"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(score_file(str(path), None))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_report_is_scored_however_an_editor_saved_it(tmp_path, encoding):
    text = "\r\n" + report_of(READING).replace('"format"', '"by": "Zoë", "format"').replace("\n", "\r\n")
    (sheet,) = outcomes(tmp_path, text.encode(encoding))
    assert sheet.reading == READING
    assert (sheet.judgement.score.parts["tales"], sheet.judgement.score.parts["story"]) == (28, 20)


def test_a_whole_number_may_have_a_decimal_point(tmp_path):
    (sheet,) = outcomes(tmp_path, report_of({name: float(value) for name, value in READING.items()}))
    assert json.dumps(sheet.reading) == json.dumps(READING)


def test_a_choice_may_be_typed_in_either_case(tmp_path):
    (sheet,) = outcomes(tmp_path, report_of({"map": 1, "ambush.met.1": " Won"}))
    assert sheet.reading == {"map": 1, "ambush.met.1": "won"}


def test_empty_fields_and_zero_counts_are_left_out_but_a_written_zero_stays(tmp_path):
    reading = {"map": 1, "tale.1": 0, "tale.2": None, "cannons": 0, "leg.F9-F10": False}
    assert outcomes(tmp_path, report_of(reading))[0].reading == {"map": 1, "tale.1": 0}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (report_of({**READING, "tale.9": 3}), "no field called 'tale.9'"),
        (report_of({**READING, "story": "20"}), "(story) cannot be '20'"),
        (report_of({**READING, "story": True}), "(story) cannot be True"),
        (report_of({**READING, "story": 20.5}), "(story) cannot be 20.5"),
        (report_of({**READING, "story": float("nan")}), "(story) cannot be nan"),
        ("// my notes\n" + report_of(READING), "breaks at line 1"),
        (report_of({**READING, "story": 500}), "(story) cannot be 500"),
        (report_of({**READING, "home": "Z99"}), "(home) cannot be 'Z99'"),
        (report_of({**READING, "edition": "000000"}), "edition '000000'"),
        (report_of({"story": 3}), '"map"'),
        (report_of(READING, "chess"), "no game called 'chess'"),
        (report_of(READING).replace('"story"', '"story": 21, "story"'), "'story' is given twice"),
        (report_of(READING)[:-9], "breaks at line"),
        ('{"format": 2, "sheets": []}', "format 2"),
        (json.dumps({"sheets": [3] * 5001}), "over 5000 sheets"),
        ('{"sheets": [3]}', '"game"'),
        ("{}", 'no "sheets"'),
        ("[" * 100_000, "not a report"),
    ],
    ids=lambda value: value[:20],
)
def test_an_unusable_report_is_refused_with_its_cause(tmp_path, content, cause):
    (failure,) = outcomes(tmp_path, content)
    assert isinstance(failure, Failure)
    assert cause in failure.message


def test_one_bad_sheet_does_not_stop_the_next(tmp_path):
    sheets = [{"game": "rolling-seas", "reading": reading} for reading in ({}, READING)]
    failure, sheet = outcomes(tmp_path, json.dumps({"sheets": sheets}))
    assert failure.message.startswith("Sheet 1: ")
    assert sheet.reading == READING
