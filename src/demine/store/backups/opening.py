"""Opens a backup, or a damaged history, as a private database of the current version."""

import os
import sqlite3
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from demine.core.errors import FormatError, StoreError, cause_of
from demine.core.progress import Progress, unwatched
from demine.language import tr
from demine.store import games, schema
from demine.store.backups.salvage import salvage
from demine.store.connection import TEMPORARY, DamagedError, NewerError, check, connect


class Backup(NamedTuple):
    db: sqlite3.Connection
    damage: str = ""  # if there is any, `db` holds what was left


@contextmanager
def opened(chunks: Iterable[bytes], progress: Progress = unwatched) -> Iterator[Backup]:
    """A copy can be migrated, and cannot be locked or changed by another program meanwhile.

    Raises FormatError if the file is at fault, and StoreError if there is no room to work in.
    """
    with ExitStack() as stack:
        try:
            path = os.path.join(stack.enter_context(tempfile.TemporaryDirectory()), "backup")
            with open(path, "wb") as copy:
                copy.writelines(chunks)
            if damage := _bring_up_to_date(path):
                db = stack.enter_context(salvaged(path, progress))
            else:
                db = stack.enter_context(connect(path))
        except NewerError as error:
            raise _unreadable(error) from error
        except (StoreError, OSError) as error:
            cause = cause_of(error)
            raise StoreError(
                tr("cannot make a working copy of the backup: {cause}", cause=cause)
            ) from error
        if damage and not games.total(db):
            raise _unreadable(damage)
        yield Backup(db, damage)


@contextmanager
def salvaged(path: str, progress: Progress) -> Iterator[sqlite3.Connection]:
    """Yield what is left of a damaged file, which stays as it is."""
    with connect(TEMPORARY) as db:
        with open(path, "rb") as file:
            salvage(file, db, progress)
        yield db


def _bring_up_to_date(path: str) -> str:
    """Migrate a sound file, or return what is wrong with it."""
    try:
        with connect(path) as db:
            check(db)
            schema.migrate(db)
    except DamagedError as error:
        return str(error)
    return ""


def _unreadable(cause: object) -> FormatError:
    return FormatError(tr("this backup cannot be read: {cause}", cause=cause))
