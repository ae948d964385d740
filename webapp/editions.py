"""The store keeps each edition that a table was opened with, so that no later release can change or orphan a game."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from games.errors import InputError
from games.registry import GAMES, find_game
from webapp import edition_store
from webapp.database import Database
from webapp.errors import StorageError


class Kept(NamedTuple):
    game: str
    text: str


recalled: set[Kept] = set()
"""Those that this release does not have built in. A worker has to be told them."""


def is_known(game: str, edition: str) -> bool:
    """It is built in, or has been recalled."""
    try:
        find_game(game).edition_text(edition)
    except InputError:
        return False
    return True


def recall(database: Database) -> None:
    """One that cannot be understood costs only its own tables."""
    with database.reading() as db:
        rows, bare = edition_store.all_kept(db), edition_store.not_kept(db)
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
                edition_store.keep(db, game, edition)


def learn(editions: Iterable[Kept]) -> None:
    for game, text in editions:
        find_game(game).learn_edition(text)
