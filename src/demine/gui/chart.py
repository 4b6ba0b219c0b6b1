"""Winning times in the order that they were set, with a running average."""

import math
from collections.abc import Sequence
from statistics import fmean

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from demine.core.history import Win
from demine.gui import icons, theme
from demine.language import date, plain_number, seconds, tr

_AVERAGED = 10


class ProgressChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.wins: Sequence[Win] = ()
        self._averages: list[float] = []
        self.setMinimumSize(300, 190)
        self.setAccessibleName(tr("Chart of winning times"))

    def show_wins(self, wins: Sequence[Win]) -> None:
        self.wins = wins
        times = [win.time_ms for win in wins]
        self._averages = [
            fmean(times[max(at - _AVERAGED, 0) : at]) for at in range(1, len(wins) + 1)
        ]
        words = tr("No ranked wins yet.")
        if wins:
            first, last = (seconds(round(self._averages[at])) for at in (0, -1))
            words = tr("The average went from {first} to {last}.", first=first, last=last)
        self.setAccessibleDescription(words)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(self.rect(), QColor(theme.colours().open))
        painter.setPen(QColor(theme.colours().muted))
        if self.wins:
            self._draw(painter)
        else:
            painter.drawText(
                self.rect(), Qt.AlignmentFlag.AlignCenter, self.accessibleDescription()
            )
        painter.end()

    def _draw(self, painter: QPainter) -> None:
        colours, align = theme.colours(), Qt.AlignmentFlag
        plot = QRectF(self.rect()).adjusted(58, 34, -16, -28)
        slowest = max(win.time_ms for win in self.wins) / 1000
        step = _round_step(max(slowest, 1) / 4)
        top = step * max(math.ceil(slowest / step), 1)

        def point(at: int, time_ms: float) -> QPointF:
            across = at / (len(self.wins) - 1) if len(self.wins) > 1 else 0.5
            up = time_ms / 1000 / top
            return QPointF(plot.left() + across * plot.width(), plot.bottom() - up * plot.height())

        title = tr("Latest wins, and the average of {number}", number=_AVERAGED)
        painter.drawText(QPointF(10, 20), title)
        dates = QRectF(plot.left(), plot.bottom() + 6, plot.width(), 20)
        for side, win in ((align.AlignLeft, self.wins[0]), (align.AlignRight, self.wins[-1])):
            painter.drawText(dates, side, date(win.started_at) if win.started_at else "")
        for line in range(round(top / step) + 1):
            y = point(0, line * step * 1000).y()
            painter.setPen(QColor(colours.muted))
            text = tr("{seconds} s", seconds=plain_number(line * step))
            painter.drawText(QRectF(0, y - 10, 52, 20), align.AlignRight | align.AlignVCenter, text)
            icons.stroke(painter, colours.gap, 1)
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
        icons.stroke(painter, colours.hidden, 0, colours.hidden)
        for at, win in enumerate(self.wins):
            painter.drawEllipse(point(at, win.time_ms), 2.6, 2.6)
        icons.stroke(painter, colours.accent, 2)
        painter.drawPolyline([point(at, time) for at, time in enumerate(self._averages)])


def _round_step(least: float) -> float:
    unit = 10.0 ** math.floor(math.log10(least))
    return next(unit * times for times in (1, 2, 5, 10) if unit * times >= least)
