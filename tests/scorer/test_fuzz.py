"""Whatever a QR, a report or a draws file holds, the answer is a result or a plain error."""

import copy
import json
import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.errors import InputError
from scorer.draws import parse_draws
from scorer.files import score_data
from scorer.report import Failure, SheetReport, report_json
from sheets.code import SheetCode, _check_digits
from sheets.kit import current_code, find_layout
from sheets.paper import Paper

fuzz = settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", "100")),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
CODE = current_code("rolling-seas", 1, Paper.A4)
WORDS = st.sampled_from(["rolling-seas", "map", "edition", "reading", "game", "F7", "N", "won", "monster", "\ud800"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 30) | st.integers() | st.floats() | st.text(max_size=9) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS | st.text(max_size=5), inner, max_size=3),
    max_leaves=5,
)


@pytest.fixture(scope="module")
def report(simulated_game):
    (sheet,) = json.loads((simulated_game / "sheet-1/truth.json").read_text())["sheets"]
    return {"format": 1, "sheets": [{"game": sheet["game"], "reading": sheet["reading"]}]}


@pytest.fixture(scope="module")
def draws(simulated_game):
    return json.loads((simulated_game / "draws.json").read_text())


def changed(data, document):
    """With one value, at any depth, replaced or removed."""
    holder = root = copy.deepcopy(document)
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (isinstance(holder[key], dict | list) and holder[key] and data.draw(st.integers(0, 4))):
            break
        holder = holder[key]
    if data.draw(st.integers(0, 4)):
        holder[key] = data.draw(VALUES)
    else:
        del holder[key]
    return root


def spliced(data, content):
    start = data.draw(st.integers(0, len(content)))
    return content[:start] + data.draw(st.binary(max_size=6)) + content[start + data.draw(st.integers(0, 6)) :]


def scored(content, draws=None):
    outcomes = score_data(
        content if isinstance(content, bytes) else json.dumps(content).encode(), "a.json", draws, None
    )
    failures = [outcome for outcome in outcomes if isinstance(outcome, Failure)]
    assert outcomes
    for failure in failures:
        assert "itself failed" not in failure.message
        assert len(failure.message.encode()) < 600
    json.dumps(report_json([o for o in outcomes if isinstance(o, SheetReport)], failures), allow_nan=False)
    return outcomes


@fuzz
@given(st.text() | st.from_regex("[RSrſ]{2}[0-9]{1,3}-[0-9A-G]{6}-[0-9٣²]{1,5}-[AL]-[0-9]{2}", fullmatch=True))
def test_any_payload_is_no_code_or_an_error_or_the_code_that_it_spells(text):
    try:
        code = SheetCode.parse(text)
    except InputError:
        return
    assert code is None or SheetCode.parse(str(code)) == code


@fuzz
@given(st.from_regex(rf"(RS|XX)(1|[0-9]{{1,2}})-({CODE.edition}|[0-9A-F]{{6}})-(0|[0-9]{{1,4}})-[AL]", fullmatch=True))
def test_a_well_checked_payload_is_a_sheet_of_this_release_or_is_refused(body):
    try:
        code = find_layout(SheetCode.parse(f"{body}-{_check_digits(body)}")).code
    except InputError:
        return
    assert (code.game, code.layout, code.edition) == (CODE.game, CODE.layout, CODE.edition)
    assert code.map == int(body.split("-")[2]) > 0


@fuzz
@given(st.integers(1, 9999), st.data())
def test_a_payload_with_one_character_changed_is_never_another_sheet(number, data):
    code = current_code("rolling-seas", number, Paper.A4)
    text, place = str(code), data.draw(st.integers(0, len(str(code)) - 1))
    sign = data.draw(st.sampled_from("0123456789ABCDEFLRS-") | st.characters())
    try:
        parsed = SheetCode.parse(text[:place] + sign + text[place + 1 :])
        assert parsed is None or find_layout(parsed).code == code
    except InputError:
        pass


@fuzz
@given(st.data())
def test_a_report_with_any_value_changed_is_scored_or_refused(report, draws, data):
    scored(changed(data, report), data.draw(st.sampled_from([None, draws])))


@fuzz
@given(st.data())
def test_a_report_with_any_bytes_changed_is_scored_or_refused(report, data):
    scored(spliced(data, json.dumps(report).encode(data.draw(st.sampled_from(["utf-8", "utf-16"])))))


@fuzz
@given(st.data())
def test_any_values_that_the_fields_can_hold_are_scored(report, draws, data):
    reading = dict(report["sheets"][0]["reading"])
    entries = find_layout(current_code("rolling-seas", reading["map"], Paper.A4)).entries
    reading = data.draw(st.sampled_from([reading, {"map": reading["map"]}]))
    names = st.sampled_from(list(entries)) | st.sampled_from([name for name in entries if "leg." not in name][:150])
    for name in data.draw(st.lists(names, max_size=12)):
        reading[name] = data.draw(st.none() | st.sampled_from(list(entries[name].values)))
    (sheet,) = scored({"sheets": [{"game": "rolling-seas", "reading": reading}]}, draws)
    assert isinstance(sheet, SheetReport)


@fuzz
@given(st.data())
def test_draws_with_any_value_or_bytes_changed_are_used_or_refused(report, draws, data):
    content = json.dumps(changed(data, draws)).encode()
    try:
        parsed = parse_draws(spliced(data, content) if data.draw(st.booleans()) else content)
    except InputError:
        return
    scored(report, parsed)


@pytest.mark.parametrize("place", ["format", "game", "edition", "story", "key"])
@pytest.mark.parametrize("value", ["x" * 100_000, [[1] * 9999], 10**4000], ids=["text", "list", "number"])
def test_a_vast_value_is_not_repeated_in_its_error(place, value):
    reading = {"map": 1} | {"key": {str(value): 1}, "edition": {"edition": value}, "story": {"story": value}}.get(
        place, {}
    )
    sheet = {"game": value if place == "game" else "rolling-seas", "reading": reading}
    (failure,) = scored({"format": value if place == "format" else 1, "sheets": [sheet]})
    assert isinstance(failure, Failure)
