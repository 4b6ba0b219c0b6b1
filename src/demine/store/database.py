"""The database file: opening it, and what happens when it is damaged, too new or read-only."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import TypeVar

from demine.core.words import tr
from demine.store import schema

FILE_NAME = "demine.sqlite3"
_PATIENCE_SECONDS = 10

T = TypeVar("T")


class StoreError(ValueError):
    """The history cannot be read or written. The message is for the player."""


class DamagedError(StoreError):
    pass


def data_folder() -> str:
    if folder := os.environ.get("DEMINE_HOME"):
        return os.path.abspath(os.path.expanduser(folder))
    from platformdirs import user_data_dir

    return user_data_dir("demine", appauthor=False)


@contextmanager
def connect(path: str, *, salvaging: bool = False) -> Iterator[sqlite3.Connection]:
    """Open a demine database at the current version. SQLite's errors become StoreErrors."""
    try:
        with closing(sqlite3.connect(path, timeout=_PATIENCE_SECONDS, isolation_level=None)) as db:
            db.text_factory = lambda data: data.decode(errors="replace")
            if salvaging:
                db.execute("PRAGMA writable_schema = ON")  # also reads a file that ends early
            _prepare(db)
            yield db
    except sqlite3.Error as error:
        raise (DamagedError if is_damage(error) else StoreError)(str(error)) from error


def is_damage(error: sqlite3.Error) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _prepare(db: sqlite3.Connection) -> None:
    with db:
        db.execute("BEGIN")
        version = schema.version(db)
        if version > len(schema.MIGRATIONS):
            raise StoreError(tr("it is from a newer release of demine, and was left untouched"))
        ours = db.execute("PRAGMA application_id").fetchone()[0] == schema.APPLICATION_ID
        tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    if (version or tables) and not (ours and version > 0):
        raise DamagedError(tr("it is not a demine database"))
    if version < len(schema.MIGRATIONS):
        schema.migrate(db)
    elif not tables >= schema.TABLES:
        raise DamagedError(tr("some of its tables are missing"))


class Database:
    """Runs each piece of work as one transaction on its own connection.

    So any thread may call it, and a file that another window has set aside is never written to.
    It uses SQLite's rollback journal, not WAL, which cannot be read in a read-only folder.
    """

    def __init__(self, warn: Callable[[str], None], folder: str | None = None) -> None:
        self.folder = folder or data_folder()
        self.path = os.path.join(self.folder, FILE_NAME)
        self.warn = warn

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return self._run(work, writing=False)

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return self._run(work, writing=True)

    def _run(self, work: Callable[[sqlite3.Connection], T], *, writing: bool) -> T:
        try:
            identity = self._identity()
            try:
                return self._attempt(work, writing)
            except DamagedError as error:
                if identity == self._identity():  # else another window has replaced it already
                    self._set_aside(str(error))
                return self._attempt(work, writing)
        except (StoreError, OSError) as error:
            cause = getattr(error, "strerror", None) or error
            problem = tr(
                "cannot save to {path}: {cause}" if writing else "cannot read {path}: {cause}"
            )
            raise StoreError(problem.format(path=self.path, cause=cause)) from error

    def _attempt(self, work: Callable[[sqlite3.Connection], T], writing: bool) -> T:
        if writing:
            os.makedirs(self.folder, exist_ok=True)
        # Looking at an empty history creates nothing.
        with connect(self.path if writing or os.path.exists(self.path) else ":memory:") as db, db:
            db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            return work(db)

    def _identity(self) -> int | None:
        try:
            return os.stat(self.path).st_ino
        except OSError:
            return None

    def _set_aside(self, cause: str) -> None:
        from demine.store.backup import merge

        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
        aside = os.path.join(self.folder, f"demine-damaged-{stamp}.sqlite3")
        os.rename(self.path, aside)
        with suppress(FileNotFoundError):
            os.rename(self.path + "-journal", aside + "-journal")
        rescued = 0
        with suppress(ValueError, OSError), open(aside, "rb") as file:
            rescued = merge(self, file, salvaging=True).added
        self.warn(
            tr(
                "The history was damaged ({cause}). It is kept as {path}. "
                "Games recovered from it: {rescued}."
            ).format(cause=cause, path=aside, rescued=rescued)
        )
