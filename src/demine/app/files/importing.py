"""Adding backups, replays and whole folders of them to the history."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial

from demine import formats
from demine.app.play.attempt import with_scores
from demine.app.ports import Store
from demine.core.errors import FormatError, InputError, StoreError
from demine.core.game import Game
from demine.core.history import Entry, Snapshot
from demine.core.text import read_file, unreadable
from demine.language import about, sentences, tr, tr_count

Progress = Callable[[float], None]

_BATCH = 100  # replays a transaction
_BATCH_MOVES = 1_000_000  # with their pointer numbers; it bounds the memory that a batch holds


@dataclass
class Report:
    added: int = 0
    duplicates: int = 0
    failures: list[tuple[str, str]] = field(default_factory=list)  # a file, and the cause

    def __str__(self) -> str:
        added = tr_count("Added {count} game.", "Added {count} games.", self.added)
        skipped = tr_count(
            "Skipped {count} duplicate.", "Skipped {count} duplicates.", self.duplicates
        )
        unread = tr_count(
            "{count} file could not be read.",
            "{count} files could not be read.",
            len(self.failures),
        )
        return sentences(added, skipped, unread if self.failures else "")

    def failure_lines(self) -> list[str]:
        return [about(path, why) for path, why in self.failures]


def import_paths(store: Store, paths: Iterable[str], *, own: bool, progress: Progress) -> Report:
    """Import what can be read, and list the rest. `own` says that the replays are the player's.

    Raises StoreError if the history itself cannot be written.
    """
    report = Report()
    files = [file for path in paths for file in _files_in(path, report)]
    batch: list[Snapshot] = []

    def store_batch() -> None:
        added = store.add_imported(batch) if batch else 0
        report.added += added
        report.duplicates += len(batch) - added
        batch.clear()

    for done, path in enumerate(files):
        progress(done / len(files))
        try:
            if is_backup(store, path):
                store_batch()
                _merge(store, path, report, partial(_share, progress, done, len(files)))
            else:
                batch.append(_snapshot(formats.read(read_file(path)), own))
        except StoreError:
            raise
        except InputError as error:
            report.failures.append((path, str(error)))
        if len(batch) == _BATCH or sum(game.moves + game.pointer for game in batch) > _BATCH_MOVES:
            store_batch()
    store_batch()
    return report


def is_backup(store: Store, path: str) -> bool:
    """Backups are told apart before they are read, as the limit on a file's size spares them."""
    try:
        if path == "-":
            return store.is_backup(sys.stdin.buffer.peek(16))  # type: ignore[union-attr]
        if not os.path.isfile(path):
            return False  # a pipe can be read only once
        with open(path, "rb") as file:
            return store.is_backup(file.read(16))
    except (OSError, AttributeError):  # AttributeError: standard input is closed, or cannot peek
        return False


def _files_in(path: str, report: Report) -> Iterator[str]:
    if not os.path.isdir(path):
        yield path
        return

    def note(error: OSError) -> None:
        report.failures.append((str(error.filename), str(unreadable(error))))

    for folder, folders, names in os.walk(path, onerror=note):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        files = (os.path.join(folder, name) for name in sorted(names) if not name.startswith("."))
        yield from filter(os.path.isfile, files)


def _share(progress: Progress, done: int, files: int, fraction: float) -> None:
    progress((done + fraction) / files)


def _merge(store: Store, path: str, report: Report, progress: Progress) -> None:
    if path == "-":
        merged = store.merge_backup(sys.stdin.buffer, progress)
    else:
        try:
            with open(path, "rb") as file:
                merged = store.merge_backup(file, progress)
        except OSError as error:
            raise unreadable(error) from error
    report.added += merged.added
    report.duplicates += merged.duplicates
    if merged.unreadable:
        raise FormatError(
            tr_count(
                "{count} game in this backup could not be read",
                "{count} games in this backup could not be read",
                merged.unreadable,
            )
        )


def _snapshot(contents: object, own: bool) -> Snapshot:
    if not isinstance(contents, formats.Replay):
        raise FormatError(
            tr("this is a board, not a replay or a backup: there is no game to import")
        )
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
    return Snapshot(with_scores(entry, game), record, moves, pointer, contents.grid)
