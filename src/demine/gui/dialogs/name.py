"""Asks for the player's name, before the first export."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QWidget

from demine.app.files.questions import WHO_PLAYED
from demine.app.settings import LONGEST_NAME, SettingsKeeper, checked_name
from demine.gui.dialogs.card import CardDialog, field
from demine.gui.widgets.buttons import Button, Kind
from demine.gui.widgets.labels import Label
from demine.language import tr


class NameDialog(CardDialog):
    def __init__(self, window: QWidget, settings: SettingsKeeper, then: Callable[[], None]) -> None:
        def answered() -> None:
            settings.change(player_name=checked_name(self.name.text()))
            QTimer.singleShot(0, window, then)  # once this sheet has gone

        title, text = map(str, WHO_PLAYED)
        super().__init__(window, title)
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        buttons = (Button(tr("Cancel"), self.reject), Button(tr("Go on"), self.accept, Kind.MAIN))
        self.fill(Label(text), field(tr("Your name"), self.name), buttons=buttons)
        self.accepted.connect(answered)
