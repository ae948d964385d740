"""The store keeps each edition that a table was opened with, so that no later release can change or orphan a game."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

from games.registry import GAMES, find_game
from webapp.database import Database
from webapp.errors import StorageError


class Kept(NamedTuple):
    game: str
    text: str


recalled: set[Kept] = set()
"""Those that this release does not have built in. A worker has to be told them."""


def keep(db: Connection, game: str, edition: str) -> None:
    if not db.execute("SELECT 1 FROM editions WHERE game = ? AND id = ?", (game, edition)).fetchone():
        text = find_game(game).edition_text(edition)
        db.execute("INSERT INTO editions (game, id, text) VALUES (?, ?, ?)", (game, edition, text))


def recall(database: Database) -> None:
    """One that cannot be understood costs only its own tables."""
    with database.reading() as db:
        rows = db.execute("SELECT game, id, text FROM editions").fetchall()
        bare = db.execute("SELECT game, edition FROM tables EXCEPT SELECT game, id FROM editions").fetchall()
    for game, edition, text in rows:
        if game in GAMES and edition not in find_game(game).editions():
            try:
                learn([Kept(game, text)])
                recalled.add(Kept(game, text))
            except (KeyError, TypeError, ValueError):
                logging.getLogger(__name__).exception("Edition %s of %s cannot be read", edition, game)
    # Tables from before editions were kept.
    for game, edition in bare:
        if game in GAMES and edition in find_game(game).editions():
            with suppress(StorageError), database.writing() as db:
                keep(db, game, edition)


def learn(editions: Iterable[Kept]) -> None:
    for game, text in editions:
        find_game(game).learn_edition(text)
