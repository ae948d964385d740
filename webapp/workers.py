"""A few processes for the heavy work, since neither PDFium nor the reader's net can be shared by threads.

`ProcessPoolExecutor` fails every waiting job when one worker dies, cannot stop a job that hangs, and leaves its
workers running if the server is killed. A process on a pipe of its own has none of those faults.
"""

import multiprocessing
import os
import signal
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import LifoQueue
from threading import BoundedSemaphore, Lock
from typing import Any, ParamSpec, TypeVar, cast

from games.errors import RollwrightError
from webapp.errors import BusyError

P = ParamSpec("P")
T = TypeVar("T")

PROCESSES = min(os.cpu_count() or 1, 2)
"""Each holds a few hundred megabytes while it reads, and two keep up with a table of eight."""
QUEUE_LIMIT = 48
JOB_LIMIT_S = 120.0


class WorkerLostError(BusyError):
    """The process died or hung. The next job gets a new one."""


class Worker:
    """One process, started when it is first needed and again after it is lost."""

    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Connection] | None = None
        self._retired = False
        self._lock = Lock()

    def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        pipe = self._pipe()
        try:
            pipe.send((job, args, kwargs))
            if not pipe.poll(JOB_LIMIT_S):
                raise TimeoutError
            error, answer = pipe.recv()
        except (EOFError, OSError):
            self.stop()
            raise WorkerLostError("Rollwright could not finish that. Try again, or try another photo.") from None
        if error:
            raise error
        return cast(T, answer)

    def _pipe(self) -> Connection:
        with self._lock:
            if self._retired:
                raise BusyError("Rollwright is stopping. Start it again, then try again.")
            if not self._running or not self._running[0].is_alive():
                context = multiprocessing.get_context("spawn")
                ours, theirs = context.Pipe()
                process = context.Process(target=_work, args=(theirs,), name="rollwright-worker", daemon=True)
                process.start()
                theirs.close()
                self._running = process, ours
            return self._running[1]

    def stop(self, *, for_good: bool = False) -> None:
        with self._lock:
            self._retired |= for_good
            if self._running:
                self._running[0].kill()
                self._running[0].join()
            self._running = None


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
            worker.stop(for_good=True)


def _work(pipe: Connection) -> None:
    # Ctrl-C reaches every process of the terminal, and it is for the server to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_outcome(*pipe.recv()))


def _outcome(job: Callable[..., object], args: tuple[Any, ...], kwargs: dict[str, Any]) -> tuple[object, object]:
    try:
        return None, job(*args, **kwargs)
    except RollwrightError as error:
        return error, None
    except Exception:
        return RuntimeError(f"A worker's job failed.\n{traceback.format_exc()}"), None
