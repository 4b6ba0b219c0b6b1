"""The coach's verdict on a loss: its words, its marks on the board, and its proof."""

from demine.app.board.adviser import Adviser
from demine.app.board.marks import Line
from demine.app.board.page import BoardPage
from demine.app.play.session import Session
from demine.app.ports import Lane
from demine.app.services import AT_ONCE_MS
from demine.app.signals import Signal
from demine.core.moves import Record
from demine.language import sentence, tr


class Verdict:
    def __init__(self, page: BoardPage, session: Session, adviser: Adviser) -> None:
        self.found: Signal[[]] = Signal()
        self.lead = ""  # such as "There was a safe move."
        self.line = Line(())  # the rest, which names cells by their marks
        self.spoken = ""  # all of it, with cells named by their places
        self.can_prove = False  # whether the command `why` has something to show
        self._session = session
        self._judging = page.services.task(Lane.SOLVER, AT_ONCE_MS)

    def judge(self) -> None:
        """Judge the game that has just been lost. `found` follows, perhaps before this returns."""
        record = self._session.game.record()
        self._judging.start(
            lambda job: _verdict(record),
            self._take,
            lambda error: self._take(sentence(error)),
            tr("Judging the last move…"),
        )

    def clear(self) -> None:
        self._judging.cancel()
        self.lead, self.line, self.spoken, self.can_prove = "", Line(()), "", False

    def _take(self, words: str) -> None:
        self.line, self.spoken = Line([words]), words
        self.found.emit()


def _verdict(record: Record) -> str:
    from demine.coach.review import verdict_sentence  # loads the solver

    return verdict_sentence(record)
