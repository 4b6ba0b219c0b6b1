"""The rules, and the keys as they are really bound."""

from collections.abc import Mapping
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from demine.app.commands.help import key_rows, sections
from demine.app.settings import Settings
from demine.gui.widgets.buttons import Button
from demine.gui.widgets.layout import STRETCH, column, row
from demine.language import tr


class HelpPage(QDialog):
    def __init__(self, parent: QWidget, settings: Settings) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Rules and keys"))
        self.page = QTextBrowser()
        self.page.setAccessibleName(tr("Rules and keys"))
        # With a caret, a screen reader can go through the page line by line.
        self.page.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByKeyboard
            | Qt.TextInteractionFlag.TextSelectableByMouse
        )
        self.page.document().setDocumentMargin(14)
        self.page.setHtml(_html(settings.keys))
        buttons = row(STRETCH, Button(tr("Close"), self.reject))
        self.setLayout(column(self.page, buttons, margin=10))
        self.resize(560, 680)


def _html(keys: Mapping[str, object]) -> str:
    prose = "".join(
        f"<h3>{escape(title)}</h3>" + "".join(f"<p>{escape(text)}</p>" for text in texts)
        for title, texts in sections(window=True).items()
    )
    rows = "".join(
        f"<tr><td><b>{escape(key)}</b>&nbsp;&nbsp;</td><td>{escape(does)}</td></tr>"
        for key, does in key_rows(keys, window=True)
    )
    heading = escape(tr("Keys"))
    return f"{prose}<h3>{heading}</h3><table cellpadding='2'>{rows}</table>"
