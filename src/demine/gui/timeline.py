"""A replay's slider, marked with its guesses, mistakes and longest pauses."""

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSlider

from demine.app.study.moments import MomentKind
from demine.app.study.review_page import ReviewPage
from demine.gui import icons, theme
from demine.language import tr

_EDGE = 10
_MARK = 18
_TRACK_Y = 29


class Timeline(QSlider):
    """Keys and screen readers move it by steps. The pointer moves it by time, as it is drawn."""

    def __init__(self, page: ReviewPage) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._page = page
        self.setRange(0, page.player.last_step)
        self.setFixedHeight(40)
        self.setAccessibleName(tr("Timeline"))
        self.setToolTip(tr("A cross is a mistake, a diamond a forced guess, a clock a long pause."))
        self.valueChanged.connect(lambda step: page.go_to_step(step))
        page.changed.connect(self._follow)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        marks = {
            MomentKind.MISTAKE: (icons.cross, colours.flag),
            MomentKind.GUESS: (icons.diamond, colours.evidence),
            MomentKind.PAUSE: (icons.clock, colours.muted),
        }
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        now = QPointF(self._x(self._page.share), _TRACK_Y)
        for colour, end in ((colours.gap, self.width() - _EDGE), (colours.accent, now.x())):
            icons.stroke(painter, colour, 5)
            painter.drawLine(QPointF(_EDGE, _TRACK_Y), QPointF(end, _TRACK_Y))
        for moment in self._page.marks:
            box = QRectF(self._x(moment.share) - _MARK / 2, 2, _MARK, _MARK)
            icons.draw(painter, *marks[moment.kind], box)
        icons.stroke(
            painter, colours.text if self.hasFocus() else colours.window, 2, colours.accent
        )
        painter.drawEllipse(now, 8, 8)
        painter.end()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        marks = {abs(self._x(moment.share) - x): moment for moment in self._page.marks}
        if event.position().y() < _MARK + 4 and marks and min(marks) < _MARK / 2:
            self._page.go_to_step(marks[min(marks)].step)
        else:
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._page.go_to_share((event.position().x() - _EDGE) / (self.width() - 2 * _EDGE))

    def _follow(self) -> None:
        with QSignalBlocker(self):
            self.setValue(self._page.player.step)
        self.update()

    def _x(self, share: float) -> float:
        return _EDGE + share * (self.width() - 2 * _EDGE)
