"""Holds the panes, and shows that of the page on show."""

from PySide6.QtWidgets import QWidget

from demine.gui.pages.pane import Frame, Pane
from demine.gui.pages.play.pane import PlayPane
from demine.gui.widgets.layout import column


class Deck(QWidget):
    def __init__(self, frame: Frame) -> None:
        super().__init__()
        self.play = PlayPane(frame)
        self.current: Pane = self.play
        self.setLayout(column(self.play))
