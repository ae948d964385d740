"""Photos in, stored sheets out; and the corrections that people make to them."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from sqlite3 import Connection
from typing import IO, TYPE_CHECKING

from games.errors import InputError
from games.reading import Json
from games.registry import find_game
from scorer.report import Failure, judge_reading
from sheets.code import SheetCode
from webapp import jobs, sheet_store
from webapp.database import Database
from webapp.errors import ConflictError, UnusablePhotoError
from webapp.sheet_store import StoredSheet
from webapp.table import Kind, LogEntry, Table
from webapp.tables import Tables
from webapp.workers import WorkerLostError, Workers

if TYPE_CHECKING:
    from scorer.photo import ReadSheet

SAMPLE_SEEDS = 1_000_000


@dataclass(frozen=True)
class Photo:
    source: str
    file: IO[bytes]


class Scoring:
    def __init__(self, database: Database, tables: Tables, workers: Workers) -> None:
        self._database = database
        self._tables = tables
        self._workers = workers

    def score(self, photo: Photo, draws: Json | None) -> tuple[list[StoredSheet], list[Failure]]:
        """The sheets in one file, and why each of its other pages or sheets could not be read."""
        read, failures = self._read(photo, draws)
        return self._keep(read, draws, simulated=False) if read else [], failures

    def score_sample(self, game: str) -> list[StoredSheet]:
        find_game(game)
        with self._workers.borrowed() as worker:
            read, draws = worker.run(jobs.read_sample, game, secrets.randbelow(SAMPLE_SEEDS))
        return self._keep(read, draws, simulated=True)

    def score_for_seat(self, code: str, token: str | None, seat: int, photo: Photo) -> StoredSheet:
        table = self._tables.find(code)
        _check_may_hand_in(table, token, seat)
        read, *others = self._read_at(table, photo)
        if others:
            raise UnusablePhotoError(f"This photo holds several sheets. Photograph {table.name_of(seat)}'s alone.")
        _check_belongs(table, read.code)
        sheet = replace(_stored(read), table=table.code, seat=seat)

        def hand_in(db: Connection, table: Table) -> LogEntry:
            _check_may_hand_in(table, token, seat)
            sheet_store.add_sheet(db, sheet, read.picture)
            return LogEntry(Kind.SHEET, {"seat": seat})

        self._tables.change(code, hand_in)
        return sheet

    def find(self, sheet_id: str) -> StoredSheet:
        with self._database.reading() as db:
            return sheet_store.load_sheet(db, sheet_id)

    def picture(self, sheet_id: str) -> bytes:
        with self._database.reading() as db:
            return sheet_store.load_picture(db, sheet_id)

    def correct(self, sheet_id: str, token: str | None, changes: Mapping[str, object]) -> StoredSheet:
        """A loose sheet is open to whoever has its address, and a table's to those who speak for its seat."""
        sheet = self.find(sheet_id)
        if sheet.table is None or (seat := sheet.seat) is None:
            with self._database.writing() as db:
                _correct(db, sheet_id, changes, sheet.draws)
            return self.find(sheet_id)

        def amend(db: Connection, table: Table) -> LogEntry:
            table.check_speaks_for(seat, token)
            _correct(db, sheet_id, changes, table.state.draws())
            return LogEntry(Kind.SHEET, {"seat": seat, "changes": dict(changes)})

        self._tables.change(sheet.table, amend)
        return self.find(sheet_id)

    def _read(self, photo: Photo, draws: Json | None) -> tuple[list["ReadSheet"], list[Failure]]:
        try:
            # The photo stays on disk until there is a worker to read it.
            with self._workers.borrowed() as worker:
                photo.file.seek(0)
                outcomes = worker.run(jobs.read, photo.file.read(), photo.source, draws)
        except WorkerLostError as error:
            return [], [Failure(photo.source, str(error))]
        read = [outcome for outcome in outcomes if not isinstance(outcome, Failure)]
        return read, [outcome for outcome in outcomes if isinstance(outcome, Failure)]

    def _read_at(self, table: Table, photo: Photo) -> list["ReadSheet"]:
        """One sheet at least. A blank page of a scan, or the edge of a neighbour's sheet, does not matter here."""
        read, failures = self._read(photo, table.state.draws())
        if read:
            return read
        # The rules turn down another map's sheet in terms of draws files, which nobody at a table has seen.
        for sheet in self._read(photo, None)[0]:
            _check_belongs(table, sheet.code)
        raise UnusablePhotoError(failures[0].message)

    def _keep(self, read: Sequence["ReadSheet"], draws: Json | None, *, simulated: bool) -> list[StoredSheet]:
        sheets = [replace(_stored(sheet), draws=draws, simulated=simulated) for sheet in read]
        with self._database.writing() as db:
            for sheet, original in zip(sheets, read, strict=True):
                sheet_store.add_sheet(db, sheet, original.picture)
        return sheets


def _stored(read: "ReadSheet") -> StoredSheet:
    return StoredSheet(secrets.token_hex(12), read.code, read.report.to_json(), read.report.reading)


def _correct(db: Connection, sheet_id: str, changes: Mapping[str, object], draws: Json | None) -> None:
    """Setting a field answers its question, even if the value stays the same."""
    sheet = sheet_store.load_sheet(db, sheet_id)
    if printed := [name for name in changes if name in sheet.code.reading]:
        raise InputError(f"The {printed[0]} comes from the code printed on the sheet, and cannot be corrected.")
    before = sheet.report
    report = judge_reading(before["source"], before["game"], {**before["reading"], **changes}, draws).to_json()
    report["questions"] = [question for question in before["questions"] if question["field"] not in changes]
    sheet_store.update_report(db, replace(sheet, report=report))


def _check_may_hand_in(table: Table, token: str | None, seat: int) -> None:
    table.check_speaks_for(seat, token)
    if not table.state.is_over:
        raise ConflictError("This game is not over yet. Send your sheet once the host has ended the last round.")


def _check_belongs(table: Table, code: SheetCode) -> None:
    if code.game != table.game:
        theirs, ours = find_game(code.game).title, find_game(table.game).title
    elif code.edition != table.edition:
        theirs, ours = f"edition {code.edition}", f"edition {table.edition}"
    elif code.map != table.options["map"]:
        theirs, ours = f"map {code.map}", f"map {table.options['map']}"
    else:
        return
    raise UnusablePhotoError(
        f"That sheet is for {theirs}, but this table played {ours}. "
        "Check that it is the right sheet, or score it by itself on the Score page."
    )
