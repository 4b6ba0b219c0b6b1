"""Marks the repeats of a held key that Qt takes for new presses under X11.

X sends a repeat as a release and a press with one time stamp. Qt knows it for a repeat only if
the press has arrived by the time that it reads the release, which often it has not.
"""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication, QKeyEvent


def watch_for_repeats() -> None:
    """From now on, every widget of the window that has the focus can trust `isAutoRepeat`."""
    window = QGuiApplication.focusWindow()
    if window and QGuiApplication.platformName() == "xcb" and not window.findChild(_Repeats):
        window.installEventFilter(_Repeats(window))


class _Repeats(QObject):
    _released: tuple[int, int] | None = None  # a scan code and a time

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.isAutoRepeat():
            return False
        code, time_ms = event.nativeScanCode(), event.timestamp()
        if not time_ms:  # a key that went round by a screen reader has lost its time
            return False
        if event.type() == QEvent.Type.KeyRelease:
            self._released = (code, time_ms)
        if event.type() != QEvent.Type.KeyPress or self._released != (code, time_ms):
            return False
        native = (code, event.nativeVirtualKey(), event.nativeModifiers())
        repeat = QKeyEvent(
            event.type(), event.key(), event.modifiers(), *native, event.text(), True
        )
        QGuiApplication.sendEvent(watched, repeat)
        return True
