"""Keeps the main window the size of its board, or the size that the player gave it."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtWidgets import QWidget

from demine.app.settings import WindowSize
from demine.gui.board_window import BoardWindow


class Sizing:
    def __init__(self, window: BoardWindow) -> None:
        self._window = window
        self._board = (0, 0)  # the rows and columns that the window was last sized for
        self._widened_by = 0
        self._settled = QTimer(window, singleShot=True, interval=400)
        self._settled.timeout.connect(self.remember)

    def fit_board(self) -> None:
        window, settings = self._window, self._window.settings.now
        board = (window.scene.rows, window.scene.columns)
        if board == self._board:
            return
        self._board = board
        if (kept := settings.window) and (kept.rows, kept.columns) == board:
            self._resize(QSize(kept.width + self._widened_by, kept.height))
        else:
            self._resize(window.size_for_board())
        if settings.maximised and not window.isVisible():
            window.setWindowState(Qt.WindowState.WindowMaximized)

    def widen(self, by: int) -> None:
        """Make room for a side panel, so that the board stays where it is."""
        width = self._window.width()
        self._resize(QSize(width + by, self._window.height()))
        self._widened_by = self._window.width() - width

    def narrow(self) -> None:
        window = self._window
        for layout in (window.panels, window.layout()):
            if layout:
                layout.activate()  # or the panel that has just gone would hold the window wide
        self._resize(QSize(window.width() - self._widened_by, window.height()))
        self._widened_by = 0

    def remember_soon(self) -> None:
        self._settled.start()

    def remember(self) -> None:
        window = self._window
        window.settings.change(maximised=window.isMaximized())
        if not window.isMaximized():
            (rows, columns), width = self._board, window.width() - self._widened_by
            window.settings.change(window=WindowSize(rows, columns, width, window.height()))

    def _resize(self, size: QSize) -> None:
        window = self._window
        if window.isMaximized() or window.isFullScreen():
            return
        window.resize(window.within_screen(size))
        frame = window.frameGeometry()
        if window.isVisible() and (corner := onto_screen(frame, window)) != frame.topLeft():
            window.move(corner)


def onto_screen(frame: QRect, beside: QWidget) -> QPoint:
    """Return the nearest top left corner that puts a frame on that widget's screen."""
    screen = beside.screen().availableGeometry()
    return QPoint(
        max(min(frame.left(), screen.right() + 1 - frame.width()), screen.left()),
        max(min(frame.top(), screen.bottom() + 1 - frame.height()), screen.top()),
    )
