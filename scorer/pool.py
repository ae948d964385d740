"""A few processes that read a batch, each one file at a time, so that a long batch needs no more memory."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

from games.errors import InputError
from games.reading import Json
from scorer.child import Child, ChildFaultError, ChildLostError
from scorer.files import Outcome, read_file, score_data
from scorer.report import Failure

MAX_PROCESSES = 4
"""Each holds about 150 MB."""
FILE_LIMIT_S = 600
"""Ample for a scan with the most pages allowed."""
ONE_THREAD_EACH = {"OPENCV_FOR_THREADS_NUM": "1", "OPENBLAS_NUM_THREADS": "1", "OMP_THREAD_LIMIT": "1"}
LOST = "Reading this file crashed or took too long. Save it afresh as a JPEG, or take the photo again."


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def scored_in_parallel(paths: Sequence[str], draws: Json | None, code: str | None) -> Iterator[list[Outcome]]:
    """Each file's outcomes, in order. Closing the iterator, as Ctrl-C does, ends every process at once."""
    children = [Child(FILE_LIMIT_S, ONE_THREAD_EACH) for _ in range(min(usable_cores(), MAX_PROCESSES, len(paths)))]
    idle: SimpleQueue[Child] = SimpleQueue()
    for child in children:
        idle.put(child)

    def score(path: str) -> list[Outcome]:
        child = idle.get()
        try:
            # Read here, since a path such as /dev/stdin means another thing to another process.
            return child.call(score_data, read_file(path), path, draws, code)
        except InputError as error:
            return [Failure(path, str(error))]
        except (ChildLostError, ChildFaultError):
            return [Failure(path, LOST)]
        finally:
            idle.put(child)

    threads = ThreadPoolExecutor(len(children))
    try:
        yield from threads.map(score, paths)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        for child in children:
            child.close()
