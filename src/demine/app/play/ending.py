"""From a game's last move to the next game or an undo: the result, its remark, and the question."""

from demine.app.play import summary
from demine.app.play.session import Played, Session
from demine.app.play.stray_keys import StrayKeys
from demine.app.play.summary import Summary
from demine.app.play.verdict import Verdict
from demine.app.services import Services
from demine.app.signals import Signal
from demine.app.tasks import FaultError
from demine.core.errors import InputError
from demine.core.history import Entry, Result
from demine.language import sentences

# A result is on disk before it is shown, unless the store takes longer than this.
_PATIENCE_MS = 500


class Ending:
    def __init__(self, services: Services, session: Session, verdict: Verdict) -> None:
        self.shown: Signal[[]] = Signal()
        self.remarked: Signal[[]] = Signal()  # the remark came after the result was shown
        self.answered: Signal[[]] = Signal()  # it no longer asks
        self.summary: Summary | None = None
        self.remark = ""  # a win's rank, or the coach's verdict on a loss
        self.asking = False  # whether to play again
        self.stray_keys = StrayKeys(services.clock)
        self._services = services
        self._session = session
        self._waiting: Summary | None = None  # for the store
        self._patience = services.timer(self._show)
        self._ranking = services.query()
        self._verdict = verdict
        verdict.found.connect(lambda: self._add_remark(verdict.spoken))
        session.ended.connect(self._begin)
        session.began.connect(self.clear)
        session.moved.connect(self._moved)

    @property
    def text(self) -> str:
        """All that is known so far, in sentences."""
        return sentences(str(self.summary), self.remark) if self.summary else ""

    def stop_asking(self) -> None:
        if self.asking:
            self.asking = False
            self.answered.emit()

    def clear(self) -> None:
        self._patience.stop()
        self._ranking.cancel()
        self._verdict.clear()
        self._waiting, self.summary, self.remark = None, None, ""
        self.stop_asking()

    def _moved(self, played: Played) -> None:
        if played.changed:
            self.clear()

    def _begin(self, entry: Entry) -> None:
        store = self._services.store
        self._waiting = summary.summarise(entry, self._session.game.last_move)
        if entry.result is Result.WON and not entry.ranked:
            self.remark = summary.why_unranked(entry)
        self._patience.start(_PATIENCE_MS)
        # A query runs after every save so far, so any answer means that the result is written.
        self._ranking.start(
            lambda job: summary.standing(entry, store.rank(entry)) if entry.ranked else "",
            self._saved,
            self._rank_failed,
        )

    def _saved(self, standing: str) -> None:
        if standing:
            self._add_remark(standing)
        self._show()

    def _rank_failed(self, error: InputError | FaultError) -> None:
        self._services.query_failed(error)
        self._show()

    def _show(self) -> None:
        if self._waiting is None:
            return
        self.summary, self._waiting = self._waiting, None
        self.asking = self._services.settings.now.end_dialog
        self.stray_keys.question_asked()
        self.shown.emit()
        if not self.summary.won:
            self._verdict.judge()

    def _add_remark(self, remark: str) -> None:
        self.remark = remark
        if self.summary:
            self.remarked.emit()
