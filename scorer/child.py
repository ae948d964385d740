"""A second Python process that runs functions for this one, so that a crash or a hang costs only that call.

`multiprocessing` would import the user's script again in each process, or else fork one that has threads running.
"""

import faulthandler
import os
import pickle
import subprocess
import sys
import traceback
import weakref
from collections.abc import Callable, Mapping
from contextlib import suppress
from threading import Lock
from typing import Any, ParamSpec, TypeVar, cast

from games import files
from games.errors import RollwrightError

P = ParamSpec("P")
T = TypeVar("T")


class ChildLostError(Exception):
    """The process crashed, ran out of memory or time, or was closed."""


class ChildFaultError(RuntimeError):
    """The function raised an error that was meant for no player. The message is its traceback."""


class Child:
    """Started when it is first needed and again after it is lost. It ends when closed, dropped or orphaned.

    With each call, the two processes tell each other of any user's file that they have learned.
    """

    def __init__(self, limit_s: float, environment: Mapping[str, str] | None = None) -> None:
        self._limit_s = limit_s
        self._environment = {**os.environ, **(environment or {}), "PYTHONPATH": os.pathsep.join(map(str, sys.path))}
        self._process: subprocess.Popen[bytes] | None = None
        self._stop: Callable[[], object] = lambda: None
        self._told: set[files.GameFile] = set()
        self._closed = False
        self._starting = Lock()

    def call(self, function: Callable[P, T], /, *arguments: P.args, **keywords: P.kwargs) -> T:
        """`function` must be importable. A `RollwrightError` is raised as it is, and others as `ChildFaultError`."""
        try:
            process = self._running()
            assert process.stdin and process.stdout
            news = [file for file in list(files.learned.values()) if file not in self._told]
            pickle.dump((news, (function, arguments, keywords, self._limit_s)), process.stdin)
            process.stdin.flush()
            learned, (error, answer) = pickle.load(process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            self._stop()
            raise ChildLostError from None
        for file in learned:
            files.learn(file)
        self._told.update(news, learned)
        if error:
            raise ChildFaultError(error) if isinstance(error, str) else error
        return cast(T, answer)

    @property
    def pid(self) -> int | None:
        """While it is running."""
        return self._process.pid if self._process and self._process.returncode is None else None

    def close(self) -> None:
        """Any thread may do this, and a call in progress then fails at once."""
        with self._starting:
            self._closed = True
            self._stop()

    def _running(self) -> subprocess.Popen[bytes]:
        with self._starting:
            if self._closed:
                raise ChildLostError
            if not self._process or self._process.poll() is not None:
                # In a group of its own, it never hears the terminal's Ctrl-C, which is for this process to answer.
                self._process = subprocess.Popen(
                    [sys.executable, "-P", "-m", __name__],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    env=self._environment,
                    process_group=0,
                    creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
                )
                self._stop = weakref.finalize(self, _end, self._process)
                self._told = set()
            return self._process


def _end(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    process.wait()
    for pipe in filter(None, (process.stdin, process.stdout)):
        with suppress(OSError):
            pipe.close()


def _serve() -> None:
    # Whatever a library prints must not land among the answers.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    with suppress(EOFError):
        while True:
            news, call = pickle.load(sys.stdin.buffer)
            for file in news:
                files.learn(file)
            known, outcome = set(files.learned.values()), _outcome(*call)
            pickle.dump(([file for file in files.learned.values() if file not in known], outcome), answers)
            answers.flush()


def _outcome(
    function: Callable[..., object], arguments: tuple[Any, ...], keywords: dict[str, Any], limit_s: float
) -> tuple[object, object]:
    # This watchdog needs no turn from the interpreter, so it also ends a call that is stuck in C.
    faulthandler.dump_traceback_later(limit_s, exit=True)
    try:
        return None, function(*arguments, **keywords)
    except RollwrightError as error:
        return error, None
    except MemoryError:
        raise
    except Exception:
        # As text, since not every error can be pickled.
        return traceback.format_exc(), None
    finally:
        faulthandler.cancel_dump_traceback_later()


if __name__ == "__main__":
    _serve()
