"""Adding backups, replays and whole folders of them to the history."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain

from demine import formats
from demine.app.play.attempt import with_scores
from demine.app.ports import Store
from demine.core.errors import FileError, FormatError, InputError, StoreError
from demine.core.game import Game
from demine.core.history import Entry, Merged, Snapshot
from demine.core.progress import Progress, stretch
from demine.core.text import chunks_of, unreadable
from demine.language import about, sentences, tr, tr_count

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

    def failure_lines(self, name_of: Callable[[str], str] = str) -> list[str]:
        return [about(name_of(path), why) for path, why in self.failures]


def import_paths(store: Store, paths: Iterable[str], *, own: bool, progress: Progress) -> Report:
    """Import what can be read, and list the rest. `own` says that the replays are the player's.

    Raises StoreError if the history itself cannot be written.
    """
    report = Report()
    files = [file for path in paths for file in _files_in(store, path, report)]
    batch: list[Snapshot] = []

    def store_batch() -> None:
        added = store.add_imported(batch) if batch else 0
        report.added += added
        report.duplicates += len(batch) - added
        batch.clear()

    for done, path in enumerate(files):
        progress(done / len(files))
        try:
            if store.is_history(path):
                store_batch()
                report.duplicates += store.count_games()
                continue
            chunks = chunks_of(path)
            if store.is_backup(start := next(chunks)):
                store_batch()
                share = stretch(progress, done / len(files), (done + 1) / len(files))
                _note(store.merge_backup(chain([start], chunks), share), report)
            else:
                batch.append(_snapshot(formats.read(start), own))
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
    with suppress(FileError):
        # A pipe can be read only once.
        return os.path.isfile(path) and (
            store.is_history(path) or store.is_backup(next(chunks_of(path)))
        )
    return False


def is_hidden(name: str) -> bool:
    """The import of a folder leaves out a file or a folder of such a name."""
    return name.startswith(".")


def _files_in(store: Store, path: str, report: Report) -> Iterator[str]:
    if not os.path.isdir(path):
        yield path
        return

    def note(error: OSError) -> None:
        report.failures.append((str(error.filename), str(unreadable(error))))

    for folder, folders, names in os.walk(path, onerror=note):
        folders[:] = sorted(name for name in folders if not is_hidden(name))
        files = (os.path.join(folder, name) for name in sorted(names) if not is_hidden(name))
        yield from (
            file for file in files if os.path.isfile(file) and not store.is_housekeeping(file)
        )


def _note(merged: Merged, report: Report) -> None:
    """Count a backup's games. Raises FormatError if it was not all there."""
    report.added += merged.added
    report.duplicates += merged.duplicates
    if merged.damage:
        raise FormatError(
            tr_count(
                "this backup is damaged ({cause}); {count} game was recovered from it",
                "this backup is damaged ({cause}); {count} games were recovered from it",
                merged.added + merged.duplicates,
                cause=merged.damage,
            )
        )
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
