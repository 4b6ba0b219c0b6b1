"""The side panel that gives a hint, step by step."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from demine.app.board.adviser import Adviser
from demine.app.board.page import BoardPage
from demine.gui.board_window import PANEL_WIDTH
from demine.gui.widgets import STRETCH, button, column, label, row
from demine.language import Text, later, tr


class Wording(NamedTuple):
    title: Text
    idle: Text
    request: Text


IN_STEPS = Wording(
    later("Hint"),
    later("A hint comes in steps, so you can stop as soon as you see it yourself."),
    later("Get a hint"),
)


class Prose(QScrollArea):
    """Plain text of any length, which scrolls if it must."""

    def __init__(self) -> None:
        super().__init__()
        self.words = label()
        self.words.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setWidget(self.words)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)


class HintPanel(QWidget):
    def __init__(self, page: BoardPage, adviser: Adviser, wording: Wording = IN_STEPS) -> None:
        super().__init__()
        self._wording = wording
        self._adviser = adviser
        self.prose = Prose()
        self.more = button("", partial(page.run, "hint"))
        self.odds = button("", partial(page.run, "odds"))
        self.heading = row(label(str(wording.title), scale=1.2), STRETCH)
        self.setLayout(column(self.heading, self.prose, row(self.more, STRETCH, self.odds)))
        self.setFixedWidth(PANEL_WIDTH)
        adviser.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        adviser = self._adviser
        self.prose.words.setText("\n\n".join(adviser.text) or str(self._wording.idle))
        self.more.setText(tr("Tell me more") if adviser.has_more else str(self._wording.request))
        self.more.setEnabled(adviser.has_more or not adviser.text)
        self.odds.setText(tr("Hide the odds") if adviser.shows_odds else tr("Show the odds"))
