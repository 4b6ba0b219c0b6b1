"""The store as a running game needs it: never blocking, and never stopping play."""

from collections.abc import Callable
from functools import partial
from sqlite3 import Connection
from typing import Any, TypeVar

from demine.app.settings import Settings
from demine.app.signals import Post, Signal
from demine.core.moves import Record
from demine.core.rules import Rules
from demine.core.words import sentence, tr
from demine.store import games, owners, settings
from demine.store.database import Database, StoreError
from demine.store.entries import Entry
from demine.store.writer import Writer

T = TypeVar("T")


class Library:
    def __init__(self, post: Post) -> None:
        self.warned: Signal[[str]] = Signal()
        self.settings_changed: Signal[[]] = Signal()
        # Posted, so that a warning from the start waits until there is a front end to show it.
        self.database = Database(lambda text: post(partial(self.warned.emit, text)))
        self._has_warned = False
        self._owner = owners.Owner(self.database.folder)
        self._writer = Writer(self.database, self._warn_once)
        self.settings = Settings.from_stored(self.read(settings.load, {}))

    def read(self, work: Callable[[Connection], T], fallback: T) -> T:
        try:
            return self.database.read(work)
        except StoreError as error:
            self._warn_once(error)
            return fallback

    def write(self, subject: str, work: Callable[[Connection], None]) -> None:
        self._writer.submit(subject, work)

    def change_settings(self, **values: Any) -> None:
        changed = {name: new for name, new in values.items() if getattr(self.settings, name) != new}
        self.settings = self.settings._replace(**changed)
        for name, value in changed.items():
            self.write(f"setting {name}", partial(settings.save, name=name, value=value))
        if changed:
            self.settings_changed.emit()

    def save(self, snapshot: games.Snapshot) -> None:
        self._writer.submit(
            snapshot.entry.id,
            lambda db: games.save(db, snapshot, self._owner.hold()),
            urgent=not snapshot.entry.in_progress,
        )

    def claim_saved_game(self, rules: Rules | None) -> tuple[Entry, Record] | None:
        """Take over the newest unfinished game (with these rules) that no one else is playing."""
        saved: list[tuple[str, str]] = self.read(lambda db: games.in_progress(db, rules), [])
        for game_id, owner in saved:
            if owners.is_running(self.database.folder, owner):
                continue
            try:
                if self._claim(game_id, owner):
                    return self.database.read(partial(games.load, game_id=game_id))
            except StoreError as error:
                self._warn_once(error)
            except ValueError as error:
                self.give_up(game_id, error)
        return None

    def give_up(self, game_id: str, cause: Exception) -> None:
        """Stop offering a game that cannot be resumed. It stays in the history."""
        self.write(game_id, partial(games.give_up, game_id=game_id))
        self.database.warn(tr("A saved game could not be resumed: {cause}.").format(cause=cause))

    def flush(self, timeout: float | None = None) -> None:
        self._writer.flush(timeout)

    def close(self) -> None:
        self.flush()
        self._owner.release()

    def _claim(self, game_id: str, owner: str) -> bool:
        try:
            return self.database.write(
                lambda db: games.claim(db, game_id, owner, self._owner.hold())
            )
        except StoreError as error:
            self._warn_once(error)
            return True  # nothing can be written, so nothing can be overwritten: play it anyway

    def _warn_once(self, error: StoreError) -> None:
        if not self._has_warned:
            self._has_warned = True
            advice = tr("You can play on, but games may not be saved.")
            self.database.warn(f"{sentence(str(error))} {advice}")
