"""A drop-down list that stands among a page's buttons."""

from collections.abc import Mapping

from PySide6.QtCore import Qt

from demine.gui.skins import theme
from demine.gui.widgets.forms import Choice


class Picker(Choice):
    def __init__(self, name: str, names: Mapping[str, object], chosen: str) -> None:
        super().__init__(names, chosen)
        self.setAccessibleName(name)
        self.setAccessibleDescription(name)  # on Linux, Qt gives the choice in place of the name
        self.setFont(theme.font(strong=True))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys where they were
