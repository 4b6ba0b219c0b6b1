"""Chooses the colours, and dresses Qt's own widgets in them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from demine.app.board.colours import COLOURS, Colours
from demine.app.settings import Theme

# Fusion draws outlines a shade darker than the window, which on black is no outline at all.
_OUTLINES = """
    QPushButton, QToolButton:checked, QComboBox, QLineEdit, QSpinBox, QMenu {
        border: 1px solid white;
    }
    QPushButton, QComboBox { padding: 4px 10px; }
    QPushButton:focus, QToolButton:focus, QComboBox:focus { border: 2px solid yellow; }
    QMenu::item:selected { color: black; background: yellow; }
    QCheckBox::indicator { border: 1px solid white; width: 12px; height: 12px; }
    QCheckBox::indicator:checked { background: yellow; }
"""

_current: Colours | None = None


def colours() -> Colours:
    return _current or COLOURS[Theme.LIGHT]


def apply(theme: Theme) -> None:
    """Switch to a theme. Qt then sends every widget a palette change, and it repaints."""
    global _current
    if theme is Theme.SYSTEM:
        dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        theme = Theme.DARK if dark else Theme.LIGHT
    if COLOURS[theme] is not _current:
        _current = COLOURS[theme]
        QApplication.setPalette(_palette(_current))
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        sheet = _OUTLINES if theme is Theme.CONTRAST else ""
        if application.styleSheet() != sheet:
            application.setStyleSheet(sheet)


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
