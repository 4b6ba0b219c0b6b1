"""The player's best time and streak on the kind of board that is being played."""

from demine.app.play.session import Session
from demine.app.services import Services
from demine.app.signals import Signal
from demine.core.history import Win
from demine.language import duration, tr, tr_count, tr_in

_AFTER_MS = 50  # so that the new board, or the result, is painted first


class Bests:
    def __init__(self, services: Services, session: Session) -> None:
        self.changed: Signal[[]] = Signal()
        self.rows: list[tuple[str, str]] = []  # labels and values; none until they have been read
        self._services = services
        self._session = session
        self._query = services.query()
        self._soon = services.timer(self._read)
        session.began.connect(self.refresh)  # the game before may have ended a streak
        session.ended.connect(lambda entry: self.refresh())

    def refresh(self) -> None:
        """Read the history again, as after an import."""
        self._query.cancel()
        self._soon.start(_AFTER_MS)

    def _read(self) -> None:
        store, rules = self._services.store, self._session.game.rules
        self._query.start(
            lambda job: (store.best_wins(rules, 1), store.streak(rules)),
            lambda found: self._show(_rows(*found)),
            lambda error: self._show([]),  # saving reports whatever is wrong with the history
        )

    def _show(self, rows: list[tuple[str, str]]) -> None:
        if rows != self.rows:
            self.rows = rows
            self.changed.emit()


def _rows(best: list[Win], streak: int) -> list[tuple[str, str]]:
    if not best:
        return [(tr("Your best"), tr("Win to set one"))]
    wins = tr_count("{count} win", "{count} wins", streak)
    return [
        (tr("Your best"), duration(best[0].time_ms)),
        (tr("Streak"), wins if streak else tr_in("a streak", "None")),
    ]
