"""Stops the clock while the window is not on show."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from demine.app.pages import Pages


def pause_when_unseen(window: QWidget, pages: Pages) -> None:
    window.installEventFilter(_Watcher(window, pages))


class _Watcher(QObject):
    def __init__(self, window: QWidget, pages: Pages) -> None:
        super().__init__(window)
        self._window = window
        self._pages = pages

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowStateChange and self._window.isMinimized():
            self._pages.current.leave()
        return False
