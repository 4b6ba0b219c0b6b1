"""Shows the other windows and dialogs over the main one. The game waits meanwhile."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from demine.app.commands.keys import bound_keys
from demine.app.play.page import PlayPage
from demine.gui.board_window import BoardWindow
from demine.gui.sizing import onto_screen


class Presenter:
    def __init__(self, main: BoardWindow, play: PlayPage) -> None:
        self.main = main
        self.opened: list[QWidget] = []
        self._play = play

    def present(self, window: QWidget) -> None:
        main = self.main
        self._play.leave()
        window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.opened.append(window)
        window.destroyed.connect(lambda: self._closed(window))
        if not isinstance(window, BoardWindow):  # those have the whole key map
            key = QKeySequence(bound_keys(main.settings.now.keys)["quit"])
            QShortcut(key, window, lambda: self._play.run("quit"))
        if window.testAttribute(Qt.WidgetAttribute.WA_Resized):
            window.resize(main.within_screen(window.size()))
        if window.parent() is None and main.isVisible():  # Qt centres only a child
            frame = QRect(QPoint(), window.size())
            frame.moveCenter(main.frameGeometry().center())
            window.move(onto_screen(frame, main))
        window.show()
        window.activateWindow()

    def _closed(self, window: QWidget) -> None:
        self.opened.remove(window)
        # Without a window manager, nothing else would give the keys back.
        alone = isValid(self.main) and not self.opened and not QApplication.activeWindow()
        if alone and self.main.isVisible():
            self.main.activateWindow()
