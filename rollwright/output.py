"""Writing what a command has made."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from games.errors import InputError


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"Cannot write to {path} ({error.strerror}). Choose another place with -o.") from None


def write_file(path: Path, data: bytes) -> None:
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
