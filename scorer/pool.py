"""A few processes for a batch, each doing one job at a time, so that a long batch needs no more memory."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from queue import LifoQueue
from typing import TypeVar

from scorer.child import Child

S = TypeVar("S")
T = TypeVar("T")

MAX_PROCESSES = 4
"""Each holds about 150 MB."""
ONE_THREAD_EACH = {"OPENCV_FOR_THREADS_NUM": "1", "OPENBLAS_NUM_THREADS": "1", "OMP_THREAD_LIMIT": "1"}


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Pool:
    """No process starts before there is a job for it. Closing the pool, as Ctrl-C does, ends them all at once."""

    def __init__(self, limit_s: float) -> None:
        self._children = [Child(limit_s, ONE_THREAD_EACH) for _ in range(min(usable_cores(), MAX_PROCESSES))]
        self._threads = ThreadPoolExecutor(len(self._children))
        # Last in, first out: a process that has started is used before one that has not.
        self._idle: LifoQueue[Child] = LifoQueue()
        for child in self._children:
            self._idle.put(child)

    def map(self, job: Callable[[Child, S], T], items: Iterable[S]) -> Iterator[T]:
        """Each job is lent a process. The answers come in order."""

        def run(item: S) -> T:
            child = self._idle.get()
            try:
                return job(child, item)
            finally:
                self._idle.put(child)

        return self._threads.map(run, items)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for child in self._children:
            child.close()
