"""Makes Qt's own file chooser readable in each theme. It shows where the desktop has none."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QAbstractItemView, QFileDialog, QPushButton, QToolButton

from demine.gui.skins import theme

# Qt's pictures of these are black, whatever is behind them.
_ARROWS = {
    "backButton": Qt.ArrowType.LeftArrow,
    "forwardButton": Qt.ArrowType.RightArrow,
    "toParentButton": Qt.ArrowType.UpArrow,
}


def restyle(chooser: QFileDialog) -> None:
    """Call it once the chooser is on show: given a style sheet, Qt would not use the desktop's."""
    if not chooser.findChild(QAbstractItemView):
        return
    for button in chooser.findChildren(QToolButton):
        if arrow := _ARROWS.get(button.objectName()):
            button.setArrowType(arrow)
    for push in chooser.findChildren(QPushButton):
        push.setIcon(QIcon())
    look = theme.look()
    chooser.setStyleSheet(f"""
        QListView, QTreeView, QLineEdit, QPushButton {{
            color: {look.text}; background: {look.card}; border: 1px solid {look.hairline};
        }}
        QLineEdit, QPushButton {{ padding: 4px 10px; border-radius: 6px; }}
        QPushButton:default {{ color: {look.on_accent}; background: {look.accent}; }}
        QPushButton:disabled {{ color: {look.faded}; background: {look.card}; }}
        QListView:focus, QTreeView:focus, QLineEdit:focus, QPushButton:focus {{
            border-color: {look.accent};
        }}
    """)
