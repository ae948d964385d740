"""What `score` shows on standard error: how far it has got, and the files that it could not use."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from games.reading import Json

CODE_ADVICE = "To type a sheet's code, run this again with --code and the code that is printed beside its QR."


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """To be told (done, total). It shows only in a terminal and for several steps, and is wiped at the end."""
    with ExitStack() as shown:
        bars: list[Callable[[int, int], None]] = []

        def tell(done: int, total: int) -> None:
            if not bars and total > 1 and sys.stderr.isatty():
                bars.append(shown.enter_context(_bar()))
            for move_to in bars:
                move_to(done, total)

        yield tell


@contextmanager
def _bar() -> Iterator[Callable[[int, int], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = "Scoring", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(compact=True)
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("")
        yield lambda done, total: bar.update(task, completed=done, total=total)


def error_lines(report: Json) -> Iterator[str]:
    for error in report["errors"]:
        yield printable(f"{error['source']}: {error['message']}")
    if any(error.get("needs") == "code" for error in report["errors"]):
        yield CODE_ADVICE


def printable(text: str) -> str:
    """A file's name may hold a line break or an escape sequence, which must not act on the terminal."""
    return "".join(repr(sign)[1:-1] if sign < " " or "\x7f" <= sign <= "\x9f" else sign for sign in text)
