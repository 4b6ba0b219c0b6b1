"""Slow work off the front end's thread."""

import threading
from collections.abc import Callable
from typing import TypeVar

from demine.app.signals import Post, Signal
from demine.core.game import CancelledError

T = TypeVar("T")

PROGRESS_AFTER_SECONDS = 0.2
_GRACE_SECONDS = 0.008  # work this quick is answered at once, so that nothing flickers


class Job:
    """What the work sees of its task."""

    def __init__(self) -> None:
        self.fraction: float | None = None
        self._cancelled = False

    def cancel(self) -> None:
        self._cancelled = True

    def cancelled(self) -> bool:
        return self._cancelled

    def progress(self, fraction: float) -> None:
        """Say how far the work is. Raises CancelledError if it is no longer wanted."""
        self.fraction = fraction
        if self._cancelled:
            raise CancelledError


class Task:
    """Runs one job at a time. Starting another cancels the one before."""

    def __init__(self, post: Post) -> None:
        self.job: Job | None = None
        self.label = ""
        self.busy_changed: Signal[[]] = Signal()
        self._post = post
        self._one_at_a_time = threading.Lock()  # quick restarts must not pile up solver runs

    @property
    def busy(self) -> bool:
        return self.job is not None

    def start(
        self,
        label: str,
        work: Callable[[Job], T],
        done: Callable[[T], object],
        failed: Callable[[ValueError], object],
    ) -> None:
        """Run `work`, then `done` or `failed` on this thread, unless it is cancelled first."""
        if self.job:
            self.job.cancel()
        self.job = job = Job()
        self.label = label
        outcome: list[Callable[[], object]] = []

        def deliver() -> None:
            if self.job is job:
                self.job = None
                self.busy_changed.emit()
                for report in outcome:
                    report()

        def run() -> None:
            try:
                with self._one_at_a_time:
                    job.progress(0)
                    job.fraction = None
                    result = work(job)
                outcome.append(lambda: done(result))
            except ValueError as error:
                cause = error
                outcome.append(lambda: failed(cause))
            except CancelledError:
                pass
            finally:
                self._post(deliver)

        thread = threading.Thread(target=run, name=label, daemon=True)
        thread.start()
        thread.join(_GRACE_SECONDS)
        if thread.is_alive():
            self.busy_changed.emit()
        else:
            deliver()

    def cancel(self) -> None:
        if self.job:
            self.job.cancel()
            self.job = None
            self.busy_changed.emit()
