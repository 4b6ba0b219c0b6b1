"""The history's file, and what happens when it is damaged, too new or read-only."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from demine.core.errors import InputError, LockedError, StoreError
from demine.language import number, tr
from demine.store import backup
from demine.store.connection import DamagedError, connect

FILE_NAME = "demine.sqlite3"

T = TypeVar("T")


class Database:
    """Runs each piece of work as one transaction on its own connection.

    So any thread may call it, and a file that another window has set aside is never written to.
    It uses SQLite's rollback journal, not WAL, which cannot be read in a read-only folder.
    """

    def __init__(self, folder: str, warn: Callable[[str], None]) -> None:
        self.folder = folder
        self.path = os.path.join(folder, FILE_NAME)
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
            if writing:
                problem = tr("cannot save to {path}: {cause}", path=self.path, cause=cause)
            else:
                problem = tr("cannot read {path}: {cause}", path=self.path, cause=cause)
            kind = LockedError if isinstance(error, LockedError) else StoreError
            raise kind(problem) from error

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
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
        aside = os.path.join(self.folder, f"demine-damaged-{stamp}.sqlite3")
        os.rename(self.path, aside)
        with suppress(FileNotFoundError):
            os.rename(self.path + "-journal", aside + "-journal")
        rescued = 0
        with suppress(InputError, OSError), open(aside, "rb") as file:
            rescued = backup.merge(self, file, salvaging=True).added
        self.warn(
            tr(
                "The history was damaged ({cause}). It is kept as {path}. "
                "Games recovered from it: {rescued}.",
                cause=cause,
                path=aside,
                rescued=number(rescued),
            )
        )
