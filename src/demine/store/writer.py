"""Saves on its own thread, so that a slow disk never delays a click."""

import threading
from collections.abc import Callable
from sqlite3 import Connection

from demine.store.database import Database, StoreError

Work = Callable[[Connection], None]
_GATHER_SECONDS = 0.1  # lets the click be painted first, and quick clicks share a transaction


class Writer:
    def __init__(self, database: Database, failed: Callable[[StoreError], None]) -> None:
        self._database = database
        self._failed = failed
        self._turn = threading.Condition()
        self._waiting: dict[str, Work] = {}
        self._unsaved: dict[str, Work] = {}  # tried again with the next save
        self._urgent = False
        self._running = False

    def submit(self, subject: str, work: Work, *, urgent: bool = False) -> None:
        """Queue work. It replaces any work still waiting on the same subject."""
        with self._turn:
            self._waiting[subject] = work
            self._urgent |= urgent
            self._turn.notify_all()
            if not self._running:
                self._running = True
                threading.Thread(target=self._serve, name="saving").start()

    def flush(self, timeout: float | None = None) -> None:
        """Wait until everything submitted has been saved, or has failed."""
        with self._turn:
            self._urgent = self._running
            self._turn.notify_all()
            self._turn.wait_for(lambda: not self._running, timeout)

    def _serve(self) -> None:
        while self._take_waiting():
            try:
                self._database.write(self._write_unsaved)
                self._unsaved.clear()
            except StoreError as error:
                self._failed(error)
            except BaseException:
                with self._turn:  # or flush would wait for ever
                    self._running = False
                    self._turn.notify_all()
                raise

    def _take_waiting(self) -> bool:
        with self._turn:
            self._running = bool(self._waiting)
            if self._running:
                self._turn.wait_for(lambda: self._urgent, _GATHER_SECONDS)
            self._unsaved |= self._waiting
            self._waiting.clear()
            self._urgent = False
            self._turn.notify_all()
            return self._running

    def _write_unsaved(self, db: Connection) -> None:
        for work in self._unsaved.values():
            work(db)
