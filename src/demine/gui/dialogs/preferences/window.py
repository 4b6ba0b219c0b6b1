"""Three tabs of settings. Each change takes effect at once."""

import weakref

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QDialog, QStackedLayout, QWidget
from shiboken6 import isValid

from demine.app.play.page import PlayPage
from demine.gui.dialogs.preferences.keys_tab import KeysTab
from demine.gui.dialogs.preferences.tabs import LookTab, PlayTab
from demine.gui.keys.repeats import watch_for_repeats
from demine.gui.skins import theme
from demine.gui.widgets.buttons import Button, Segments
from demine.gui.widgets.layout import STRETCH, column, row
from demine.language import tr, tr_in

_SIZE = QSize(620, 520)
_SMALLEST = QSize(440, 360)
_DECORATIONS = QSize(16, 48)  # what a window manager may add


class Preferences(QDialog):
    def __init__(self, parent: QWidget, play: PlayPage) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Preferences"))
        self._settings = play.services.settings
        self.look, self.play, self.keys = LookTab(play), PlayTab(play), KeysTab(play)
        self._tabs = {"look": self.look, "play": self.play, "keys": self.keys}
        names = {
            "look": tr_in("a tab of preferences", "Look"),
            "play": tr_in("a tab of preferences", "Play"),
            "keys": tr("Keys"),
        }
        self.tabs = Segments(tr("Preferences"), names, self.turn_to)
        self.tabs.setMinimumWidth(theme.scaled(280))
        self._stack = QStackedLayout()
        top = row(self.tabs, STRETCH, Button(tr("Close"), self.reject))
        self.setLayout(column(top, self._stack, margin=16))
        for tab in self._tabs.values():
            self._stack.addWidget(tab)
        self.turn_to("look")
        self._refresh()
        self._follow_the_settings()
        room = self.screen().availableSize() - _DECORATIONS
        self.setMinimumSize(_SMALLEST)
        self.resize(QSize(*map(theme.scaled, (_SIZE.width(), _SIZE.height()))).boundedTo(room))

    def turn_to(self, tab: str) -> None:
        self.tabs.select(tab)
        self.tabs.buttons[tab].setFocus()
        self._stack.setCurrentWidget(self._tabs[tab])

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange:
            watch_for_repeats()
        super().changeEvent(event)

    def _refresh(self) -> None:
        for tab in (self.look, self.play, self.keys):
            tab.refresh(self._settings.now)

    def _follow_the_settings(self) -> None:
        """The settings outlive this window, and must not keep it."""
        reference = weakref.ref(self)

        def refresh() -> None:
            if (window := reference()) and isValid(window):
                window._refresh()

        self._settings.changed.connect(refresh)
