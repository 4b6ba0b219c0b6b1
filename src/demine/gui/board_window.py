"""What every window with a board has: the view, a side panel, a message line and the keys."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QBoxLayout, QMainWindow, QWidget

from demine.app.board.page import BoardPage
from demine.app.commands.keys import bound_keys, commands_by_key
from demine.app.commands.table import COMMANDS
from demine.gui.accessible import announce
from demine.gui.board_view import BoardView
from demine.gui.camera import CELL
from demine.gui.gestures import Gestures
from demine.gui.progress import Progress
from demine.gui.widgets import BarButton, column, label, row
from demine.language import tr

PANEL_WIDTH = 270
_MARGIN = 10
_SMALLEST_BOARD = QSize(160, 96)


class BoardWindow(QMainWindow):
    def __init__(self, page: BoardPage) -> None:
        super().__init__()
        self._page = page
        self.settings = page.services.settings
        self.scene = page.scene
        self.board = BoardView(page.scene)
        self.board.setMinimumSize(_SMALLEST_BOARD)
        self.gestures = Gestures(self.board, page.pointing)
        self.progress = Progress(page.tasks)
        self.message = label(muted=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        # Two lines are kept free, so that a message never moves the board.
        self.message.setFixedHeight(2 * self.message.fontMetrics().lineSpacing() + 2)
        self.main_column = column(self.board, self.progress, self.message, spacing=6)
        self.main_column.setStretchFactor(self.board, 1)
        self.panels = row(self.main_column, margin=_MARGIN, spacing=_MARGIN)
        self.panels.setStretch(0, 1)
        centre = QWidget()
        centre.setLayout(self.panels)
        self.setCentralWidget(centre)
        page.actions |= {
            "zoom_in": lambda: self.board.zoom_by(1),
            "zoom_out": lambda: self.board.zoom_by(-1),
            "fit": self.board.fit,
            "quit": QApplication.closeAllWindows,
        }
        page.voice.noticed.connect(self.notify)
        page.voice.spoken.connect(self.say)
        self.board.setFocus()

    def key_of(self, command: str) -> str:
        return written_key(bound_keys(self.settings.now.keys).get(command, ""))

    def say(self, text: str) -> None:
        announce(self.board, text)

    def notify(self, text: str) -> None:
        self.message.setText(text)
        self.say(text)

    def escape(self) -> None:
        if not self._page.tasks.cancel():
            self.close()

    def titled(self, heading: QWidget) -> QBoxLayout:
        """Return a side panel's first line, with a button that closes the window."""
        line = row(heading, BarButton(tr("Close"), self.close))
        line.setStretch(0, 1)
        return line

    def size_for_board(self) -> QSize:
        """Return the size that shows the whole board, or as much of it as the screen can."""
        rows, columns, least = self.scene.rows, self.scene.columns, self.main_column.minimumSize()
        # A small board's cells grow a little, to fill the width that the bars need anyway.
        cell = min(max(CELL, least.width() // max(rows, columns)), CELL * 3 // 2)
        column = QSize(columns * cell, rows * cell + least.height() - _SMALLEST_BOARD.height())
        has = QSize(least.width(), self.panels.minimumSize().height() - 2 * _MARGIN)
        return self.within_screen(self.minimumSizeHint() + (column - has).expandedTo(QSize(0, 0)))

    def within_screen(self, size: QSize) -> QSize:
        return size.boundedTo(self.screen().availableSize() - QSize(16, 48))  # less the frame

    def closeEvent(self, event: QCloseEvent) -> None:
        self._page.close()
        event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        name = self._command_for(event)
        if event.key() == Qt.Key.Key_Escape:
            self.escape()
        elif name is None or (event.isAutoRepeat() and not COMMANDS[name].repeats):
            event.ignore()
        elif not COMMANDS[name].at_cursor:
            self.run_by_key(name, event.key())
        elif self.board.hasFocus():
            self.board.show_cursor(True)
            self.board.show_cursor_cell()
            self.run_by_key(name, event.key())

    def run_by_key(self, command: str, key: int) -> None:
        self._page.run(command)

    def _command_for(self, event: QKeyEvent) -> str | None:
        commands = commands_by_key(self.settings.now.keys)
        modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        # Without Shift too: on many keyboards a plus sign cannot be typed without it.
        for held in (modifiers, modifiers & ~Qt.KeyboardModifier.ShiftModifier):
            if command := commands.get(QKeySequence(held.value | event.key()).toString()):
                return command
        return None


def written_key(key: str) -> str:
    """Return a key as this system writes it."""
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
