"""Writes a copy of a database, and keeps a few automatic ones in the data folder."""

import os
import re
import sqlite3
import time
from contextlib import closing, suppress

from demine.core.errors import FileError
from demine.core.files import is_a_draft, replacing
from demine.language import about, tr
from demine.store.folder import BACKUPS

MOST_COPIES = 4
MOST_BYTES = 256 << 20  # for all of them; the newest stays, whatever its size

_DAY_SECONDS = 24 * 60 * 60
# Strict, so that a backup that the player has put in the same folder is never dropped.
_NAME = re.compile(r"demine-(\d{6})-\d{8}-version-\d+\.sqlite3")


def write_copy(db: sqlite3.Connection, path: str) -> None:
    """Raises FileError, and leaves nothing behind, if it cannot be written."""
    _drop_old_drafts(os.path.dirname(os.path.realpath(path)))
    try:
        with replacing(path) as draft, closing(sqlite3.connect(draft)) as target:
            target.execute("PRAGMA journal_mode = OFF")  # a failure would leave the journal
            db.backup(target)
    except sqlite3.Error as error:
        raise FileError(tr("cannot be written: {cause}", cause=error)) from error


def automatic(folder: str) -> list[str]:
    """Return the paths of the automatic backups, the newest first."""
    names = sorted(filter(_NAME.fullmatch, _names(folder)), reverse=True)
    return [os.path.join(folder, BACKUPS, name) for name in names]


def is_due(folder: str, history: str) -> bool:
    """One is due a day after the last if anything has changed, or once the history has doubled."""
    if not (copies := automatic(folder)):
        return True
    now, last = os.stat(history), os.stat(copies[0])
    is_old = abs(time.time() - last.st_mtime) >= _DAY_SECONDS  # the clock may have been put back
    return (is_old and now.st_mtime > last.st_mtime) or now.st_size >= 2 * last.st_size


def is_current(folder: str, history: str, version: int) -> bool:
    """Say whether the newest is of this version, and made since the history last changed."""
    return any(
        path.endswith(f"-{version}.sqlite3") and os.path.getmtime(path) > os.path.getmtime(history)
        for path in automatic(folder)[:1]
    )


def write_automatic(db: sqlite3.Connection, folder: str, version: int) -> None:
    """Write one more, and only then drop the oldest. Raises OSError if it cannot be written."""
    os.makedirs(os.path.join(folder, BACKUPS), exist_ok=True)
    # Counted, not dated, so that a wrong clock cannot make the newest pass for the oldest.
    found = filter(None, map(_NAME.fullmatch, _names(folder)))
    number = max((int(name[1]) for name in found), default=0) + 1
    name = f"demine-{number:06}-{time.strftime('%Y%m%d')}-version-{version}.sqlite3"
    try:
        write_copy(db, os.path.join(folder, BACKUPS, name))
    except FileError as error:
        raise OSError(about(os.path.join(BACKUPS, name), error)) from error
    with suppress(OSError):  # another window is doing the same
        _drop_the_oldest(folder)


def _drop_the_oldest(folder: str) -> None:
    total = 0
    for place, path in enumerate(automatic(folder)):
        total += os.path.getsize(path)
        if place >= MOST_COPIES or (place and total > MOST_BYTES):
            os.remove(path)


def _drop_old_drafts(folder: str) -> None:
    """A program that is killed while it writes a backup leaves one behind."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if is_a_draft(entry.name) and time.time() - entry.stat().st_mtime > 60 * 60:
                os.remove(entry.path)


def _names(folder: str) -> list[str]:
    try:
        return os.listdir(os.path.join(folder, BACKUPS))
    except OSError:
        return []
