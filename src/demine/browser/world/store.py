"""The desktop's store, on files in memory that the Worker keeps in step with IndexedDB."""

import os
import sqlite3
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from demine.core.errors import FormatError, StoreError
from demine.core.progress import unwatched
from demine.core.text import chunks_of
from demine.store.database import Database
from demine.store.owners import Owner
from demine.store.sqlite_store import SqliteStore

if TYPE_CHECKING:
    from demine.store.backups.keeper import Keeper

T = TypeVar("T")


class TabOwner(Owner):
    """Its lock is a Web Lock, which the Worker holds for as long as the tab lives."""

    def __init__(self, name: str) -> None:
        super().__init__("")
        self.name = name
        self.running: Collection[str] = ()

    def hold(self) -> str:
        return self.name

    def is_running(self, name: str) -> bool:
        return name in self.running


class TabDatabase(Database):
    transactions = 0  # that are open

    def shown(self, path: str) -> str:
        return os.path.basename(path)  # its folder exists only inside Python

    def _run(self, work: Callable[[sqlite3.Connection], T], *, writing: bool) -> T:
        self.transactions += 1
        try:
            return super()._run(work, writing=writing)
        finally:
            self.transactions -= 1


class TabStore(SqliteStore):
    database: TabDatabase

    def __init__(self, folder: str, owner: str) -> None:
        super().__init__(folder=folder)
        self.database = TabDatabase(folder, self.database.damaged)
        self.database.owner = self._tab = TabOwner(owner)
        self.location = self.database.shown(self.database.path)
        self._unmerged: list[str] = []

    def warn(self, text: str) -> None:
        self._warn(text)

    def is_history(self, path: str) -> bool:
        return False  # no file that a player can choose is

    def catch_up(self, running: Collection[str], displaced: str) -> None:
        """Take in the news of a pull: which tabs are open, and a history that it has `displaced`.

        That one has games that could not be stored before another tab stored its own.
        """
        if displaced:
            self._unmerged.append(displaced)
        self._tab.running = set(running) - {self._tab.name}  # so that its own game is merged too
        with suppress(StoreError):  # the next save says why, and the next pull tries again
            while self._unmerged:
                with suppress(FormatError):
                    self.merge_backup(chunks_of(self._unmerged[0]), unwatched)
                os.remove(self._unmerged.pop(0))
        self._tab.running = {*running, self._tab.name}

    @cached_property
    def _keeper(self) -> "Keeper":
        from demine.browser.world.keeper import TabKeeper  # only now: a tab starts without it

        return TabKeeper(self.database, self.warn)
