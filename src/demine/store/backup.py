"""A backup is a copy of the database, so it shares its format and its migrations."""

import os
import shutil
import sqlite3
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from typing import Any, BinaryIO, NamedTuple

from demine.core.files import is_same_file, replacing
from demine.store import games, owners
from demine.store.database import DamagedError, Database, StoreError, connect
from demine.store.entries import SELECTED, from_row

SIGNATURE = b"SQLite format 3\0"
_BATCH = 2000  # games a transaction, so that a running game's saves get their turn
_EXTRAS = "seed, moves, pointer, fingerprint, reviewed"
_OTHER_TABLES = ("settings", "drills", "lapses")


class Merged(NamedTuple):
    added: int
    duplicates: int
    unreadable: int


class _Incoming(NamedTuple):
    row: tuple[Any, ...]
    parts: list[bytes]


def write_backup(database: Database, path: str) -> int:
    """Write everything to one file, and return the number of games in it."""
    if is_same_file(path, database.path):
        raise ValueError("that is the history itself: choose another file")

    def copy(db: sqlite3.Connection) -> int:
        if db.execute("PRAGMA quick_check").fetchone()[0] != "ok":
            raise DamagedError("it fails SQLite's check")
        try:
            with replacing(path) as draft, closing(sqlite3.connect(draft)) as target:
                db.backup(target)
        except sqlite3.Error as error:
            raise ValueError(f"cannot be written: {error}") from error
        return games.total(db)

    return database.read(copy)


def merge(
    database: Database,
    file: BinaryIO,
    progress: Callable[[float], None] = lambda done: None,
    *,
    salvaging: bool = False,
) -> Merged:
    """Add a backup's games, drills and unset settings to the history.

    Raises StoreError if the history is at fault, and another ValueError if the backup is.
    """
    tally: Counter[str] = Counter()
    with _opened_copy(file, salvaging) as source:
        numbers = _game_numbers(source, salvaging)
        for start in range(0, len(numbers), _BATCH):
            progress(start / len(numbers))
            batch = [_read_game(source, number) for number in numbers[start : start + _BATCH]]
            tally += database.write(partial(_add_games, database.folder, batch))
        for table in _OTHER_TABLES:
            rows = _readable_rows(source, f"SELECT * FROM {table}", salvaging)
            database.write(partial(_add_rows, table, rows))
    return Merged(tally["added"], tally["duplicates"], tally["unreadable"])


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
            raise ValueError(f"this backup cannot be read: {error}") from error
        try:
            yield source
        except sqlite3.Error as error:
            raise ValueError(f"this backup is damaged: {error}") from error


def _readable_rows(source: sqlite3.Connection, query: str, salvaging: bool) -> list[Any]:
    rows: list[Any] = []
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
            number
            for route in routes
            for (number,) in _readable_rows(source, f"SELECT number FROM games {route}", salvaging)
        }
    )


def _read_game(source: sqlite3.Connection, number: int) -> _Incoming | None:
    try:
        query = f"SELECT {SELECTED}, {_EXTRAS} FROM games WHERE number = ?"
        row = source.execute(query, [number]).fetchone()
        from_row(row[:-5])
        int(row[-4])
    except (sqlite3.Error, ValueError, TypeError):
        return None
    try:
        return _Incoming(row, games.stored_parts(source, number))
    except sqlite3.Error:
        return _Incoming(row, [])  # its result still counts, though it cannot be replayed


def _add_games(folder: str, batch: list[_Incoming | None], db: sqlite3.Connection) -> Counter[str]:
    return Counter(_add_game(db, folder, game) if game else "unreadable" for game in batch)


def _add_game(db: sqlite3.Connection, folder: str, game: _Incoming) -> str:
    entry, moves = from_row(game.row[:-5]), int(game.row[-4])
    query = "SELECT number, moves, in_progress, owner, own FROM games WHERE id = ?"
    if here := db.execute(query, [entry.id]).fetchone():
        number, moves_here, in_progress, owner, own = here
        # The same game may have been played further on the other machine.
        further = (moves, not entry.in_progress) > (moves_here, False)
        if not (in_progress and further) or owners.is_running(folder, owner):
            if entry.own and not own:
                db.execute("UPDATE games SET own = 1 WHERE number = ?", [number])
            return "duplicates"
        db.execute("DELETE FROM parts WHERE game = ?", [number])
        db.execute("DELETE FROM games WHERE number = ?", [number])
    blanks = ", ".join("?" * len(game.row))
    try:
        added = db.execute(f"INSERT INTO games ({SELECTED}, {_EXTRAS}) VALUES ({blanks})", game.row)
    except sqlite3.IntegrityError:
        return "unreadable"
    db.executemany(
        "INSERT OR IGNORE INTO parts VALUES (?, ?)",
        [(added.lastrowid, part) for part in game.parts],
    )
    return "added"


def _add_rows(table: str, rows: list[Any], db: sqlite3.Connection) -> None:
    if rows:
        blanks = ", ".join("?" * len(rows[0]))
        db.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({blanks})", rows)
