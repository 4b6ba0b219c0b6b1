"""Looks after the history in a browser, where it gets no automatic backups.

A browser clears all of a site's data at once, so a copy would be lost with the history, and until
then take the room that the next games need.
"""

import os
from contextlib import suppress

from demine.core.errors import StoreError
from demine.core.progress import Progress
from demine.language import tr
from demine.store.backups.keeper import Keeper
from demine.store.connection import check

_QUICK_TO_CHECK = 1 << 20  # bytes; no input is taken during a check


class TabKeeper(Keeper):
    def look_after(self, *, at_start: bool) -> None:
        with suppress(StoreError, OSError):
            if at_start and os.path.getsize(self._history.path) <= _QUICK_TO_CHECK:
                self._history.read(check)
            if at_start:
                self._delete_what_has_expired()

    def rescue(self, progress: Progress) -> None:
        """A damaged file goes once it is rescued: no player could ever reach it."""
        super().rescue(progress)
        history = self._history
        if not history.unrescued():
            for name in history.files_set_aside():
                os.remove(os.path.join(history.folder, name))

    def _damage_to(self, path: str) -> str:
        return tr("The history was damaged.")
