"""Everything that can happen to a table. A change is logged, synced to disk, and only then told to anyone."""

import unicodedata
from collections.abc import Callable
from dataclasses import replace
from sqlite3 import Connection

from games.errors import InputError, OptionError
from games.reading import Json
from games.registry import find_game
from webapp import sheet_store, table_store, tokens
from webapp.corrections import judged_afresh
from webapp.database import Database
from webapp.errors import BusyError, ConflictError, NotAllowedError
from webapp.leaderboard import leaderboard
from webapp.replays import on_tv
from webapp.screens import find_screen
from webapp.table import Kind, LogEntry, Table

NAME_LIMIT = 40
CODE_TRIES = 100
HOST_MOVES = ("next", "undo")
"""They depend on what the host was looking at, so they name its version."""


class Tables:
    def __init__(self, database: Database, publish: Callable[[Json], None]) -> None:
        self._database = database
        self._publish = publish
        # A table's sheets from before the referee were kept without their draws, and are owed a search.
        with database.writing() as db:
            for code in table_store.codes_with_sheets_lacking_draws(db):
                _follow_draws(db, table_store.load_table(db, code))

    def open(self, game: str, players: object, options: object) -> tuple[Table, str]:
        """The new table, and its host's token."""
        rules, names, chosen = find_game(game), _names(players), _options(game, options)
        rules.check_players(len(names))
        edition, seed, token = rules.editions()[-1], tokens.new_seed(), tokens.new_token()
        rules.open_table(edition, len(names), chosen, seed)
        with self._database.writing() as db:
            table = Table(_free_code(db), game, edition, chosen, names, seed, tokens.hashed(token))
            table_store.add_table(db, table)
        return table, token

    def find(self, code: str) -> Table:
        with self._database.reading() as db:
            return table_store.load_table(db, code)

    def latest_code(self) -> str | None:
        with self._database.reading() as db:
            return table_store.latest_code(db)

    def view(self, code: str) -> Json:
        with self._database.reading() as db:
            return _public_view(db, code)

    def act(self, code: str, token: str | None, action: Json) -> Json:
        def move(db: Connection, table: Table) -> LogEntry:
            entry = _entry_for(table, token, action)
            _follow_draws(db, replace(table, log=(*table.log, entry)))
            return entry

        return self.change(code, move)

    def take_seat(self, code: str, seat: int) -> tuple[str, int]:
        """The token that speaks for that seat, and the version from which it does."""
        token = tokens.new_token()

        def sit(db: Connection, table: Table) -> LogEntry:
            name = table.name_of(seat)
            if seat in table.seat_hashes:
                raise ConflictError(f"{name} is already seated on another phone. Ask the host to free the seat.")
            table_store.add_seat(db, table, seat, tokens.hashed(token))
            return LogEntry(Kind.SEAT, {"seat": seat, "taken": True})

        return token, self.change(code, sit)["version"]

    def free_seat(self, code: str, token: str | None, seat: int) -> Json:
        def leave(db: Connection, table: Table) -> LogEntry:
            table.check_speaks_for(seat, token)
            if seat not in table.seat_hashes:
                raise ConflictError(f"No phone holds {table.name_of(seat)}'s seat, so it can be taken now.")
            table_store.remove_seat(db, table, seat)
            return LogEntry(Kind.SEAT, {"seat": seat, "taken": False})

        return self.change(code, leave)

    def change(self, code: str, decide: Callable[[Connection, Table], LogEntry]) -> Json:
        """Logs what `decide` returns, in one transaction with whatever it wrote, and gives the new public view."""
        # The lock outlasts the commit so that changes are published in the order of their versions.
        with self._database.lock:
            with self._database.writing() as db:
                table = table_store.load_table(db, code)
                table_store.append(db, table, decide(db, table))
                view = _public_view(db, code)
            self._publish(view)
        return view

    def change_if_any(self, code: str | None, decide: Callable[[Connection, Table | None], LogEntry]) -> None:
        """For a change to a sheet, which may belong to no table. There is then no log to keep, and nobody to tell."""
        if code:
            self.change(code, decide)
        else:
            with self._database.writing() as db:
                decide(db, None)


def _follow_draws(db: Connection, table: Table) -> None:
    """The host can undo the last round after sheets have come in, and a verdict holds only for its own draws."""
    for sheet in sheet_store.sheets_at(db, table.code):
        if sheet.draws != (draws := table.state.draws()):
            sheet_store.update_sheet(db, judged_afresh(replace(sheet, draws=draws)))


def _public_view(db: Connection, code: str) -> Json:
    table = table_store.load_table(db, code)
    state, sheets = table.state, sheet_store.sheets_at(db, table.code)
    return {
        "code": table.code,
        "game": table.game,
        "edition": table.edition,
        "options": table.options,
        "version": table.version,
        "moved_at": table.moved_at,
        "round": state.round,
        "over": state.is_over,
        "can_undo": bool(table.actions),
        "players": [
            {"seat": seat, "name": name, "seated": seat in table.seat_hashes}
            for seat, name in enumerate(table.players, 1)
        ],
        "state": state.view(),
        "leaderboard": leaderboard(table, sheets),
        "replay": on_tv(table, sheets),
    }


def _entry_for(table: Table, token: str | None, request: Json) -> LogEntry:
    seat = table.seat_of(token)
    action = {key: value for key, value in request.items() if key != "version"}
    if not isinstance(action.get("type"), str):
        raise InputError('An action needs a "type". Send one such as {"type": "next", "version": 0}.')
    if action["type"] in HOST_MOVES:
        table.check_host(token)
        _check_version(table, request.get("version"))
    if action["type"] == "undo":
        if not table.actions:
            raise ConflictError("There is nothing to undo yet. Start the game first.")
        return LogEntry(Kind.UNDO)
    logged = table.state.with_chance(action, table.seed)
    table.state.apply(logged)
    if seat is not None and not any(offer.items() <= logged.items() for offer in table.state.legal_actions(seat)):
        raise NotAllowedError("That is another player's move. Leave it to them, or to the host.")
    return LogEntry(Kind.ACTION, logged)


def _check_version(table: Table, version: object) -> None:
    if type(version) is not int:
        raise InputError('This action needs "version": the number in the view of the table that you last saw.')
    # A verdict comes by itself at any moment, and has no bearing on the host's move.
    if not 0 <= version <= table.version or any(entry.kind is not Kind.VERDICT for entry in table.log[version:]):
        raise ConflictError("The table has changed since you last saw it. Look again, then try again.")


def _free_code(db: Connection) -> str:
    for _ in range(CODE_TRIES):
        if not table_store.is_taken(db, code := tokens.new_code()):
            return code
    raise BusyError("This Rollwright has run out of table codes. Start it with a new --data folder.")


def _names(players: object) -> tuple[str, ...]:
    if not isinstance(players, list) or not all(isinstance(name, str) for name in players):
        raise InputError('A table needs its players\' names. Give "players" as a list, such as ["Ana", "Bo"].')
    names = tuple(" ".join(name.split()) for name in players)
    seen: set[str] = set()
    for seat, name in enumerate(names, 1):
        if not 1 <= len(name) <= NAME_LIMIT or any(unicodedata.category(sign) in ("Cc", "Cs") for sign in name):
            raise InputError(f"Player {seat} needs a name of 1 to {NAME_LIMIT} printable characters. Type another.")
        if name.casefold() in seen:
            raise InputError(f"Two players are called {name}. Add an initial to one, to tell their sheets apart.")
        seen.add(name.casefold())
    return names


def _options(game: str, options: object) -> Json:
    """Defaults are stored with the table, so that it replays the same if they ever change."""
    rules, switches = find_game(game), find_screen(game).switches
    defaults: Json = {"map": rules.maps[0], **dict.fromkeys(switches, False)}
    if not isinstance(options, dict):
        raise OptionError('"options" must be an object, such as {"map": 1}.')
    for name, value in options.items():
        if name not in defaults:
            raise OptionError(f"{rules.title} has no option called {name[:40]!r}. Choose from: {', '.join(defaults)}.")
        if type(value) is not type(defaults[name]):
            wanted = "true or false" if name in switches else "a whole number"
            raise OptionError(f"The option {name!r} has the wrong kind of value. Give {wanted}.")
    chosen = defaults | options
    rules.check_map(chosen["map"])
    return chosen
