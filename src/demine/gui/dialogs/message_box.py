"""A message that the player must not miss."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from demine.language import tr


def tell(parent: QWidget, title: str, text: str, details: str = "") -> None:
    """Show it without stopping the game."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, title, "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setText(text)
    box.setDetailedText(details)
    box.addButton(tr("OK"), QMessageBox.ButtonRole.AcceptRole)  # the standard one has a dated icon
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setModal(False)
    box.show()
