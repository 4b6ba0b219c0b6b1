"""A message that the player must not miss, or a question with a few answers."""

import re
from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QClipboard, QGuiApplication, QPalette
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from demine.gui.dialogs.card import CardDialog
from demine.gui.skins import theme
from demine.gui.widgets.buttons import Button, Kind
from demine.gui.widgets.labels import Label
from demine.language import tr

_MAY_BREAK = "\N{ZERO WIDTH SPACE}"
_LONG_RUN = re.compile(r"[\w.\\]{24}(?=\w)")  # as in a file's name, which a label cannot wrap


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
        """The first of `answers` is the main one."""
        super().__init__(parent, title)
        self._text = text
        words = Label(_LONG_RUN.sub(rf"\g<0>{_MAY_BREAK}", text))
        QGuiApplication.clipboard().changed.connect(self._clean_the_copy)
        words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.answers = [
            Button(name, partial(self._answer, act)) for name, act in (answers or {}).items()
        ]
        closer = Button(tr("Cancel") if answers else tr("OK"), self.reject)
        main = self.answers[0] if answers else closer
        main.kind = Kind.MAIN
        self.fill(words, *[_listing(details)] if details else [], buttons=[*self.answers, closer])
        self.setFocus()  # on a button, a Space that was meant for the board would answer

    def text(self) -> str:
        return self._text

    def _clean_the_copy(self, mode: QClipboard.Mode) -> None:
        """A path that is copied from here must work, so it loses the breaks that we put in."""
        clipboard = QGuiApplication.clipboard()
        copied = clipboard.text(mode)
        if _MAY_BREAK in copied and (clean := copied.replace(_MAY_BREAK, "")) in self._text:
            clipboard.setText(clean, mode)

    def _answer(self, act: Callable[[], object]) -> None:
        self.accept()
        act()


def _listing(text: str) -> QPlainTextEdit:
    """Unlike a label, it copes with thousands of lines, and a screen reader can walk them."""
    view = QPlainTextEdit(text, readOnly=True, tabChangesFocus=True)
    flag = Qt.TextInteractionFlag
    view.setTextInteractionFlags(flag.TextSelectableByKeyboard | flag.TextSelectableByMouse)
    view.setAccessibleName(tr("Details"))
    view.setFont(theme.font(theme.SMALL))
    view.setFrameShape(QPlainTextEdit.Shape.NoFrame)
    view.viewport().setBackgroundRole(QPalette.ColorRole.AlternateBase)
    view.setFixedHeight(theme.scaled(136))
    theme.dress(view.verticalScrollBar())
    return view
