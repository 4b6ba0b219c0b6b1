"""Opening one SQLite file as a demine database of the current version."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from demine.core.errors import LockedError, StoreError
from demine.language import tr
from demine.store import schema

_PATIENCE_SECONDS = 10  # with another program that holds the file's lock


class DamagedError(StoreError):
    pass


_KINDS: dict[int, type[StoreError]] = {
    sqlite3.SQLITE_BUSY: LockedError,
    sqlite3.SQLITE_CORRUPT: DamagedError,
    sqlite3.SQLITE_NOTADB: DamagedError,
}


@contextmanager
def connect(path: str, *, salvaging: bool = False) -> Iterator[sqlite3.Connection]:
    """Its rows are read by name. SQLite's complaints about the file become StoreErrors."""
    try:
        with closing(sqlite3.connect(path, timeout=_PATIENCE_SECONDS, isolation_level=None)) as db:
            db.text_factory = lambda data: data.decode(errors="replace")
            db.row_factory = sqlite3.Row
            if salvaging:
                db.execute("PRAGMA writable_schema = ON")  # also reads a file that ends early
            _prepare(db)
            yield db
    except sqlite3.ProgrammingError:
        raise  # a fault in one of our statements, not in the file
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        raise _KINDS.get(code, StoreError)(str(error)) from error


def _prepare(db: sqlite3.Connection) -> None:
    with db:
        db.execute("BEGIN")
        version = schema.version(db)
        if version > len(schema.MIGRATIONS):
            raise StoreError(tr("it is from a newer release of demine, and was left untouched"))
        ours = db.execute("PRAGMA application_id").fetchone()[0] == schema.APPLICATION_ID
        try:
            tables = {row["name"] for row in db.execute("SELECT name FROM sqlite_master")}
        except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged bytes
            raise StoreError(tr("its list of tables is damaged")) from error
    if (version or tables) and not (ours and version > 0):
        raise DamagedError(tr("it is not a demine database"))
    if version < len(schema.MIGRATIONS):
        schema.migrate(db)
    elif not tables >= schema.TABLES:
        raise DamagedError(tr("some of its tables are missing"))
