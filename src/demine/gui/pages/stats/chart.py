"""Draws the chart of winning times."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from demine.app.skins.look import mixed
from demine.app.stats import words
from demine.app.stats.overview import Chart
from demine.gui.skins import theme
from demine.gui.skins.drawing import shape, smooth_painter, spread_over, stroke

_FEW = 30  # wins, which get larger dots


class ChartView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.chart = Chart()
        self.setMinimumHeight(theme.scaled(120))
        self.setAccessibleName(str(words.CHART))

    def show_chart(self, chart: Chart) -> None:
        self.chart = chart
        self.setAccessibleDescription(chart.words)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            painter.setPen(QColor(theme.look().quiet))
            if self.chart.dots:
                self._draw_times(painter, self._draw_axes(painter))
            else:
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect(), flags, self.chart.words)

    def _draw_axes(self, painter: QPainter) -> QRectF:
        """Return the room that is left for the times."""
        chart, align = self.chart, Qt.AlignmentFlag
        painter.setFont(theme.font(11))
        metrics = painter.fontMetrics()
        labels, line = max(map(metrics.horizontalAdvance, chart.levels)), metrics.height()
        plot = QRectF(self.rect()).adjusted(labels + 8, line / 2, 0, -line - 6)
        for at, level in enumerate(chart.levels):
            y = round(plot.bottom() - plot.height() * at / (len(chart.levels) - 1))
            place = QRectF(0, y - line, labels + 1, 2 * line)
            painter.drawText(place, align.AlignRight | align.AlignVCenter, level)
            rule = mixed(theme.look().card, theme.look().quiet, 0.18)
            painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), QColor(rule))
        below = QRectF(plot.left(), plot.bottom() + 6, plot.width(), line)
        for side, day in zip((align.AlignLeft, align.AlignRight), chart.dates, strict=True):
            painter.drawText(below, side, day)
        return plot.adjusted(6, 0, -6, 0)

    def _draw_times(self, painter: QPainter, plot: QRectF) -> None:
        look, dots = theme.look(), spread_over(self.chart.dots, plot)
        radius, strength = (4, 0.7) if len(dots) <= _FEW else (2.6, 0.45)
        stroke(painter, None, 0, mixed(look.card, look.accent, strength))
        for dot, height in zip(dots, self.chart.dots, strict=True):
            if 0 <= height <= 1:
                painter.drawEllipse(dot, radius, radius)
            else:  # an arrowhead says that it lies further off
                tip = -5 if height > 1 else 5
                painter.drawPolygon(
                    shape([(-5, -tip / 2), (5, -tip / 2), (0, tip)]).translated(dot)
                )
        stroke(painter, look.accent, 2.5)
        painter.drawPolyline(spread_over(self.chart.line, plot))
