"""Opening the files that a deck is made from."""

from pathlib import Path

from games.errors import InputError


def read_bytes(path: Path, most_mb: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most_mb * 1_000_000 + 1)
    except (FileNotFoundError, ValueError):
        raise InputError(f"There is no file {str(path)!r}. Check its name and its folder.") from None
    except OSError as error:
        raise InputError(f"{str(path)!r} cannot be opened ({error.strerror}). Check that you may read it.") from None
    if len(data) > most_mb * 1_000_000:
        raise InputError(f"{path.name!r} is over {most_mb} MB, which is the limit. Make it smaller.")
    return data
