"""Chooses the colours, and dresses Qt's own widgets in them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from demine.app.colours import COLOURS, Colours

_current: Colours | None = None


def colours() -> Colours:
    return _current or COLOURS["light"]


def apply(theme: str) -> None:
    """Switch to a theme. Qt then sends every widget a palette change, and it repaints."""
    global _current
    if theme == "system":
        dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        theme = "dark" if dark else "light"
    if COLOURS[theme] is not _current:
        _current = COLOURS[theme]
        if QApplication.style().objectName() != "fusion":
            QApplication.setStyle("fusion")  # the one style that follows a palette everywhere
        QApplication.setPalette(_palette(_current))


def _palette(colours: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.control), QColor(colours.window))
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for colour, roles in (
        (colours.text, texts),
        (colours.open, (role.Base, role.ToolTipBase, role.HighlightedText)),
        (colours.window, (role.AlternateBase,)),
        (colours.muted, (role.PlaceholderText,)),
        (colours.accent, (role.Highlight, role.Accent, role.Link)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor("#858C98"))
    return palette
