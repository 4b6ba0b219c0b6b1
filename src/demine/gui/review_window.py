"""Draws the review of a game: its board, its timeline, and the coach's words."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from demine.app.play.page import PlayPage
from demine.app.study.review_page import SPEEDS, ReviewPage
from demine.core.moves import Record
from demine.gui import icons
from demine.gui.advised_window import AdvisedWindow
from demine.gui.board_window import PANEL_WIDTH
from demine.gui.forms import Choice
from demine.gui.hint_panel import Wording
from demine.gui.timeline import Timeline
from demine.gui.widgets import STRETCH, BarButton, button, column, label, row
from demine.language import later, plain_number, tr, tr_in

_WORDING = Wording(
    later("Proof"), later("See what could be known at this step."), later("Show the proof")
)


class ReviewWindow(AdvisedWindow):
    def __init__(self, play: PlayPage, record: Record, played_by: str, *, playing: bool) -> None:
        self.page = page = ReviewPage(play, record, played_by)
        super().__init__(page, page.adviser, _WORDING)
        self.setWindowTitle(tr("Review: {kind} – demine", kind=record.rules.title))
        self._build_transport()
        self._build_verdict()
        page.changed.connect(self._refresh)
        page.start(playing=playing)
        self.resize(self.size_for_board().expandedTo(QSize(0, 560)))

    def play_on(self) -> None:
        self.page.play_on()
        self.close()

    def _build_transport(self) -> None:
        page = self.page
        self.timeline = Timeline(page)
        self.play_button = BarButton("", page.toggle_playing, icons.play)
        self.play_button.setMinimumWidth(78)
        self.speed = Choice(
            {str(speed): f"{plain_number(speed)}×" for speed in SPEEDS}, str(page.speed)
        )
        self.speed.setAccessibleName(tr("Speed"))
        self.speed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.speed.currentIndexChanged.connect(self._change_speed)
        self.clock = label(muted=True, wrap=False)
        back = BarButton(tr("&Back"), lambda: page.go_to_step(page.player.step - 1))
        step = BarButton(tr("&Step"), lambda: page.go_to_step(page.player.step + 1))
        mark = BarButton(tr("&Next mark"), page.next_moment)
        controls = row(
            self.play_button, back, step, mark, self.speed, STRETCH, self.clock, spacing=2
        )
        self.main_column.insertWidget(1, self.timeline)
        self.main_column.insertLayout(2, controls)
        self.message.setText(self.timeline.toolTip())

    def _build_verdict(self) -> None:
        self.verdict = label()
        self.survival = label(muted=True)
        self.comment = label()
        self.comment.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.comment.setMinimumHeight(7 * self.fontMetrics().lineSpacing())
        self.heading = label(self.page.heading, scale=1.2)
        panel = QWidget()
        play_on = row(button(tr("&Play on from here"), self.play_on), STRETCH)
        panel.setLayout(
            column(self.titled(self.heading), self.verdict, self.survival, self.comment, play_on)
        )
        panel.setFixedWidth(PANEL_WIDTH)
        self.side.insertWidget(0, panel)
        self.side.setStretch(1, 1)

    def _change_speed(self) -> None:
        self.page.speed = float(self.speed.value)

    def _refresh(self) -> None:
        page = self.page
        if page.playing:
            self.play_button.present(tr("Pause"), icons.pause)
        else:
            self.play_button.present(tr_in("a replay", "Play"), icons.play)
        self.clock.setText(page.time)
        self.verdict.setText(page.verdict)
        self.survival.setText(page.survival)
        self.comment.setText(page.describe(skip_verdict=True))
        self.board.path = page.player.trail()
        self.board.viewport().update()
