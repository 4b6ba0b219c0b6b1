"""A message that the player must not miss, or a question with a few answers."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from demine.gui.dialogs.card import CardDialog
from demine.gui.skins import theme
from demine.gui.widgets.buttons import Button, Kind
from demine.gui.widgets.labels import Label
from demine.language import tr


class MessageBox(CardDialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        text: str,
        *,
        details: str = "",
        answers: Mapping[str, Callable[[], object]] | None = None,
    ) -> None:
        """The last of `answers` is the main one."""
        super().__init__(parent, title)
        self.words, self.details = Label(text), Label(details, theme.SMALL, quiet=True)
        for label in (self.words, self.details):
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        if answers:
            main = list(answers)[-1]
            self.buttons = (Button(tr("Cancel"), self.reject),) + tuple(
                Button(name, partial(self._answer, act), Kind.MAIN if name == main else Kind.PLAIN)
                for name, act in answers.items()
            )
        else:
            self.buttons = (Button(tr("OK"), self.accept, Kind.MAIN),)
        self.fill(self.words, self.details, buttons=self.buttons)
        self.details.setVisible(bool(details))
        self.buttons[-1].setFocus()

    def text(self) -> str:
        return self.words.text()

    def _answer(self, act: Callable[[], object]) -> None:
        self.accept()
        act()
