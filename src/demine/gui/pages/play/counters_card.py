"""The figures of the game in progress."""

from PySide6.QtGui import QShowEvent

from demine.app.play.game_page import GamePage
from demine.gui.widgets.cards import Card
from demine.gui.widgets.figures import Figures


class CountersCard(Card):
    def __init__(self, page: GamePage) -> None:
        self._page = page
        self.figures = Figures()
        super().__init__(self.figures)
        self.figures.fill(page.counters.figures())
        page.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if self.isVisible():
            self.figures.fill(self._page.counters.figures())
