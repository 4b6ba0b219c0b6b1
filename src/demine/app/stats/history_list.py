"""The history as a list that reads only the stretches being looked at."""

from demine.app.services import Services
from demine.app.signals import Signal
from demine.app.stats.tables import history_row
from demine.app.tasks import FaultError
from demine.core.errors import InputError
from demine.core.history import Entry

_STRETCH = 200  # lines


class HistoryList:
    def __init__(self, services: Services) -> None:
        self.counted: Signal[[]] = Signal()
        self.arrived: Signal[[]] = Signal()  # lines that were missing can be asked for again
        self.total = 0
        self._services = services
        self._query = services.query()
        self._stretches: dict[int, list[tuple[Entry, list[str]]]] = {}

    def start(self) -> None:
        """Read it afresh."""
        services = self._services
        self._query.start(
            lambda job: services.store.count_games(), self._set_total, services.query_failed
        )

    def close(self) -> None:
        self._query.cancel()

    def entry(self, line: int) -> Entry | None:
        found = self._line(line)
        return found[0] if found else None

    def texts(self, line: int) -> list[str] | None:
        """Return a line's columns, or None while it is on its way."""
        found = self._line(line)
        return found[1] if found else None

    def _set_total(self, total: int) -> None:
        self.total, self._stretches = total, {}
        self.counted.emit()

    def _line(self, line: int) -> tuple[Entry, list[str]] | None:
        if not 0 <= line < self.total:
            return None
        stretch, place = divmod(line, _STRETCH)
        # One at a time, so that a fast scroll does not queue every stretch that it passes.
        if stretch not in self._stretches and not self._query.busy:
            self._read(stretch)
        lines = self._stretches.get(stretch, [])
        return lines[place] if place < len(lines) else None

    def _read(self, stretch: int) -> None:
        def take(entries: list[Entry]) -> None:
            self._stretches[stretch] = [(entry, history_row(entry)) for entry in entries]
            self.arrived.emit()

        def fail(error: InputError | FaultError) -> None:
            self._services.query_failed(error)
            take([])

        store = self._services.store
        self._query.start(lambda job: store.newest_games(_STRETCH, stretch * _STRETCH), take, fail)
