"""How the player stands in a section of Puzzles: a figure, its curve, and a list to pick from."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from demine.app.puzzles.page import PuzzlePage
from demine.gui.skins import theme
from demine.gui.skins.drawing import smooth_painter, spread_over, stroke
from demine.gui.widgets.cards import Card
from demine.gui.widgets.labels import Badge, Label, small
from demine.gui.widgets.layout import STRETCH, column, row, turn
from demine.gui.widgets.picker import Picker
from demine.language import labelled


class ScoreCard(Card):
    def __init__(self, page: PuzzlePage) -> None:
        self._page = page
        self.label, self.note = small(wrap=False), small()
        self.figure, self.badge = Label(strong=True, wrap=False), Badge()
        self.curve, self.picker = _Curve(), Picker(page.pick)
        self._top = column(self.label, row(self.figure, self.badge, STRETCH), spacing=0)
        super().__init__(self._top, self.curve, self.note, self.picker, spacing=8)

    def refresh(self, *, is_low: bool, is_behind: bool) -> None:
        """It shrinks to a line in a low panel, and when a hint needs the room."""
        score, is_brief = self._page.score, is_low or is_behind
        options = None if is_behind else self._page.options
        is_one_line = is_brief and not options  # beside a list, the label goes above its figure
        turn(self.column, upright=not is_brief)
        turn(self._top, upright=not is_one_line)
        self._top.setSpacing(8 if is_one_line else 0)
        margin = 10 if is_one_line else 7 if is_brief else 16
        self.column.setContentsMargins(16, margin, 16, margin)
        self.label.show_text(score.label)
        self.figure.setFont(theme.font(theme.TITLE if is_brief else theme.BIG - 8, strong=True))
        self.figure.setText(score.figure)
        self.figure.setAccessibleName(labelled(score.label, score.figure))
        self.badge.show_text(score.badge)
        self.note.show_text("" if is_brief else score.note)
        self.curve.show_heights(() if is_brief else score.curve)
        self.picker.setVisible(options is not None)
        if options:
            self.picker.show_options(options)


class _Curve(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._heights: Sequence[float] = ()
        self.setFixedHeight(40)

    def show_heights(self, heights: Sequence[float]) -> None:
        self._heights = heights
        self.setVisible(bool(heights))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            stroke(painter, theme.look().accent, 2)
            painter.drawPolyline(
                spread_over(self._heights, QRectF(self.rect()).adjusted(2, 2, -2, -2))
            )
