"""The history as the commands use it: made whole first, with a bar for whatever takes long."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from demine.cli.output import complain
from demine.core.errors import StoreError
from demine.core.progress import Progress, unwatched
from demine.language import tr
from demine.store.sqlite_store import SqliteStore


def open_store() -> SqliteStore:
    """Return the history, once it is checked, and rescued as far as the machine allows."""
    store = SqliteStore()

    def rescue() -> None:
        try:
            with progress_bar(tr("Rescuing your games…")) as progress:
                store.rescue(progress)
        except StoreError as error:
            complain(error)
        except KeyboardInterrupt:
            complain(tr("The rescue of your games will go on at the next start."))
            raise

    store.report_to(complain, rescue)
    if store.needs_rescue():
        rescue()
    store.count_games()  # a history that cannot be read says so now, and is waited for only once
    store.look_after(at_start=True)
    return store


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """Draw a bar on standard error, if that is a terminal."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield unwatched
        return
    from rich import progress  # only here: it is slow to load
    from rich.console import Console

    with progress.Progress(console=Console(stderr=True, soft_wrap=True), transient=True) as bar:
        task = bar.add_task(label, total=1)
        yield lambda share: bar.update(task, completed=share)
