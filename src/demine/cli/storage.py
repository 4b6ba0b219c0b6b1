"""The history as the commands use it: made whole first, with a bar for whatever takes long."""

import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from demine.cli.output import BAD_INPUT, complain
from demine.core.errors import InputError, StoreError
from demine.core.progress import Progress, unwatched
from demine.core.text import printable, quoted, tidy
from demine.language import tr, tr_in
from demine.store.sqlite_store import SqliteStore

_SHORTEST_START = 4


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


def add_ids(parser: ArgumentParser, *, several: bool) -> None:
    parser.add_argument(
        "ids",
        nargs="+" if several else 1,
        metavar=tr_in("placeholder", "ID"),
        help=tr("a game's id from `demine history`, or the start of one"),
    )


def game_named(store: SqliteStore, typed: str, *, removed: bool = False) -> str:
    """Return the id of the one game whose id starts so."""
    start, shown = printable(tidy(typed)).strip(), quoted(typed)
    ids = store.ledger.ids_starting(start, removed=removed) if start else []
    if not ids and start != start.lower():
        ids = store.ledger.ids_starting(start.lower(), removed=removed)
    if not ids and removed:
        raise InputError(tr("no game that can be brought back has the id {id}", id=shown))
    if not ids and start and store.ledger.ids_starting(start.lower(), removed=True):
        raise InputError(tr("{id} is removed: `demine forget --undo` brings it back", id=shown))
    if not ids:
        raise InputError(tr("no game in the history has the id {id}", id=shown))
    # A slip of one or two letters must not name a game.
    if ids != [start] and (len(ids) > 1 or len(start) < _SHORTEST_START):
        raise InputError(tr("{id} is too short to name one game: give more of its id", id=shown))
    return ids[0]


def for_each_game(typed_ids: Iterable[str], find: Callable[[str], str]) -> tuple[list[str], int]:
    """Return every id that `find` gives, and the exit status. It names the others."""
    found, status = [], 0
    for typed in typed_ids:
        try:
            found.append(find(typed))
        except StoreError:
            raise
        except InputError as error:
            complain(error)
            status = BAD_INPUT
    return list(dict.fromkeys(found)), status
