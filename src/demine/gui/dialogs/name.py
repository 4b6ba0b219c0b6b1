"""Asks for the player's name, before the first export."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QWidget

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

        super().__init__(window, tr("Who played it?"))
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        text = tr(
            "A replay carries its player's name. You can leave it empty, "
            "and change it later in Preferences."
        )
        buttons = (Button(tr("Cancel"), self.reject), Button(tr("Go on"), self.accept, Kind.MAIN))
        self.fill(Label(text), field(tr("Your name"), self.name), buttons=buttons)
        self.accepted.connect(answered)
