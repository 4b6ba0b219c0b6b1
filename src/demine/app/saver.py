"""Writes to the store in the background, and keeps whatever could not be written yet."""

from collections import deque
from collections.abc import Callable

from demine.app.alerts import Alerts
from demine.app.ports import Callback, Lane, Store, World
from demine.app.timer import Timer
from demine.core.errors import StoreError
from demine.core.history import Snapshot

Change = Callable[[Store], object]

_GATHER_MS = 100  # lets the click be painted first, and quick clicks share one write


class Saver:
    def __init__(self, world: World, alerts: Alerts, timer: Callable[[Callback], Timer]) -> None:
        self._world = world
        self._alerts = alerts
        self._gathering = timer(self.flush)
        self._inbox: deque[tuple[str, Change]] = deque()  # the one thing that both threads touch
        self._unsaved: dict[str, Change] = {}
        self._failure: StoreError | None = None

    def save(self, subject: str, change: Change) -> None:
        """Make a change soon. It replaces any change to the same subject that is still waiting."""
        self._inbox.append((subject, change))
        if not self._gathering.running:
            self._gathering.start(_GATHER_MS)

    def save_game(self, snapshot: Snapshot) -> None:
        self.save(f"game {snapshot.entry.id}", lambda store: store.save_game(snapshot))
        if not snapshot.entry.in_progress:
            self.flush()

    def flush(self) -> None:
        """Start writing now, ahead of anything that is asked of the store after this."""
        self._gathering.stop()
        if self._inbox:
            self._world.runner.run(Lane.STORE, self._write_if_new)

    def close(self) -> StoreError | None:
        """Try once more, wait for the runner to finish, and return why anything is unsaved."""
        self._world.runner.run(Lane.STORE, self._write)
        self._world.runner.close()
        return self._failure

    def _write_if_new(self) -> None:
        # Behind a locked file these calls pile up, and each would wait for the lock again.
        if self._inbox:
            self._write()

    def _write(self) -> None:
        while self._inbox:
            subject, change = self._inbox.popleft()
            self._unsaved[subject] = change
        self._failure = None
        for subject in list(self._unsaved):
            change = self._unsaved.pop(subject)
            try:
                change(self._world.store)
            except Exception as error:
                self._unsaved[subject] = change  # now last, so that it holds up no other
                if isinstance(error, StoreError):
                    self._failure = error
                    self._alerts.store_failed(error)
                    return
                self._alerts.fault(error)
