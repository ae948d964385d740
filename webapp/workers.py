"""A few processes for the heavy work, since neither PDFium nor the reader's net can be shared by threads."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from queue import LifoQueue
from threading import BoundedSemaphore
from typing import ParamSpec, TypeVar

from scorer.child import Child, ChildLostError
from scorer.pool import ONE_THREAD_EACH, usable_cores
from webapp import editions
from webapp.errors import BusyError

P = ParamSpec("P")
T = TypeVar("T")

PROCESSES = min(usable_cores(), 2)
"""Each holds a few hundred megabytes while it reads, and two keep up with a table of eight."""
QUEUE_LIMIT = 48
JOB_LIMIT_S = 120.0


class WorkerLostError(BusyError):
    """The process died or hung. The next job gets a new one."""


class Worker:
    """One process, whose loss is told in a sentence for a player."""

    def __init__(self) -> None:
        self._child = Child(JOB_LIMIT_S, ONE_THREAD_EACH)

    def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return self._child.call(_knowing, tuple(editions.recalled), partial(job, *args, **kwargs))
        except ChildLostError:
            raise WorkerLostError("Rollwright could not finish that. Try again, or try another photo.") from None

    def close(self) -> None:
        """For good. A job in progress is lost at once."""
        self._child.close()


def _knowing(recalled: tuple[editions.Kept, ...], job: Callable[[], T]) -> T:
    editions.learn(recalled)
    return job()


class Workers:
    def __init__(self, processes: int = PROCESSES, queue_limit: int = QUEUE_LIMIT) -> None:
        self._all = [Worker() for _ in range(processes)]
        self._places = BoundedSemaphore(queue_limit)
        # Last in, first out: a second process is only started when the first is busy.
        self._idle: LifoQueue[Worker] = LifoQueue()
        for worker in self._all:
            self._idle.put(worker)

    @contextmanager
    def borrowed(self) -> Iterator[Worker]:
        """Waits for a free worker, or refuses at once if too many are waiting already."""
        if not self._places.acquire(blocking=False):
            raise BusyError("Rollwright has a long queue of photos to read. Try again in a minute.")
        worker = self._idle.get()
        try:
            yield worker
        finally:
            self._idle.put(worker)
            self._places.release()

    def close(self) -> None:
        for worker in self._all:
            worker.close()
