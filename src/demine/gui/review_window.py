"""The replay player, with the coach's verdict on each move."""

from collections.abc import Callable

from PySide6.QtCore import QElapsedTimer, QSize, Qt, QTimer
from PySide6.QtWidgets import QWidget

from demine.app.attempt import Attempt
from demine.app.controls import Pointing
from demine.app.playback import Playback
from demine.app.session import Session
from demine.core.moves import Record
from demine.core.words import percent, printable, tr
from demine.gui import icons
from demine.gui.advised_window import AdvisedWindow
from demine.gui.board_window import PANEL_WIDTH
from demine.gui.forms import Choice
from demine.gui.hint_panel import Wording
from demine.gui.timeline import Timeline, moments
from demine.gui.widgets import STRETCH, BarButton, button, column, label, row

_SPEEDS = {str(speed): f"{speed:g}×" for speed in (0.25, 0.5, 1, 2, 4, 8)}
_FRAME_MS = 16
_WORDING = Wording("Proof", "See what could be known at this step.", "Show the proof")


class ReviewWindow(AdvisedWindow):
    def __init__(
        self,
        session: Session,
        record: Record,
        player: str,
        play: Callable[[Attempt], None],
        *,
        playing: bool,
    ) -> None:
        self.playback = playback = Playback(record, session.post)
        super().__init__(session.library, playback.scene, Pointing(), playback.adviser, _WORDING)
        self._play = play
        self._stopwatch = QElapsedTimer()
        self._frames = QTimer(self, interval=_FRAME_MS)
        self._frames.timeout.connect(self._advance)
        self.setWindowTitle(tr("Review: {kind} – demine").format(kind=record.rules.title))
        self._build_transport()
        self._build_verdict(player)
        self.commands |= {
            "open": self.toggle_playing,
            "pause": self.toggle_playing,
        }
        self.progress.watch(playback.reviewing)
        playback.changed.connect(self._refresh)
        # A loss opens on its fatal move, anything else at its start.
        playback.go_to_step(playback.last_step - 1 if playback.lost and not playing else 0)
        self.resize(self.size_for_board().expandedTo(QSize(0, 560)))
        playback.start_review()
        if playing:
            self.toggle_playing()

    def ask(self) -> None:
        self._pause()
        self.adviser.prove(self.playback.next_cell)

    def step_by(self, steps: int) -> None:
        self._go_to(self.playback.step + steps)

    def next_moment(self) -> None:
        """Go to the next guess, mistake or long pause, and from the last to the first."""
        playback = self.playback
        if steps := [playback.step_of(move) for move in moments(playback.review)]:
            self._go_to(next((step for step in steps if step > playback.step), steps[0]))

    def toggle_playing(self) -> None:
        if self._frames.isActive():
            self._pause()
            return
        if self.playback.step == self.playback.last_step:
            self.playback.go_to_step(0)
        self._stopwatch.start()
        self._frames.start()
        self._refresh()

    def play_on(self) -> None:
        playback = self.playback
        playback.go_to_step(min(playback.step, playback.last_step - 1))
        attempt = Attempt.continued(playback.record, playback.moves_made)
        self._play(attempt)
        self.close()

    def _build_transport(self) -> None:
        self.timeline = Timeline(self.playback)
        self.timeline.sliderPressed.connect(self._pause)
        self.timeline.valueChanged.connect(self._go_to)
        self.play_button = BarButton(tr("Play"), self.toggle_playing, icons.play)
        self.play_button.setMinimumWidth(78)
        self.speed = Choice(_SPEEDS, "1")
        self.speed.setAccessibleName(tr("Speed"))
        self.speed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clock = label(muted=True, wrap=False)
        back = BarButton(tr("&Back"), lambda: self.step_by(-1))
        step = BarButton(tr("&Step"), lambda: self.step_by(1))
        mark = BarButton(tr("&Next mark"), self.next_moment)
        controls = row(
            self.play_button, back, step, mark, self.speed, STRETCH, self.clock, spacing=2
        )
        self.main_column.insertWidget(1, self.timeline)
        self.main_column.insertLayout(2, controls)
        self.message.setText(self.timeline.toolTip())

    def _build_verdict(self, player: str) -> None:
        self.verdict = label()
        self.survival = label(muted=True)
        self.comment = label()
        self.comment.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.comment.setMinimumHeight(7 * self.fontMetrics().lineSpacing())
        title = tr("Played by {player}") if player else tr("Review")
        self.heading = label(title.format(player=printable(player)[:60]), scale=1.2)
        panel = QWidget()
        play_on = row(button(tr("&Play on from here"), self.play_on), STRETCH)
        panel.setLayout(
            column(self.titled(self.heading), self.verdict, self.survival, self.comment, play_on)
        )
        panel.setFixedWidth(PANEL_WIDTH)
        self.side.insertWidget(0, panel)
        self.side.setStretch(1, 1)

    def _go_to(self, step: int) -> None:
        self._pause()
        self.playback.go_to_step(step)
        self.say(self.playback.describe())

    def _pause(self) -> None:
        self._frames.stop()
        self.play_button.present(tr("Play"), icons.play)

    def _advance(self) -> None:
        playback = self.playback
        passed = round(self._stopwatch.restart() * float(self.speed.value))
        playback.go_to_time(playback.time_ms + passed)
        if playback.step == playback.last_step:
            self._pause()

    def _refresh(self) -> None:
        playback, review = self.playback, self.playback.review
        if self._frames.isActive():
            self.play_button.present(tr("Pause"), icons.pause)
        self.timeline.blockSignals(True)
        self.timeline.setValue(playback.step)
        self.timeline.blockSignals(False)
        self.timeline.update()
        times = {"now": playback.time_ms / 1000, "end": playback.duration_ms / 1000}
        self.clock.setText(tr("{now:.1f} / {end:.1f} s").format(**times))
        verdict = review.sentence if review else playback.problem
        self.verdict.setText(verdict)
        self.comment.setText(playback.describe(skip_verdict=True))
        if review and playback.lost and review.survival < 1:  # other verdicts say it themselves
            text = tr("Chance of surviving all the guesses taken: {chance}")
            self.survival.setText(text.format(chance=percent(review.survival)))
        self.board.path = playback.trail()
        self.board.viewport().update()
