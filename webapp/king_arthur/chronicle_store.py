"""Which tables of a game the database holds. It works inside its caller's transaction."""

import json
from sqlite3 import Connection
from typing import NamedTuple


class Stamp(NamedTuple):
    """It changes whenever its table does."""

    code: str
    opened_at: float
    version: int
    players: tuple[str, ...]


def stamps(db: Connection, game: str) -> list[Stamp]:
    """From the oldest."""
    rows = db.execute(
        "SELECT code, opened_at, (SELECT coalesce(max(version), 0) FROM log WHERE log.code = tables.code), players"
        " FROM tables WHERE game = ? ORDER BY opened_at, rowid",
        (game,),
    )
    return [Stamp(code, opened_at, version, tuple(json.loads(players))) for code, opened_at, version, players in rows]
