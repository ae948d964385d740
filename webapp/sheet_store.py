"""Scored sheets in the database. Only the flattened page is kept, never the photo that was sent."""

import json
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from sqlite3 import Connection

from games.reading import Json, Reading
from sheets.code import SheetCode
from webapp.errors import NotFoundError

LOOSE_SHEETS_KEPT = 200
"""Sheets that hold no seat are forgotten, oldest first, beyond this many: about 100 MB of pictures."""
NOT_A_WHOLE_GAME = {"sheet-blank": "blank", "sheet-unfinished": "unfinished", "another-game": "another-game"}
"""The findings by which any game says that a sheet is not this game played to its end. That is no cheating."""


@dataclass(frozen=True)
class StoredSheet:
    code: SheetCode
    report: Json
    """Its entry in a report, with every correction so far."""
    first_reading: Reading
    """What the reader made of the photo."""
    first_questions: Sequence[Json] = ()
    draws: Json | None = None
    """Those sent with it. A table's sheet goes by the table's."""
    simulated: bool = False
    typed: bool = False
    draft: bool = False
    """It is still being typed in."""
    table: str | None = None
    seat: int | None = None
    """At a table, a draft has none yet, and nor has a sheet whose owner is still to be named."""
    meant_for: int | None = None
    """The seat that a draft will take."""
    id: str = field(default_factory=lambda: secrets.token_hex(12))

    @property
    def corrected(self) -> bool:
        return not self.typed and self.report["reading"] != self.first_reading

    @property
    def status(self) -> str:
        """What to tell people. It is the verdict only when nothing kinder explains the sheet."""
        if self.draft:
            return "draft"
        rules = [finding["rule"] for finding in self.report["findings"]]
        settled = next((NOT_A_WHOLE_GAME[rule] for rule in rules if rule in NOT_A_WHOLE_GAME), self.report["verdict"])
        # No answer could make a game of a blank page.
        return "provisional" if self.report["questions"] and settled != "blank" else str(settled)


def add_sheet(db: Connection, sheet: StoredSheet, picture: bytes) -> None:
    _clear_seat(db, sheet)
    texts = map(json.dumps, (sheet.report, dict(sheet.first_reading), sheet.first_questions, sheet.draws))
    kind = sheet.simulated, sheet.typed, sheet.draft
    db.execute(
        "INSERT INTO sheets (id, code, seat, meant_for, sheet_code, simulated, typed, draft,"
        " report, first_reading, first_questions, draws) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (sheet.id, sheet.table, sheet.seat, sheet.meant_for, str(sheet.code), *kind, *texts),
    )
    db.execute("INSERT INTO pictures (sheet, jpeg) VALUES (?, ?)", (sheet.id, picture))
    db.execute(
        "DELETE FROM sheets WHERE id IN"
        " (SELECT id FROM sheets WHERE seat IS NULL ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
        (LOOSE_SHEETS_KEPT,),
    )


def update_sheet(db: Connection, sheet: StoredSheet) -> None:
    _clear_seat(db, sheet)
    db.execute(
        "UPDATE sheets SET report = ?, draft = ?, seat = ?, meant_for = ? WHERE id = ?",
        (json.dumps(sheet.report), sheet.draft, sheet.seat, sheet.meant_for, sheet.id),
    )


def _clear_seat(db: Connection, sheet: StoredSheet) -> None:
    """A sheet for a seat takes the place of any before it."""
    db.execute("DELETE FROM sheets WHERE code = ? AND seat = ? AND id != ?", (sheet.table, sheet.seat, sheet.id))


def remove_sheet(db: Connection, sheet_id: str) -> None:
    db.execute("DELETE FROM sheets WHERE id = ?", (sheet_id,))


def load_sheet(db: Connection, sheet_id: str) -> StoredSheet:
    row = db.execute("SELECT * FROM sheets WHERE id = ?", (sheet_id,)).fetchone()
    code = SheetCode.parse(row["sheet_code"]) if row else None
    if code is None:
        raise _gone()
    return StoredSheet(
        code,
        report=json.loads(row["report"]),
        first_reading=json.loads(row["first_reading"]),
        first_questions=json.loads(row["first_questions"]),
        draws=json.loads(row["draws"]),
        simulated=bool(row["simulated"]),
        typed=bool(row["typed"]),
        draft=bool(row["draft"]),
        table=row["code"],
        seat=row["seat"],
        meant_for=row["meant_for"],
        id=row["id"],
    )


def load_picture(db: Connection, sheet_id: str) -> bytes:
    row = db.execute("SELECT jpeg FROM pictures WHERE sheet = ?", (sheet_id,)).fetchone()
    if row is None:
        raise _gone()
    return bytes(row["jpeg"])


def sheets_at(db: Connection, table_code: str) -> list[StoredSheet]:
    rows = db.execute("SELECT id FROM sheets WHERE code = ? ORDER BY seat, rowid", (table_code,)).fetchall()
    return [load_sheet(db, row["id"]) for row in rows]


def _gone() -> NotFoundError:
    return NotFoundError("That sheet is not here; a newer photo may have replaced it. Photograph it again.")
