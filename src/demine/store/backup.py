"""A backup is a copy of the database, so it shares its format and its migrations."""

import os
import shutil
import sqlite3
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from typing import BinaryIO, NamedTuple, Protocol, TypeVar

from demine.core.errors import FileError, FormatError, StoreError
from demine.core.files import is_same_file, replacing
from demine.core.history import Entry, Merged
from demine.language import tr
from demine.store import games, owners
from demine.store.connection import DamagedError, connect
from demine.store.drills import DRILL_COLUMNS, LAPSE_COLUMNS
from demine.store.rows import ENTRY_COLUMNS, entry_of, entry_row, insertion, whole_number_in

SIGNATURE = b"SQLite format 3\0"
_BATCH = 2000  # games a transaction, so that a running game's saves get their turn
_BESIDE_THE_ENTRY = ("seed", "moves", "pointer", "fingerprint", "reviewed")  # but not the owner
_OTHER_TABLES = {"settings": ("name", "value"), "drills": DRILL_COLUMNS, "lapses": LAPSE_COLUMNS}

T = TypeVar("T")


class History(Protocol):
    """What this file needs of a `Database`, which itself needs this file to rescue its games."""

    folder: str
    path: str

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T: ...
    def write(self, work: Callable[[sqlite3.Connection], T]) -> T: ...


class _Incoming(NamedTuple):
    entry: Entry
    moves: int
    row: dict[str, object]
    parts: list[bytes]


def write_backup(history: History, path: str) -> int:
    """Write everything to one file, and return the number of games in it."""
    if is_same_file(path, history.path):
        raise FileError(tr("that is the history itself: choose another file"))

    def copy(db: sqlite3.Connection) -> int:
        if db.execute("PRAGMA quick_check").fetchone()[0] != "ok":
            raise DamagedError(tr("it fails SQLite's check"))
        try:
            with replacing(path) as draft, closing(sqlite3.connect(draft)) as target:
                db.backup(target)
        except sqlite3.Error as error:
            raise FileError(tr("cannot be written: {cause}", cause=error)) from error
        return games.total(db)

    return history.read(copy)


def merge(
    history: History,
    file: BinaryIO,
    progress: Callable[[float], None] = lambda done: None,
    *,
    salvaging: bool = False,
) -> Merged:
    """Add a backup's games, drills and unset settings to the history.

    Raises StoreError if the history is at fault, and FormatError if the backup is.
    """
    tally: Counter[str] = Counter()
    with _opened_copy(file, salvaging) as source:
        numbers = _game_numbers(source, salvaging)
        for start in range(0, len(numbers), _BATCH):
            progress(start / len(numbers))
            batch = [_read_game(source, number) for number in numbers[start : start + _BATCH]]
            tally += history.write(partial(_add_games, history.folder, batch))
        for table, columns in _OTHER_TABLES.items():
            rows = _readable_rows(source, f"SELECT {', '.join(columns)} FROM {table}", salvaging)
            history.write(partial(_add_rows, table, rows))
    return Merged(
        added=tally["added"], duplicates=tally["duplicates"], unreadable=tally["unreadable"]
    )


@contextmanager
def _opened_copy(file: BinaryIO, salvaging: bool) -> Iterator[sqlite3.Connection]:
    """A copy can be migrated, and cannot be locked or changed by another program meanwhile."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        path = os.path.join(folder, "backup")
        try:
            with open(path, "wb") as copy:
                shutil.copyfileobj(file, copy)
            source = stack.enter_context(connect(path, salvaging=salvaging))
        except (StoreError, OSError) as error:
            raise FormatError(tr("this backup cannot be read: {cause}", cause=error)) from error
        try:
            yield source
        except sqlite3.Error as error:
            raise FormatError(tr("this backup is damaged: {cause}", cause=error)) from error


def _readable_rows(source: sqlite3.Connection, query: str, salvaging: bool) -> list[sqlite3.Row]:
    rows: list[sqlite3.Row] = []
    try:
        rows.extend(source.execute(query))
    except sqlite3.Error:
        if not salvaging:
            raise
    return rows


def _game_numbers(source: sqlite3.Connection, salvaging: bool) -> list[int]:
    # In a damaged file each walk stops at its first bad page, so take several routes.
    routes = ["ORDER BY number"]
    if salvaging:
        routes += ["ORDER BY number DESC", "INDEXED BY games_by_date ORDER BY started_at"]
    return sorted(
        {
            row["number"]
            for route in routes
            for row in _readable_rows(source, f"SELECT number FROM games {route}", salvaging)
        }
    )


def _read_game(source: sqlite3.Connection, number: int) -> _Incoming | None:
    try:
        query = (
            f"SELECT {ENTRY_COLUMNS}, {', '.join(_BESIDE_THE_ENTRY)} FROM games WHERE number = ?"
        )
        row = source.execute(query, [number]).fetchone()
        if row is None:  # a damaged index can name a game that is not there
            return None
        entry, moves = entry_of(row), whole_number_in(row, "moves")
        copied = entry_row(entry) | {column: row[column] for column in _BESIDE_THE_ENTRY}
    except (sqlite3.Error, FormatError):
        return None
    try:
        return _Incoming(entry, moves, copied, games.stored_parts(source, number))
    except sqlite3.Error:
        return _Incoming(entry, moves, copied, [])  # its result counts, though it has no replay


def _add_games(folder: str, batch: list[_Incoming | None], db: sqlite3.Connection) -> Counter[str]:
    return Counter(_add_game(db, folder, game) if game else "unreadable" for game in batch)


def _add_game(db: sqlite3.Connection, folder: str, game: _Incoming) -> str:
    entry = game.entry
    query = "SELECT number, moves, in_progress, owner, own FROM games WHERE id = ?"
    if here := db.execute(query, [entry.id]).fetchone():
        number = here["number"]
        # The same game may have been played further on the other machine.
        further = (game.moves, not entry.in_progress) > (here["moves"], False)
        if not (here["in_progress"] and further) or owners.is_running(folder, here["owner"]):
            if entry.own and not here["own"]:
                db.execute("UPDATE games SET own = 1 WHERE number = ?", [number])
            return "duplicates"
        db.execute("DELETE FROM parts WHERE game = ?", [number])
        db.execute("DELETE FROM games WHERE number = ?", [number])
    try:
        added = db.execute(f"INSERT {insertion('games', game.row)}", game.row)
    except (sqlite3.IntegrityError, OverflowError):
        return "unreadable"
    db.executemany(
        "INSERT OR IGNORE INTO parts (game, data) VALUES (?, ?)",
        [(added.lastrowid, part) for part in game.parts],
    )
    return "added"


def _add_rows(table: str, rows: list[sqlite3.Row], db: sqlite3.Connection) -> None:
    db.executemany(f"INSERT OR IGNORE {insertion(table, _OTHER_TABLES[table])}", map(dict, rows))
