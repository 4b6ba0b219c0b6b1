"""What every page shares: the settings, saving, alerts, and the ways to do something later."""

from collections.abc import Callable
from functools import partial
from weakref import WeakSet

from demine.app.alerts import Alerts
from demine.app.ports import Callback, Lane, World
from demine.app.saver import Saver
from demine.app.settings import SettingsKeeper
from demine.app.tasks import FaultError, Task
from demine.app.timer import Timer
from demine.core.errors import InputError, StoreError

AT_ONCE_MS = 8  # work this quick is answered before the next paint, so that nothing flickers


class Services:
    def __init__(self, world: World) -> None:
        self.store = world.store  # for a task's work alone: it blocks
        self.clock = world.clock
        self._runner = world.runner
        self._tasks: WeakSet[Task] = WeakSet()
        self._closed = False
        self.alerts = Alerts(world)
        self.saver = Saver(world, self.alerts, self.timer)
        self.settings = SettingsKeeper(self.saver)
        world.store.warn_through(self.alerts.about_history)

    def timer(self, due: Callback) -> Timer:
        return Timer(lambda delay, ring: self.clock.after(delay, partial(self._call, ring)), due)

    def task(self, lane: Lane, wait_ms: int = 0) -> Task:
        """Return a task for work that needs no history."""
        return self._task(lambda work: self._runner.run(lane, work, wait_ms), waits=wait_ms > 0)

    def query(self) -> Task:
        """Return a task for brief work on the history, as it is after every save so far."""

        def run(work: Callback) -> None:
            self.saver.flush()
            self._runner.run(Lane.STORE, work)

        return self._task(run)

    def chore(self) -> Task:
        """Like `query`, for work so long that later saves must not wait behind it."""

        def run(work: Callback) -> None:
            self.saver.flush()
            self._runner.run(Lane.STORE, lambda: self._runner.run(Lane.CHORES, work))

        return self._task(run)

    def query_failed(self, error: InputError | FaultError) -> None:
        """For a page that can go on without its answer. A fault has been told of already."""
        if isinstance(error, StoreError):
            self.alerts.store_failed(error)

    def close(self) -> StoreError | None:
        """Finish saving, and return the cause if that failed. Nothing signals after this."""
        self._closed = True
        for task in self._tasks:
            if task.job:
                task.job.cancel()
        failure = self.saver.close()
        self.store.close()
        return failure

    def _task(self, run: Callable[[Callback], None], waits: bool = False) -> Task:
        def post(callback: Callback) -> None:
            self._runner.post(partial(self._call, callback))

        task = Task(run, post, self.alerts, waits)
        self._tasks.add(task)
        return task

    def _call(self, callback: Callback) -> None:
        if not self._closed:
            with self.alerts.catching_faults():
                callback()
