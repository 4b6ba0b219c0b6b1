"""Lets a menu's Latin letters pick its items on a layout that has none."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QMenu

from demine.gui.keys.positions import latin_key


class MenuLetters(QObject):
    def __init__(self, menu: QMenu) -> None:
        super().__init__(menu)
        for each in (menu, *menu.findChildren(QMenu)):
            each.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        assert isinstance(watched, QMenu)
        latin, own = latin_key(event), f"&{event.text().lower()}"
        if not latin or any(own in action.text().lower() for action in watched.actions()):
            return False
        press = QKeyEvent(event.type(), ord(latin), event.modifiers(), latin)
        QApplication.sendEvent(watched, press)
        return True
