"""Looks after the history: rescues it when it is damaged, and backs it up without losing games."""

import os
import shutil
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from sqlite3 import Connection

from demine.core.errors import FileError, FormatError, StoreError, cause_of
from demine.core.history import Merged
from demine.core.progress import Progress, stretch, unwatched
from demine.core.text import chunks_of
from demine.language import number, sentences, tr, tr_count
from demine.store import decisions, games, schema
from demine.store.backups import copies
from demine.store.backups.merging import Gain, Merger
from demine.store.backups.opening import opened, salvaged
from demine.store.backups.salvage import is_database
from demine.store.connection import NewerError, check
from demine.store.database import Database
from demine.store.folder import BACKUPS

_QUICK_TO_CHECK = 25_000  # games; a longer history is checked only when it is backed up
_SCANNING = 0.3  # the share of a merge's time that reading a damaged file takes


class Keeper:
    def __init__(self, history: Database, warn: Callable[[str], None]) -> None:
        self._history = history
        self._warn = warn
        self._lock = threading.RLock()
        self._is_rescuing = False

    def merge(self, chunks: Iterable[bytes], progress: Progress) -> Merged:
        with opened(chunks, stretch(progress, 0, _SCANNING)) as backup:
            rest = stretch(progress, _SCANNING if backup.damage else 0, 1)
            merged = Merger(self._history, backup.db).merge(rest)
        if merged.without_moves and not backup.damage:
            self._warn(
                tr_count(
                    "{count} game from the backup cannot be replayed: its moves are damaged.",
                    "{count} games from the backup cannot be replayed: their moves are damaged.",
                    merged.without_moves,
                )
            )
        return merged._replace(damage=backup.damage)

    def rescue(self, progress: Progress) -> None:
        """Finish every rescue that waits. One that is stopped, however, still waits afterwards."""
        with self._lock:
            if self._is_rescuing:  # the new history was damaged too: the loop below will see that
                return
            self._is_rescuing = True
            try:
                while waiting := self._history.unrescued():
                    self._rescue(waiting[0], progress)
            finally:
                self._is_rescuing = False

    def look_after(self, *, at_start: bool) -> None:
        """Make an automatic backup if one is due, and `at_start` look for damage in any case.

        Any trouble is left for whoever uses the history next to hear of.
        """
        history = self._history
        with self._lock, suppress(StoreError, OSError):
            is_due = os.path.exists(history.path) and copies.is_due(history.folder, history.path)
            if is_due or (at_start and history.read(games.total) <= _QUICK_TO_CHECK):
                history.read(check)
            if history.unrescued():
                return
            if not history.read(games.total):
                if at_start and copies.automatic(history.folder):
                    self._warn(_empty_beside_backups(history.folder))
            elif is_due:
                self._delete_what_has_expired()
                self._back_up_automatically()

    def write_backup(self, path: str) -> int:
        """Write everything to one file, and return the number of games in it."""
        history = self._history
        if history.owns(path):
            raise FileError(tr("that is the history itself: choose another file"))
        history.read(check)
        self.rescue(unwatched)
        self._mend_from_the_newest_backup()
        if lost := self._lost_games_in(path):
            raise FileError(
                tr_count(
                    "it holds {count} game that the history has lost, or lost the moves of, so it "
                    "was kept: import it first, or choose another file",
                    "it holds {count} games that the history has lost, or lost the moves of, so it "
                    "was kept: import it first, or choose another file",
                    lost,
                )
            )

        def copy(db: Connection) -> int:
            copies.write_copy(db, path)
            return games.kept(db)

        return history.read(copy)

    def _delete_what_has_expired(self) -> None:
        if self._history.read(decisions.expired):
            self._history.write(_delete_expired_games)

    def _lost_games_in(self, path: str) -> int:
        """Count the games of a backup that the history lacks, or has less of, through damage."""
        history = self._history
        if not os.path.isfile(path):
            return 0
        # With no sign of damage, a game that is not here was played on another machine.
        was_damaged = history.read(_was_rescued) or not history.read(games.total)
        try:
            if not is_database(next(chunks_of(path))):
                return 0
            with opened(chunks_of(path)) as backup:
                gains = Merger(history, backup.db).gains()
        except FormatError as error:
            if was_damaged and isinstance(error.__cause__, NewerError):
                raise  # what it holds cannot be known
            return 0  # there is no game in it that could be imported
        return gains[Gain.MENDS] + was_damaged * (gains[Gain.NEW] + gains[Gain.FURTHER])

    def _rescue(self, path: str, progress: Progress) -> None:
        history = self._history
        backups = copies.automatic(history.folder)
        share = 1 / (1 + len(backups))
        try:
            identity = history.write(lambda db: history.identity())
            with salvaged(path, stretch(progress, 0, _SCANNING * share)) as left:
                found = Merger(history, left).merge(stretch(progress, _SCANNING * share, share))
            drawn = sum(
                self._draw_on(backup, stretch(progress, place * share, (place + 1) * share))
                for place, backup in enumerate(backups, 1)
            )
            if identity != history.identity():
                return
            history.write(partial(_note_rescue, path))
            without_moves = history.read(games.without_moves)
        except (StoreError, OSError) as error:
            raise StoreError(
                tr(
                    "the rescue of the damaged history, {path}, will go on later: {cause}",
                    path=history.shown(path),
                    cause=cause_of(error),
                )
            ) from error
        recovered = found.added + found.duplicates
        self._warn(_report(self._damage_to(path), recovered, drawn, without_moves))

    def _damage_to(self, path: str) -> str:
        if cause := self._history.causes.get(path):
            return tr(
                "The history was damaged ({cause}). It is kept as {path}.", cause=cause, path=path
            )
        return tr("The rescue of the damaged history {path} is finished.", path=path)

    def _draw_on(self, path: str, progress: Progress) -> int:
        with suppress(FormatError, FileError), opened(chunks_of(path)) as backup:
            return Merger(self._history, backup.db, trusted=not backup.damage).merge(progress).added
        return 0

    def _back_up_automatically(self) -> None:
        history = self._history
        if shutil.disk_usage(history.folder).free < 3 * os.path.getsize(history.path):
            return  # a backup must not take the room that the next games need
        self._mend_from_the_newest_backup()
        history.read(lambda db: copies.write_automatic(db, history.folder, schema.latest()))

    def _mend_from_the_newest_backup(self) -> None:
        """SQLite's check does not see inside a game, so a copy would take such damage along."""
        for path in copies.automatic(self._history.folder)[:1]:
            with suppress(FormatError, FileError, StoreError), opened(chunks_of(path)) as backup:
                Merger(self._history, backup.db).add_games(unwatched, wanted={Gain.MENDS})


def _empty_beside_backups(folder: str) -> str:
    return tr(
        "The history is empty, but there are backups of one in {path}. "
        "Import that folder to get its games back.",
        path=os.path.join(folder, BACKUPS),
    )


def _delete_expired_games(db: Connection) -> None:
    for game_id in decisions.expired(db):
        games.forget(db, game_id)


def _note_rescue(path: str, db: Connection) -> None:
    db.execute("INSERT INTO rescues (file) VALUES (?)", [os.path.basename(path)])


def _was_rescued(db: Connection) -> bool:
    return db.execute("SELECT 1 FROM rescues").fetchone() is not None


def _report(damage: str, recovered: int, drawn: int, without_moves: int) -> str:
    return sentences(
        damage,
        tr("Games recovered from it: {games}.", games=number(recovered)),
        tr("From automatic backups: {games}.", games=number(drawn)) if drawn else "",
        tr("Games without their moves: {games}.", games=number(without_moves))
        if without_moves
        else "",
        tr("If you have a backup, import it to fill any gaps."),
    )
