"""Adding backups, replays and whole folders of them to the history."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from sqlite3 import Connection

from demine import formats
from demine.app.attempt import with_scores
from demine.core.game import Game
from demine.core.text import read_file
from demine.core.words import count, tr
from demine.store import backup, games
from demine.store.database import Database, StoreError
from demine.store.entries import Entry

_BATCH = 100  # replays a transaction


class Report:
    def __init__(self) -> None:
        self.added = 0
        self.duplicates = 0
        self.failures: list[tuple[str, str]] = []  # a file, and why it could not be read

    def __str__(self) -> str:
        text = tr("Added {games}, and skipped {duplicates}.").format(
            games=count(self.added, "game"), duplicates=count(self.duplicates, "duplicate")
        )
        unread = tr("{files} could not be read.").format(files=count(len(self.failures), "file"))
        return f"{text} {unread}" if self.failures else text


def import_paths(
    database: Database, paths: Iterable[str], *, own: bool, progress: Callable[[float], None]
) -> Report:
    """Import what can be read, and list the rest. `own` says that the replays are the player's.

    Raises StoreError if the history itself cannot be written.
    """
    report = Report()
    files = [file for path in paths for file in _files_in(path, report)]
    batch: list[games.Snapshot] = []

    def store_batch() -> None:
        added = database.write(partial(_add_all, batch)) if batch else 0
        report.added += added
        report.duplicates += len(batch) - added
        batch.clear()

    for done, path in enumerate(files):
        progress(done / len(files))
        try:
            if is_backup(path):
                store_batch()
                _merge(database, path, report, partial(_share, progress, done, len(files)))
            else:
                batch.append(_snapshot(formats.read(read_file(path)), own))
        except StoreError:
            raise
        except ValueError as error:
            report.failures.append((path, str(error)))
        if len(batch) == _BATCH or sum(game.moves + game.pointer for game in batch) > 1_000_000:
            store_batch()
    store_batch()
    return report


def is_backup(path: str) -> bool:
    """Backups are told apart before they are read, as the limit on a file's size spares them."""
    try:
        if path == "-":
            return bool(sys.stdin.buffer.peek(16).startswith(backup.SIGNATURE))  # type: ignore[union-attr]
        if not os.path.isfile(path):
            return False  # a pipe can be read only once
        with open(path, "rb") as file:
            return file.read(16) == backup.SIGNATURE
    except (OSError, AttributeError):
        return False


def _files_in(path: str, report: Report) -> Iterator[str]:
    if not os.path.isdir(path):
        yield path
        return

    def unreadable(error: OSError) -> None:
        report.failures.append((str(error.filename), f"cannot be read: {error.strerror}"))

    for folder, folders, names in os.walk(path, onerror=unreadable):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        files = (os.path.join(folder, name) for name in sorted(names) if not name.startswith("."))
        yield from filter(os.path.isfile, files)


def _share(progress: Callable[[float], None], done: int, files: int, fraction: float) -> None:
    progress((done + fraction) / files)


def _merge(
    database: Database, path: str, report: Report, progress: Callable[[float], None]
) -> None:
    if path == "-":
        merged = backup.merge(database, sys.stdin.buffer, progress)
    else:
        with open(path, "rb") as file:
            merged = backup.merge(database, file, progress)
    report.added += merged.added
    report.duplicates += merged.duplicates
    if merged.unreadable:
        raise ValueError(f"{count(merged.unreadable, 'game')} in this backup could not be read")


def _snapshot(contents: object, own: bool) -> games.Snapshot:
    if not isinstance(contents, formats.Replay):
        raise ValueError("this is a board, not a replay or a backup: there is no game to import")
    record = contents.record
    game = Game.from_record(record)
    entry = Entry(
        record.rules,
        id="",
        started_at=contents.started_at or 0.0,
        result=contents.result,
        time_ms=contents.time_ms,
        assisted=contents.assisted,
        start=game.first_open,
        source=contents.format,
        player=contents.player,
        own=own,
    )
    moves, pointer = len(record.moves), len(record.pointer)
    return games.Snapshot(with_scores(entry, game), record, moves, pointer, contents.grid)


def _add_all(batch: list[games.Snapshot], db: Connection) -> int:
    return sum(games.add_imported(db, snapshot) for snapshot in batch)
