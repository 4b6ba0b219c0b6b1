"""Keeps the main window the size of its board, or the size that the player gave it."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from demine.gui.board.camera import CELL
from demine.gui.pages.play.pane import PlayPane


class Sizing:
    def __init__(self, window: QWidget, play: PlayPane, header_height: int) -> None:
        self._window = window
        self._play = play
        self._header = QSize(0, header_height)
        window.setMinimumSize(400, 480)
        play.page.session.began.connect(self._fit_board)
        self._fit_board()

    def remember(self) -> None:
        self._play.settings.change(maximised=self._window.isMaximized())

    def _fit_board(self) -> None:
        window, play = self._window, self._play
        size = play.size_for(play.settings.now.cell_size or CELL) + self._header
        window.resize(size.boundedTo(window.screen().availableSize() - QSize(16, 48)))
