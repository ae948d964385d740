"""Table codes, and the secrets that prove who is the host and who holds a seat."""

import secrets
from hashlib import sha256
from pathlib import Path

from webapp.errors import StorageError

CODE_LETTERS = "BCDFGHJKMNPRSTWXZ"
"""No vowels, so a code is never a word, and none of L, Q, V and Y, which pass for other letters across a room."""
CODE_LENGTH = 4
SERVER_CODE_LENGTH = 12
SERVER_CODE_FILE = "server-code.txt"


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def server_code(folder: Path) -> str:
    """Made once. Its file can be read by the owner who missed it, and deleted to have another."""
    file = folder / SERVER_CODE_FILE
    try:
        folder.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)
        code = tidy_code(file.read_text("utf-8-sig", "replace")).replace("-", "")
        if len(code) < SERVER_CODE_LENGTH:
            code = new_code(SERVER_CODE_LENGTH)
            file.write_text(f"{code}\n", "utf-8")
    except OSError as error:
        raise StorageError(f"Rollwright cannot keep {file} ({error.strerror}). Choose another --data folder.") from None
    return code


def tidy_code(typed: str) -> str:
    return "".join(typed.split()).upper()


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_seed() -> str:
    return secrets.token_hex(16)


def hashed(token: str) -> str:
    """What is stored in a token's place. Tokens are long and random, so they need no salt or stretching."""
    return sha256(token.encode(errors="replace")).hexdigest()
