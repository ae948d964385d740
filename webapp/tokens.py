"""Table codes, and the secrets that prove who is the host and who holds a seat."""

import secrets
from hashlib import sha256

CODE_LETTERS = "BCDFGHJKMNPRSTWXZ"
"""No vowels, so a code is never a word, and none of L, Q, V and Y, which pass for other letters across a room."""
CODE_LENGTH = 4


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def tidy_code(typed: str) -> str:
    return "".join(typed.split()).upper()


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_seed() -> str:
    return secrets.token_hex(16)


def hashed(token: str) -> str:
    """What is stored in a token's place. Tokens are long and random, so they need no salt or stretching."""
    return sha256(token.encode(errors="replace")).hexdigest()
