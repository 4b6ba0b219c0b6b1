"""Has a screen reader say something."""

from PySide6 import QtGui  # its accessibility classes take a while to load, so only when used
from PySide6.QtWidgets import QWidget


class Announcer:
    def __init__(self, window: QWidget) -> None:
        self._window = window

    def say(self, text: str) -> None:
        if text and self._window.isVisible():
            event = QtGui.QAccessibleAnnouncementEvent(self._window, text)
            QtGui.QAccessible.updateAccessibility(event)
