"""Builds a sound database from the rows that are left in a damaged one."""

import io
import sqlite3
from functools import cache
from typing import BinaryIO, NamedTuple

from demine.core.progress import Progress, unwatched
from demine.store import schema
from demine.store.backups.pages import Pages, Value, page_sizes

_SIGNATURE = b"SQLite format 3\0"
_TABLES = (
    *("games", "parts", "settings", "drills", "lapses"),
    *("tries", "answers", "rushes", "lessons", "decisions"),
)
# SQLite stores a whole REAL as an integer.
_TYPES = {"INTEGER": (int,), "REAL": (int, float), "TEXT": (str,), "BLOB": (bytes,)}


class _Table(NamedTuple):
    """A row does not say which table it is from, but no two tables have the same types."""

    name: str
    types: list[tuple[type, ...]]
    insertion: str

    def could_hold(self, values: list[Value]) -> bool:
        return len(values) == len(self.types) and all(map(isinstance, values, self.types))


def is_database(start: bytes) -> bool:
    """Say whether a file that starts with these bytes is a database, even with its first lost."""
    if start.startswith(_SIGNATURE):
        return True
    games = _tables()[0]
    return any(games.could_hold(values) for _, values in Pages(io.BytesIO(start)).rows(unwatched))


def salvage(file: BinaryIO, db: sqlite3.Connection, progress: Progress) -> None:
    """Fill an empty database with every row of the file that has the form of one of ours."""
    schema.migrate(db)
    tables = _tables()
    with db:
        db.execute("BEGIN")
        for size in page_sizes(file):
            for rowid, values in Pages(file, size).rows(progress):
                if table := next((each for each in tables if each.could_hold(values)), None):
                    # A game's number is its rowid, which the row itself leaves blank.
                    rest = values[1:] if table.name == "games" else values
                    db.execute(table.insertion, [rowid, *rest])


@cache
def _tables() -> list[_Table]:
    with schema.model(schema.latest()) as db:
        return [_table(db, name) for name in _TABLES]


def _table(db: sqlite3.Connection, name: str) -> _Table:
    columns = db.execute('SELECT name, type, "notnull" FROM pragma_table_info(?)', [name])
    types = {
        column: _TYPES[kind] if required else (*_TYPES[kind], type(None))
        for column, kind, required in columns
    }
    names = list(types) if name == "games" else ["rowid", *types]
    blanks = ", ".join("?" * len(names))
    insertion = f"INSERT OR IGNORE INTO {name} ({', '.join(names)}) VALUES ({blanks})"
    return _Table(name, list(types.values()), insertion)
