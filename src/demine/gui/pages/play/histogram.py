"""The player's winning times, with this game's place among them."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from demine.app.play.result.comparison import Comparison
from demine.app.skins.look import mixed
from demine.gui.skins import theme
from demine.gui.skins.drawing import plate, smooth_painter
from demine.language import tr

_TALLEST = 40
_GAP = 3


class Histogram(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._comparison: Comparison | None = None
        self.setFixedHeight(_TALLEST + theme.scaled(20))

    def show_comparison(self, comparison: Comparison | None) -> None:
        self._comparison = comparison
        self.setVisible(bool(comparison and comparison.bars))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (shown := self._comparison) or not shown.bars:
            return
        look, step = theme.look(), (self.width() + _GAP) / len(shown.bars)
        with smooth_painter(self) as painter:
            for at, count in enumerate(shown.bars):
                is_this = at == shown.this_bar
                height = max(round(_TALLEST * count / max(*shown.bars, 1)), 7 if is_this else 2)
                bar = QRectF(round(at * step), _TALLEST - height, round(step - _GAP), height)
                plate(
                    painter, bar, 2, look.accent if is_this else mixed(look.card, look.quiet, 0.3)
                )
            painter.setFont(theme.font(11))
            line = QRectF(self.rect()).adjusted(0, _TALLEST + 4, 0, 0)
            mine = tr("this game")
            width = painter.fontMetrics().horizontalAdvance(mine)
            left = min(max((shown.this_bar + 0.5) * step - width / 2, 0), self.width() - width)
            painter.setPen(QColor(look.accent))
            painter.drawText(line.translated(left, 0), Qt.AlignmentFlag.AlignLeft, mine)
            on_the_right = left < self.width() - left - width
            room = self.width() - left - width if on_the_right else left
            if painter.fontMetrics().horizontalAdvance(shown.others) + 8 <= room:
                painter.setPen(QColor(look.quiet))
                side = Qt.AlignmentFlag.AlignRight if on_the_right else Qt.AlignmentFlag.AlignLeft
                painter.drawText(line, side, shown.others)
