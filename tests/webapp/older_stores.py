"""A store as an earlier release would have left it."""

import sqlite3
from contextlib import closing

from webapp.database import FILE_NAME, MIGRATIONS


def put_back_to(folder, version):
    """Its rows are kept, with the columns that the schema had then."""
    newer = (folder / FILE_NAME).rename(folder / "newer.sqlite3")
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as db:
        for statement in (statement for migration in MIGRATIONS[:version] for statement in migration):
            db.execute(statement)
        db.execute(f"PRAGMA user_version={version}")
        db.execute("ATTACH ? AS newer", (str(newer),))
        for (table,) in db.execute("SELECT name FROM main.sqlite_master WHERE type = 'table'").fetchall():
            columns = ", ".join(row[1] for row in db.execute(f"PRAGMA main.table_info({table})"))
            db.execute(f"INSERT INTO main.{table} SELECT {columns} FROM newer.{table}")
    newer.unlink()
