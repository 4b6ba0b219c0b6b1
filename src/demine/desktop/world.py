"""Puts the application's world together, around a toolkit's event loop."""

import sys
import time
from collections.abc import Callable
from datetime import date

from demine.app.application import App
from demine.app.ports import Callback, World
from demine.core.text import printable
from demine.desktop.threads import ThreadRunner
from demine.language import tr
from demine.store.log import log_fault
from demine.store.sqlite_store import SqliteStore


class SystemClock:
    def __init__(self, after: Callable[[int, Callback], None]) -> None:
        self._after = after

    def now(self) -> float:
        return time.time()

    def today(self) -> date:
        if sys.platform != "win32":
            time.tzset()  # or a change of time zone would go unnoticed until the next start
        return date.fromtimestamp(self.now())

    def steady_ms(self) -> int:
        # Not monotonic_ns: on Windows before Python 3.13, that ticks in steps of 15.6 ms.
        return time.perf_counter_ns() // 1_000_000

    def after(self, delay_ms: int, callback: Callback) -> None:
        self._after(delay_ms, callback)


def desktop_world(
    post: Callable[[Callback], None], after: Callable[[int, Callback], None]
) -> World:
    return World(SqliteStore(), ThreadRunner(post), SystemClock(after), log_fault)


def shut_down(app: App) -> None:
    """Close the application. With nothing drawn any more, a failure goes to standard error."""
    if failure := app.close():
        problem = tr("the latest changes were not saved: {cause}", cause=failure)
        print(f"demine: {printable(problem)}", file=sys.stderr)
