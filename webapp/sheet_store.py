"""Scored sheets in the database. Only the flattened page is kept, never the photo that was sent."""

import json
from dataclasses import dataclass
from sqlite3 import Connection

from games.reading import Json, Reading
from sheets.code import SheetCode
from webapp.errors import NotFoundError

LOOSE_SHEETS_KEPT = 200
"""Sheets that belong to no table are forgotten, oldest first, beyond this many: about 100 MB of pictures."""


@dataclass(frozen=True)
class StoredSheet:
    id: str
    code: SheetCode
    report: Json
    """Its entry in a report, with every correction so far."""
    first_reading: Reading
    """What the reader made of the photo."""
    draws: Json | None = None
    """Those sent with it. A table's sheet goes by the table's."""
    simulated: bool = False
    table: str | None = None
    seat: int | None = None


def add_sheet(db: Connection, sheet: StoredSheet, picture: bytes) -> None:
    """A sheet for a seat takes the place of any before it."""
    db.execute("DELETE FROM sheets WHERE code = ? AND seat = ?", (sheet.table, sheet.seat))
    texts = map(json.dumps, (sheet.report, dict(sheet.first_reading), sheet.draws))
    db.execute(
        "INSERT INTO sheets (id, code, seat, sheet_code, simulated, report, first_reading, draws)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (sheet.id, sheet.table, sheet.seat, str(sheet.code), sheet.simulated, *texts),
    )
    db.execute("INSERT INTO pictures (sheet, jpeg) VALUES (?, ?)", (sheet.id, picture))
    db.execute(
        "DELETE FROM sheets WHERE id IN"
        " (SELECT id FROM sheets WHERE code IS NULL ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
        (LOOSE_SHEETS_KEPT,),
    )


def load_sheet(db: Connection, sheet_id: str) -> StoredSheet:
    row = db.execute("SELECT * FROM sheets WHERE id = ?", (sheet_id,)).fetchone()
    code = SheetCode.parse(row["sheet_code"]) if row else None
    if code is None:
        raise _gone()
    report, first_reading, draws = (json.loads(row[column]) for column in ("report", "first_reading", "draws"))
    return StoredSheet(row["id"], code, report, first_reading, draws, bool(row["simulated"]), row["code"], row["seat"])


def load_picture(db: Connection, sheet_id: str) -> bytes:
    row = db.execute("SELECT jpeg FROM pictures WHERE sheet = ?", (sheet_id,)).fetchone()
    if row is None:
        raise _gone()
    return bytes(row["jpeg"])


def sheets_at(db: Connection, table_code: str) -> list[StoredSheet]:
    rows = db.execute("SELECT id FROM sheets WHERE code = ? ORDER BY seat", (table_code,)).fetchall()
    return [load_sheet(db, row["id"]) for row in rows]


def update_report(db: Connection, sheet: StoredSheet) -> None:
    db.execute("UPDATE sheets SET report = ? WHERE id = ?", (json.dumps(sheet.report), sheet.id))


def _gone() -> NotFoundError:
    return NotFoundError("That sheet is not here; a newer photo may have replaced it. Photograph it again.")
