"""Which games another running demine is playing.

Each process holds a lock on an empty file, and marks its games with that file's name. The system
frees the lock however the process ends.
"""

import os
import sqlite3
import sys
import time
from contextlib import ExitStack, closing, suppress

FOLDER_NAME = "locks"

_STALE_SECONDS = 60


class Owner:
    def __init__(self, folder: str) -> None:
        self.name = os.urandom(8).hex()
        self._folder = folder
        self._lock: ExitStack | None = None

    def hold(self) -> str:
        """Take the lock if need be, and return the name to mark games with."""
        if self._lock is None:
            locks = os.path.dirname(_lock_path(self._folder, self.name))
            os.makedirs(locks, exist_ok=True)
            self._sweep(locks)
            self._lock = _take(_lock_path(self._folder, self.name))
        return self.name

    def is_running(self, name: str) -> bool:
        """Say whether the owner of this name, which may be this one, is still there."""
        return is_running(self._folder, name)

    def release(self) -> None:
        if self._lock is not None:
            self._lock.close()
            self._lock = None
            with suppress(OSError):
                os.remove(_lock_path(self._folder, self.name))

    def _sweep(self, locks: str) -> None:
        for lock in os.scandir(locks):
            with suppress(OSError):
                # A new file may be about to be locked by a process that is just starting.
                old = time.time() - lock.stat().st_mtime > _STALE_SECONDS
                if old and not is_running(self._folder, lock.name):
                    os.remove(lock.path)


def is_running(folder: str, name: str) -> bool:
    if not str(name).isalnum() or not os.path.exists(_lock_path(folder, name)):
        return False
    try:
        with _take(_lock_path(folder, name)):
            return False
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    except OSError as error:
        return isinstance(error, BlockingIOError)


def _lock_path(folder: str, name: str) -> str:
    return os.path.join(folder, FOLDER_NAME, str(name))


def _take(path: str) -> ExitStack:
    """Return the lock, to be closed. Raises at once if it is held."""
    with ExitStack() as lock:
        if sys.platform == "win32":
            db = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
            lock.enter_context(closing(db))
            db.execute("PRAGMA journal_mode = OFF")
            db.execute("BEGIN EXCLUSIVE")
        else:
            import fcntl

            # Not SQLite's kind of lock, which POSIX drops as soon as anything else in this process
            # has opened and closed the file: an import, or even a file dialog.
            fcntl.flock(lock.enter_context(open(path, "ab")), fcntl.LOCK_EX | fcntl.LOCK_NB)
        return lock.pop_all()
