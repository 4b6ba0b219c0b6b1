"""The rarer figures of a finished game, worked out only for a player who asks for them."""

from demine.app.entry_words import Figure
from demine.app.figures import AT_THE_END, Reckoner, in_words
from demine.app.page import Voice
from demine.app.play.session import Played, Session
from demine.app.ports import Lane
from demine.app.services import AT_ONCE_MS, Services
from demine.app.signals import Signal
from demine.core.moves import Action, Record


class Details:
    def __init__(self, services: Services, session: Session, voice: Voice) -> None:
        self.changed: Signal[[]] = Signal()
        self.is_wanted = False  # it stays so from game to game
        self.figures: list[Figure] = []
        self._session = session
        self._voice = voice
        self._is_asked_for = False  # just now, so that the figures should be spoken
        self._reckoning = services.task(Lane.SOLVER, AT_ONCE_MS)
        session.began.connect(self._reckon)
        session.ended.connect(lambda entry: self._reckon())
        session.moved.connect(self._moved)

    def toggle(self) -> None:
        self.is_wanted = self._is_asked_for = not self.is_wanted
        self._reckon()

    def _moved(self, played: Played) -> None:
        if played.move.action is Action.UNDO:  # the game goes on, and they would betray its layout
            self._reckon()

    def _reckon(self) -> None:
        attempt = self._session.attempt
        self._reckoning.cancel()
        self._take([])
        if self.is_wanted and attempt.game.board.is_over():
            record, time_ms = attempt.record(), attempt.stopwatch.elapsed_ms
            self._reckoning.start(lambda job: _figures(record, time_ms), self._take, lambda _: None)

    def _take(self, figures: list[Figure]) -> None:
        self.figures = figures
        self.changed.emit()
        if figures and self._is_asked_for:
            self._is_asked_for = False
            self._voice.spoken.emit(in_words(figures))


def _figures(record: Record, time_ms: int) -> list[Figure]:
    return Reckoner(record).figures(AT_THE_END, time_ms)
