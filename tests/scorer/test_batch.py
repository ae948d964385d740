import json
import os
import signal
import subprocess
import sys
import time

import pytest

from games.errors import InputError
from scorer import batch, child, files, pool
from scorer.batch import score_all
from scorer.child import Child, ChildFaultError, ChildLostError
from scorer.report import Failure


@pytest.fixture
def reports(tmp_path):
    """Not named as JSON, so they go to the pool as photos would, and are quicker."""
    for story in range(1, 7):
        sheet = {"game": "rolling-seas", "reading": {"map": 1, "story": story}}
        (tmp_path / f"report {story}").write_text(json.dumps({"sheets": [sheet]}))
    return sorted(map(str, tmp_path.iterdir()))


@pytest.fixture
def started(monkeypatch):
    processes, popen = [], subprocess.Popen

    def start(*arguments, **options):
        processes.append(popen(*arguments, **options))
        return processes[-1]

    monkeypatch.setattr(child.subprocess, "Popen", start)
    for module in (pool, batch):
        monkeypatch.setattr(module, "usable_cores", lambda: 2)
    return processes


def stories(outcomes):
    return [outcome.message[:9] if isinstance(outcome, Failure) else outcome.reading["story"] for outcome in outcomes]


def test_a_batch_uses_a_process_a_core_and_keeps_its_order(reports, started, tmp_path):
    (tmp_path / "empty").mkdir()
    told = []
    paths = [*reports[::-1], "lost.jpg", str(tmp_path / "empty"), reports[2]]
    outcomes = score_all(paths, progress=lambda *counts: told.append(counts))
    assert stories(outcomes) == [6, 5, 4, 3, 2, 1, "There is ", "This fold", 3]
    assert [outcome.source for outcome in outcomes] == paths
    assert told == [(done, 9) for done in range(10)]
    assert [process.poll() is not None for process in started] == [True, True]


def test_one_photo_or_many_reports_start_no_process(reports, started, simulated_game):
    outcomes = score_all([reports[0], *[str(simulated_game / "sheet-1/truth.json")] * 3])
    assert (len(outcomes), started) == (4, [])


@pytest.fixture
def table(simulated_game, tmp_path):
    """One report with both sheets of a game, and its draws."""
    sheets = [json.loads(path.read_text())["sheets"][0] for path in sorted(simulated_game.glob("*/truth.json"))]
    (tmp_path / "both.json").write_text(json.dumps({"sheets": sheets}))
    return str(tmp_path / "both.json"), json.loads((simulated_game / "draws.json").read_text())


def test_the_searches_of_one_report_are_shared_out_and_counted_as_steps(table, started):
    (report, draws), told = table, []
    outcomes = score_all([report, "lost.json"], draws, progress=lambda *counts: told.append(counts))
    assert stories(outcomes) == [*stories(score_all([report])), "There is "]
    assert told == [(0, 2), (1, 4), (2, 4), (3, 4), (4, 4)]
    assert [process.poll() is not None for process in started] == [True, True]


def test_a_search_that_crashes_or_fails_loses_no_score(table, started, monkeypatch):
    report, draws = table
    unproven, call = score_all([report], draws, seconds=0), Child.call
    monkeypatch.setattr(Child, "call", lambda self, *_: call(self, os._exit, 1))
    assert score_all([report], draws) == [
        each for one in unproven for each in (one, Failure(report, batch.SEARCH_LOST))
    ]
    monkeypatch.setattr(batch, "usable_cores", lambda: 1)
    monkeypatch.setattr(batch, "settled", lambda *_: 1 / 0)
    outcomes = score_all([report], draws)
    assert (outcomes[::2], stories(outcomes[1::2])) == (unproven, ["Rollwrigh"] * 2)


def test_a_file_that_crashes_its_process_does_not_stop_the_others(reports, started, monkeypatch):
    call = Child.call

    def crashing(self, function, data, path, *rest):
        return call(self, os._exit, 1) if path in reports[1:4:2] else call(self, function, data, path, *rest)

    monkeypatch.setattr(Child, "call", crashing)
    assert stories(score_all(reports)) == [1, "Reading t", 3, "Reading t", 5, 6]


def test_a_fault_of_the_readers_own_is_that_files_error(reports, monkeypatch):
    monkeypatch.setattr(files, "judge_reading", lambda *_: 1 / 0)
    (failure,) = score_all(reports[:1])
    assert "Rollwright itself failed on this file (ZeroDivisionError" in failure.message


def test_an_interrupted_batch_leaves_no_process_behind(reports, started):
    def interrupt(done, total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        score_all(reports * 500, progress=interrupt)
    assert started
    assert all(process.poll() is not None for process in started)


def test_a_script_needs_no_main_guard(reports, tmp_path):
    script = tmp_path / "script.py"
    script.write_text(f"import rollwright\nprint('once')\nprint(len(rollwright.score(*{reports!r})['sheets']))\n")
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)
    assert (done.stdout.split(), done.stderr) == (["once", "6"], "")


def test_ctrl_c_ends_the_command_quietly(reports, tmp_path):
    os.mkfifo(pipe := tmp_path / "slow")
    command = [sys.executable, "-m", "rollwright", "score", reports[0], pipe, *reports * 200, "--json"]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
    # A test run in the background would otherwise pass on its own deafness to Ctrl-C.
    hear = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.default_int_handler)}
    with subprocess.Popen(command, **options, **hear) as process:
        # Opening the pipe waits until the batch has reached it.
        with pipe.open("wb"):
            os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=120)
    assert (process.returncode, out, err.strip()) == (130, b"", b"")


def test_a_child_that_hangs_is_ended_and_the_next_call_gets_a_new_one():
    impatient = Child(limit_s=0.5)
    with pytest.raises(ChildLostError):
        impatient.call(time.sleep, 600)
    assert impatient.call(abs, -3) == 3


def test_a_child_passes_on_an_error_for_people_and_keeps_its_printing_to_itself():
    other = Child(limit_s=120)
    assert other.call(os.write, 1, b"noise") == 5
    with pytest.raises(InputError, match="no such file"):
        other.call(files.read_file, "lost.jpg")


def test_a_child_takes_keywords_and_outlives_a_bug_whose_traceback_it_passes_on():
    other = Child(limit_s=120)
    first = other.call(os.getpid)
    assert other.call(int, "11", base=2) == 3
    with pytest.raises(ChildFaultError, match=r"(?s)Traceback.*ZeroDivisionError"):
        other.call(divmod, 1, 0)
    assert other.call(os.getpid) == first
