"""The files that people send to be printed, kept for a while so that each change of an option needs no new upload."""

import errno
import secrets
import shutil
import tempfile
import time
import weakref
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from games.errors import InputError
from sheets.cards.finding import is_table
from webapp.errors import NotFoundError

MOST_UPLOADS, MOST_MB, MOST_FILES_KEPT = 500, 1000, 20_000
KEPT_S = 2 * 3600


class _Upload(NamedTuple):
    files: tuple[Path, ...]
    size: int
    used_at: float


class Uploads:
    """In a temporary folder that goes with the server. Past a limit, those that have lain longest unused go first."""

    def __init__(self) -> None:
        self._kept: dict[str, _Upload] = {}
        self._lock = Lock()

    def add(self, fill: Callable[[Path], Iterable[Path]]) -> str:
        """`fill` writes the files under the folder that it is given. Returns a key that cannot be guessed."""
        key = secrets.token_hex(16)
        with self._lock:
            folder = self._folder / key
        try:
            files = tuple(fill(folder))
        except BaseException as error:
            shutil.rmtree(folder, ignore_errors=True)
            if isinstance(error, OSError) and error.errno in (errno.ENAMETOOLONG, errno.EILSEQ, errno.EINVAL):
                raise InputError("A file's name is too long, or cannot be used here. Rename it.") from None
            raise
        with self._lock:
            self._kept[key] = _Upload(files, sum(file.stat().st_size for file in files), time.monotonic())
            self._forget_the_oldest()
        return key

    def files(self, keys: Sequence[str]) -> tuple[Path, ...]:
        """A later upload replaces an earlier one's spreadsheet, and its files of the same name."""
        found: list[Path] = []
        with self._lock:
            self._forget_the_oldest()
            for key in keys:
                if key not in self._kept:
                    raise NotFoundError("Those files are no longer here. Send them again.")
                self._kept[key] = upload = self._kept.pop(key)._replace(used_at=time.monotonic())
                replaced = set(map(_role, upload.files))
                found = [*(file for file in found if _role(file) not in replaced), *upload.files]
        return tuple(found)

    @cached_property
    def _folder(self) -> Path:
        folder = tempfile.mkdtemp(prefix="rollwright-")
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        return Path(folder)

    def _forget_the_oldest(self) -> None:
        for key, upload in list(self._kept.items()):
            kept = self._kept.values()
            is_full = (
                len(kept) > MOST_UPLOADS
                or sum(each.size for each in kept) > MOST_MB * 1_000_000
                or sum(len(each.files) for each in kept) > MOST_FILES_KEPT
            )
            if not is_full and time.monotonic() - upload.used_at < KEPT_S:
                break
            del self._kept[key]
            shutil.rmtree(self._folder / key, ignore_errors=True)


def _role(file: Path) -> tuple[str, ...]:
    return () if is_table(file) else file.parts[-2:]
