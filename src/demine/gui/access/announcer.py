"""Has a screen reader speak a message once, wherever the focus is."""

import sys
from collections import deque
from typing import TYPE_CHECKING

from PySide6 import QtGui
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from demine.gui.access import reader

if TYPE_CHECKING:
    from demine.gui.access.orca import Notifications

# A reader breaks off to speak a new focus, so a message goes after the focus that came with it.
_AFTER_EVENT_MS = 20
_AFTER_ARRIVAL_MS = 250
_MOST_WAITING = 16
_IS_LINUX = sys.platform == "linux"


class Announcer(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._waiting: deque[str] = deque(maxlen=_MOST_WAITING)
        self._notifications: Notifications | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._speak)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusWindowChanged.connect(self._await_reader)

    def say(self, text: str) -> None:
        """Speak this soon. While the player is in another program, it waits."""
        if text:
            self._waiting.append(text)
            if not self._timer.isActive():
                self._timer.start(_AFTER_EVENT_MS)

    def _await_reader(self) -> None:
        self._timer.start(_AFTER_ARRIVAL_MS)

    def _speak(self) -> None:
        if not self._waiting or QApplication.activeWindow() is None:
            return
        messages = list(self._waiting)
        self._waiting.clear()
        if not reader.is_listening():
            return
        if _IS_LINUX:
            from demine.gui.access.orca import Notifications

            self._notifications = self._notifications or Notifications(self._window)
            self._notifications.say(messages)
        else:
            # As one, so that none can break off the one before.
            event = QtGui.QAccessibleAnnouncementEvent(self._window, "\n".join(messages))
            QtGui.QAccessible.updateAccessibility(event)
