"""Handing out the board that is being played, and what that costs."""

from demine.app.page import Voice
from demine.app.play.attempt import Attempt
from demine.app.play.session import Session
from demine.app.signals import Signal
from demine.core.layouts import to_code
from demine.language import sentences, tr


class Sharing:
    def __init__(self, session: Session, voice: Voice) -> None:
        self.copied: Signal[[str]] = Signal()  # for the clipboard
        self.disclosed: Signal[[Attempt]] = Signal()
        self._session = session
        self._voice = voice

    @property
    def has_code(self) -> bool:
        attempt = self._session.attempt
        begun = attempt.started_at is not None or attempt.known_board
        return begun and attempt.game.grid is not None

    def copy_code(self) -> None:
        attempt = self._session.attempt
        assert attempt.game.grid is not None
        advice = self.disclose(attempt) or tr("Paste it into demine to play this board.")
        self.copied.emit(to_code(attempt.game.grid, attempt.first_cell))
        self._voice.noticed.emit(sentences(tr("Copied the code of the board."), advice))

    def disclose(self, attempt: Attempt) -> str:
        """Note that this game's mines have been handed out. Returns what to say of that."""
        self.disclosed.emit(attempt)
        if attempt is not self._session.attempt or not attempt.is_live or attempt.demonstration:
            return ""
        was_known = attempt.known_board
        self._session.mark_shared()
        return "" if was_known else tr("It shows the mines, so this game will set no record.")
