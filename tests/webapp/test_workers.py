import os
import signal
import time
from contextlib import closing

import pytest

from games.errors import OptionError
from games.registry import find_game
from tests.webapp.rig import wait_until
from webapp import workers
from webapp.errors import BusyError
from webapp.workers import Worker, WorkerLostError, Workers


@pytest.fixture(scope="module")
def worker():
    with closing(Workers(processes=1)) as pool, pool.borrowed() as borrowed:
        yield borrowed


def test_jobs_run_in_another_process_which_is_kept(worker):
    assert worker.run(os.getpid) == worker.run(os.getpid) != os.getpid()


def test_a_jobs_sentence_reaches_the_caller(worker):
    with pytest.raises(OptionError, match="no game called 'chess'"):
        worker.run(find_game, "chess")


def test_a_bug_in_a_job_keeps_its_traceback_for_the_log(worker):
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        worker.run(divmod, 1, 0)


def test_a_worker_that_dies_loses_only_its_own_job(worker):
    with pytest.raises(WorkerLostError):
        worker.run(os._exit, 1)
    assert worker.run(divmod, 7, 2) == (3, 1)


def test_a_worker_that_dies_while_idle_loses_nothing(worker):
    os.kill(worker.run(os.getpid), signal.SIGTERM)
    wait_until(lambda: worker._child._process.poll() is not None)
    assert worker.run(divmod, 7, 2) == (3, 1)


def test_a_job_that_hangs_is_stopped(monkeypatch):
    monkeypatch.setattr(workers, "JOB_LIMIT_S", 0.5)
    with closing(Worker()) as worker:
        hung = worker.run(os.getpid)
        with pytest.raises(WorkerLostError):
            worker.run(time.sleep, 3600)
        assert worker.run(os.getpid) != hung


def test_a_full_queue_refuses_at_once_and_then_recovers():
    pool = Workers(processes=1, queue_limit=1)
    with pool.borrowed() as first, pytest.raises(BusyError, match="queue"), pool.borrowed():
        pass
    with pool.borrowed() as second:
        assert second is first
