"""The SQLite file in the data folder: its schema, its migrations and its transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Condition, RLock
from typing import Any

from games.files import data_folder
from webapp.errors import StorageError, no_room

FILE_NAME = "rollwright.sqlite3"
SETTINGS = (
    "journal_mode=WAL",
    # A sync at every commit puts an action on disk before it is acknowledged.
    "synchronous=FULL",
    "foreign_keys=ON",
    # What is deleted is overwritten, and not left in the file's free pages.
    "secure_delete=ON",
)

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE tables (
            code TEXT PRIMARY KEY,
            game TEXT NOT NULL,
            edition TEXT NOT NULL,
            options TEXT NOT NULL,
            seed TEXT NOT NULL,
            players TEXT NOT NULL,
            host_hash TEXT NOT NULL,
            opened_at REAL NOT NULL,
            changed_at REAL NOT NULL
        )""",
        """CREATE TABLE log (
            code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            version INTEGER NOT NULL,
            kind TEXT NOT NULL,
            body TEXT NOT NULL,
            PRIMARY KEY (code, version)
        )""",
        """CREATE TABLE seats (
            code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            seat INTEGER NOT NULL,
            token_hash TEXT NOT NULL,
            PRIMARY KEY (code, seat)
        )""",
        """CREATE TABLE sheets (
            id TEXT PRIMARY KEY,
            code TEXT REFERENCES tables ON DELETE CASCADE,
            seat INTEGER,
            sheet_code TEXT NOT NULL,
            simulated INTEGER NOT NULL,
            report TEXT NOT NULL,
            first_reading TEXT NOT NULL,
            draws TEXT NOT NULL,
            UNIQUE (code, seat)
        )""",
        """CREATE TABLE pictures (
            sheet TEXT PRIMARY KEY REFERENCES sheets ON DELETE CASCADE,
            jpeg BLOB NOT NULL
        )""",
    ),
    (
        "ALTER TABLE sheets ADD COLUMN first_questions TEXT NOT NULL DEFAULT '[]'",
        "UPDATE sheets SET first_questions = json_extract(report, '$.questions')",
        "ALTER TABLE sheets ADD COLUMN typed INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE sheets ADD COLUMN draft INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE sheets ADD COLUMN meant_for INTEGER",
    ),
    (
        "ALTER TABLE sheets ADD COLUMN doubts TEXT NOT NULL DEFAULT '{}'",
        "ALTER TABLE sheets ADD COLUMN certain TEXT NOT NULL DEFAULT '[]'",
        "ALTER TABLE sheets ADD COLUMN origin TEXT",
        "ALTER TABLE sheets ADD COLUMN ruling TEXT NOT NULL DEFAULT 'null'",
        "ALTER TABLE sheets ADD COLUMN search_s REAL NOT NULL DEFAULT 10",
        "ALTER TABLE sheets ADD COLUMN checking INTEGER NOT NULL DEFAULT 0",
        "UPDATE sheets SET checking = json_extract(report, '$.verdict') = 'unproven' AND draws != 'null' AND NOT draft",
        "CREATE INDEX searches_owed ON sheets (search_s) WHERE checking",
    ),
    ("CREATE TABLE editions (game TEXT NOT NULL, id TEXT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (game, id))",),
    (
        "ALTER TABLE tables ADD COLUMN shared INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX shared_seeds ON tables (seed) WHERE shared",
    ),
    ("ALTER TABLE sheets ADD COLUMN sender TEXT",),
)
"""Oldest first. A file's schema version is how many it has had. A released one is never changed: add another."""


def default_folder() -> Path:
    return data_folder()


class Remembering(sqlite3.Connection):
    """Has room for what was worked out from its rows, which is forgotten whenever a write is rolled back."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.memory: dict[str, Any] = {}


class Database:
    """One connection, which threads take in turn."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.lock = RLock()
        self.changed = Condition(self.lock)
        """Told of every write. Waiting on it gives up the lock."""
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._connection = Remembering(folder / FILE_NAME, isolation_level=None, check_same_thread=False)
        except (OSError, sqlite3.Error) as error:
            raise _unusable(folder, getattr(error, "strerror", None) or str(error)) from None
        try:
            self._prepare(folder)
        except BaseException:
            self._connection.close()
            raise

    def _prepare(self, folder: Path) -> None:
        self._connection.row_factory = sqlite3.Row
        try:
            for setting in SETTINGS:
                self._connection.execute(f"PRAGMA {setting}")
            with self._connection as connection:
                connection.execute("BEGIN IMMEDIATE")
                version = connection.execute("PRAGMA user_version").fetchone()[0]
                if version > len(MIGRATIONS):
                    raise _unusable(folder, "a newer Rollwright has written to it")
                for reached, migration in enumerate(MIGRATIONS[version:], version + 1):
                    for statement in (*migration, f"PRAGMA user_version={reached}"):
                        connection.execute(statement)
        except sqlite3.Error as error:
            raise _unusable(folder, str(error)) from None

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on disk when the block ends."""
        with self.changed:
            changes = self._connection.total_changes
            try:
                with self._transaction("BEGIN IMMEDIATE") as connection:
                    yield connection
            except BaseException:
                if self._connection.total_changes != changes:
                    self._connection.memory.clear()
                raise
            self.changed.notify_all()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        try:
            with self.lock, self._connection as connection:
                connection.execute(begin)
                yield connection
        except sqlite3.OperationalError as error:
            raise _refusal(error) from error

    def scrub(self) -> None:
        """After a deletion: the write-ahead file would hold copies of what was deleted for some time yet."""
        with self.lock, suppress(sqlite3.OperationalError):
            self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self.lock:
            self._connection.close()


def _refusal(error: sqlite3.OperationalError) -> Exception:
    kind = error.sqlite_errorcode & 0xFF
    if kind in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
        return no_room(str(error))
    if kind == sqlite3.SQLITE_ERROR:
        return RuntimeError("A query is wrong")
    return StorageError(
        f"Rollwright could not use its data folder ({error}), so nothing has changed. "
        "Check that the folder can be written to and that no other program has it open, and try again."
    )


def _unusable(folder: Path, reason: str) -> StorageError:
    return StorageError(f"Rollwright cannot keep its games in {folder} ({reason}). Choose another folder with --data.")
