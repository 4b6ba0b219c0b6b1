"""A replay's slider, marked with its guesses, mistakes and longest pauses."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSlider

from demine.app.playback import Playback
from demine.coach.review import GUESSES, MISTAKES, Judged, Review
from demine.core.words import tr
from demine.gui import icons, theme

_EDGE = 10
_MARK = 18
_TRACK_Y = 29


def moments(review: Review | None) -> list[Judged]:
    """Return the moves worth a mark, in order."""
    if review is None:
        return []
    risky = [move for move in review.moves if move.kind in (*GUESSES, *MISTAKES) or move.fatal]
    return sorted({*risky, *review.hesitations})


class Timeline(QSlider):
    """Keys and screen readers move it by steps. The pointer moves it by time, as it is drawn."""

    def __init__(self, playback: Playback) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._playback = playback
        self.setRange(0, playback.last_step)
        self.setFixedHeight(40)
        self.setAccessibleName(tr("Timeline"))
        self.setToolTip(tr("A cross is a mistake, a diamond a forced guess, a clock a long pause."))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, playback = theme.colours(), self._playback
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        now = QPointF(self._x(playback.step, playback.time_ms), _TRACK_Y)
        for colour, end in ((colours.gap, self.width() - _EDGE), (colours.accent, now.x())):
            icons.stroke(painter, colour, 5)
            painter.drawLine(QPointF(_EDGE, _TRACK_Y), QPointF(end, _TRACK_Y))
        for move in moments(playback.review):
            box = QRectF(self._x_of(move) - _MARK / 2, 2, _MARK, _MARK)
            if move.kind in MISTAKES:
                icons.draw(painter, icons.cross, colours.flag, box)
            elif move.kind in GUESSES or move.fatal:
                icons.draw(painter, icons.diamond, colours.evidence, box)
            else:
                icons.draw(painter, icons.clock, colours.muted, box)
        icons.stroke(
            painter, colours.text if self.hasFocus() else colours.window, 2, colours.accent
        )
        painter.drawEllipse(now, 8, 8)
        painter.end()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x, playback = event.position().x(), self._playback
        marks = {abs(self._x_of(move) - x): move for move in moments(playback.review)}
        if event.position().y() < _MARK + 4 and marks and min(marks) < _MARK / 2:
            self.sliderPressed.emit()
            playback.go_to_step(playback.step_of(marks[min(marks)]))
        else:
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        playback = self._playback
        share = (event.position().x() - _EDGE) / (self.width() - 2 * _EDGE)
        self.sliderPressed.emit()
        if playback.duration_ms and share > 0:
            playback.go_to_time(round(share * playback.duration_ms))
        else:
            playback.go_to_step(round(share * playback.last_step))

    def _x_of(self, move: Judged) -> float:
        return self._x(self._playback.step_of(move), move.time_ms)

    def _x(self, step: int, time_ms: int) -> float:
        duration, steps = self._playback.duration_ms, max(self._playback.last_step, 1)
        share = time_ms / duration if duration else step / steps
        return _EDGE + share * (self.width() - 2 * _EDGE)
