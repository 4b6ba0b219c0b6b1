"""A board that is looked at, not played, with hints and odds beside it."""

from demine.app.board.adviser import Adviser
from demine.app.board.page import BoardPage
from demine.gui.board_window import BoardWindow
from demine.gui.hint_panel import IN_STEPS, HintPanel, Wording
from demine.gui.widgets import column


class AdvisedWindow(BoardWindow):
    def __init__(self, page: BoardPage, adviser: Adviser, wording: Wording = IN_STEPS) -> None:
        super().__init__(page)
        self.hints = HintPanel(page, adviser, wording)
        self.side = column(self.hints)
        self.panels.addLayout(self.side)
        adviser.said.connect(self.say)
