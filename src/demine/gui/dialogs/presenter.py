"""Shows dialogs over the main window. The game waits meanwhile."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from demine.app.commands.keys import key_of
from demine.app.pages import Pages


class Presenter:
    def __init__(self, main: QWidget, content: QWidget, pages: Pages) -> None:
        self.main = main
        self.opened: list[QWidget] = []
        self._pages = pages

    def present(self, window: QWidget) -> None:
        self._pages.current.leave()
        window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.opened.append(window)
        window.destroyed.connect(lambda: self._closed(window))
        key = QKeySequence(key_of(self._pages.play.services.settings.now, "quit"))
        QShortcut(key, window, lambda: self._pages.run("quit"))
        window.show()
        window.activateWindow()

    def _closed(self, window: QWidget) -> None:
        self.opened.remove(window)
        # Without a window manager, nothing else would give the keys back.
        alone = isValid(self.main) and not self.opened and not QApplication.activeWindow()
        if alone and self.main.isVisible():
            self.main.activateWindow()
