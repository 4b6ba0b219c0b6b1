"""Stops the clock while the window is not on show.

Qt calls a window unexposed when X11 unmaps it, and when a Wayland desktop suspends it or leaves a
frame unanswered for 100 ms. A busy desktop does that too, so it counts only if it lasts, and only
without the focus, which a hidden window always loses.
"""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from demine.app.pages import Pages

GRACE_MS = 200


def pause_when_unseen(window: QWidget, pages: Pages) -> None:
    _Watcher(window, pages)


class _Watcher(QObject):
    def __init__(self, window: QWidget, pages: Pages) -> None:
        super().__init__(window)
        self._window = window
        self._pages = pages
        self._has_had_the_focus = False  # until then, the window is only on its way
        self._is_in_the_background = False
        self._grace = QTimer(self, singleShot=True, interval=GRACE_MS)
        self._grace.timeout.connect(lambda: pages.current.leave())
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.focusWindowChanged.connect(self._focus_moved)
        pages.ticked.connect(self._ticked)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Expose:
            self._look()
        return False

    def _focus_moved(self) -> None:
        window = self._window
        if window.isActiveWindow():
            handle = window.windowHandle()
            if not self._has_had_the_focus:
                handle.windowStateChanged.connect(self._state_changed)
            self._has_had_the_focus, self._is_in_the_background = True, False
            handle.removeEventFilter(self)  # it would see every move of the pointer
            self._grace.stop()
        elif self._has_had_the_focus and window.isVisible():
            self._is_in_the_background = True
            window.windowHandle().installEventFilter(self)
            self._ticked()

    def _state_changed(self) -> None:
        if self._window.windowHandle().windowStates() & Qt.WindowState.WindowMinimized:
            self._pages.current.leave()

    def _ticked(self) -> None:
        if self._is_in_the_background:
            self._window.update(0, 0, 1, 1)  # Wayland can only leave unanswered what is drawn
            self._look()

    def _look(self) -> None:
        window = self._window
        if not window.isVisible() or window.windowHandle().isExposed():
            self._grace.stop()
        elif not self._grace.isActive():
            self._grace.start()
