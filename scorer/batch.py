"""Scoring many files, on every core, with the outcomes in the order given."""

import os
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing

from games.reading import Json
from scorer.files import Outcome, score_file
from scorer.folders import photos_in
from scorer.report import Failure


def score_all(
    paths: Iterable[str],
    draws: Json | None = None,
    code: str | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> list[Outcome]:
    """Files and folders. `progress` is told how many files are done, and of how many: first at 0, then after each."""
    # Unlike `Path.is_dir`, this is false for an empty name, and raises nothing for an impossible one.
    found = [file for path in paths for file in (photos_in(path) if os.path.isdir(path) else [path])]  # noqa: PTH112
    outcomes: list[Outcome] = []
    tell = progress or (lambda done, total: None)
    tell(0, len(found))
    with closing(_scored([file for file in found if isinstance(file, str)], draws, code)) as scored:
        for done, file in enumerate(found, 1):
            outcomes += [file] if isinstance(file, Failure) else next(scored)
            tell(done, len(found))
    return outcomes


def _scored(paths: Sequence[str], draws: Json | None, code: str | None) -> Generator[list[Outcome], None, None]:
    """Starting processes would only slow down one photo, or any number of reports."""
    if sum(not path.lower().endswith(".json") for path in paths) > 1:
        from scorer.pool import scored_in_parallel

        yield from scored_in_parallel(paths, draws, code)
    else:
        yield from (score_file(path, draws, code) for path in paths)
