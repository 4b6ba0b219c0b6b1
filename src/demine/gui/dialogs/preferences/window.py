"""Three tabs of settings. Each change takes effect at once."""

import weakref

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from demine.app.play.page import PlayPage
from demine.gui.dialogs.preferences.keys_tab import KeysTab
from demine.gui.dialogs.preferences.tabs import LookTab, PlayTab
from demine.gui.dialogs.tabbed import TabbedDialog
from demine.gui.keys.repeats import watch_for_repeats
from demine.gui.skins import theme
from demine.language import tr, tr_in

_SIZE = QSize(620, 520)
_SMALLEST = QSize(440, 360)
_DECORATIONS = QSize(16, 48)  # what a window manager may add


class Preferences(TabbedDialog):
    def __init__(self, parent: QWidget, play: PlayPage) -> None:
        names = {
            "look": tr_in("a tab of preferences", "Look"),
            "play": tr_in("a tab of preferences", "Play"),
            "keys": tr("Keys"),
        }
        super().__init__(parent, tr("Preferences"), names)
        self._settings = play.services.settings
        self.look, self.play, self.keys = LookTab(play), PlayTab(play), KeysTab(play)
        self.fill({"look": self.look, "play": self.play, "keys": self.keys})
        self._refresh()
        self._follow_the_settings()
        room = self.screen().availableSize() - _DECORATIONS
        self.setMinimumSize(_SMALLEST)
        self.resize(QSize(*map(theme.scaled, (_SIZE.width(), _SIZE.height()))).boundedTo(room))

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
