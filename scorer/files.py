"""Scoring files: photos, scans, and reports whose readings are taken as certain."""

import codecs
from collections.abc import Iterator
from pathlib import Path

from games.errors import InputError, RollwrightError
from games.reading import Json
from scorer.draws import parse_json_object
from scorer.report import FORMAT, Failure, SheetReport, judge_reading

MAX_FILE_MB = 100
BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def read_file(path: str) -> bytes:
    if Path(path).is_dir():
        raise InputError("This is a folder. Name the files in it.")
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_FILE_MB * 1_000_000 + 1)
    except FileNotFoundError:
        raise InputError("There is no such file. Check its name and its folder.") from None
    except OSError as error:
        raise InputError(f"This file cannot be opened ({error.strerror}). Check that you may read it.") from None
    if len(data) > MAX_FILE_MB * 1_000_000:
        raise InputError(f"This file is over {MAX_FILE_MB} MB. Send an ordinary photo of the sheet.")
    return data


def score_file(path: str, draws: Json | None) -> Iterator[SheetReport | Failure]:
    """One outcome at least. Nothing that is wrong with a file is raised, so it cannot stop the next."""
    try:
        data = read_file(path)
        if _is_json(path, data):
            yield from _score_report(parse_json_object(data, "a report"), path, draws)
        else:
            yield from _score_photo(data, path, draws)
    except InputError as error:
        yield Failure(path, str(error))


def _is_json(path: str, data: bytes) -> bool:
    opening = data[:4096].strip(b" \t\r\n\0")
    return path.lower().endswith(".json") or opening.startswith((b"{", b"[", *BYTE_ORDER_MARKS))


def _score_photo(data: bytes, path: str, draws: Json | None) -> Iterator[SheetReport | Failure]:
    # OpenCV is slow to load, and a report does not need it.
    from scorer.photo import read_each

    for outcome in read_each(data, path, draws):
        yield outcome if isinstance(outcome, Failure) else outcome.report


def _score_report(report: Json, path: str, draws: Json | None) -> Iterator[SheetReport | Failure]:
    if report.get("format", FORMAT) != FORMAT:
        advice = "Mend it, or update Rollwright if a newer one wrote it."
        raise InputError(f"This report has format {report['format']!r}, where the number {FORMAT} belongs. {advice}")
    sheets = report.get("sheets")
    if not isinstance(sheets, list) or not sheets:
        raise InputError(
            'This JSON has no "sheets" to score. Give a photo, or a report from `rollwright score --json`.'
        )
    for number, sheet in enumerate(sheets, 1):
        try:
            if not (
                isinstance(sheet, dict)
                and isinstance(sheet.get("game"), str)
                and isinstance(sheet.get("reading"), dict)
            ):
                raise InputError('A sheet needs its "game" and its "reading". Add what is missing.')
            yield judge_reading(path, sheet["game"], sheet["reading"], draws)
        except RollwrightError as error:
            yield Failure(path, f"Sheet {number}: {error}" if len(sheets) > 1 else str(error))
