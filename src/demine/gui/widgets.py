"""Small widgets and layouts that every window uses."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import (
    QBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QToolButton,
    QWidget,
)

from demine.gui import icons

STRETCH = None
_ICON = 20


def label(text: str = "", *, scale: float = 1, muted: bool = False, wrap: bool = True) -> QLabel:
    """Return a label that never reads its text as markup: names from files end up in these."""
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setWordWrap(wrap)
    widget.setText(text)
    if muted:
        widget.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    if scale != 1:
        font = widget.font()
        font.setPointSizeF(font.pointSizeF() * scale)
        font.setBold(True)
        widget.setFont(font)
    return widget


def button(text: str, pressed: Callable[[], object]) -> QPushButton:
    widget = QPushButton(text)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the board
    widget.setAutoDefault(False)
    widget.clicked.connect(lambda: pressed())
    return widget


def row(*items: QWidget | QLayout | None, margin: int = 0, spacing: int = 6) -> QBoxLayout:
    return _fill(QBoxLayout(QBoxLayout.Direction.LeftToRight), items, margin, spacing)


def column(*items: QWidget | QLayout | None, margin: int = 0, spacing: int = 8) -> QBoxLayout:
    return _fill(QBoxLayout(QBoxLayout.Direction.TopToBottom), items, margin, spacing)


def _fill(
    box: QBoxLayout, items: tuple[QWidget | QLayout | None, ...], margin: int, spacing: int
) -> QBoxLayout:
    box.setContentsMargins(margin, margin, margin, margin)
    box.setSpacing(spacing)
    for item in items:
        if item is STRETCH:
            box.addStretch()
        elif isinstance(item, QWidget):
            box.addWidget(item)
        elif item is not None:
            box.addLayout(item)
    return box


class BarButton(QToolButton):
    """A flat button with a word, and an icon that follows the theme."""

    def __init__(
        self, text: str, pressed: Callable[[], object], drawing: icons.Drawing | None = None
    ) -> None:
        super().__init__()
        self._drawing: icons.Drawing | None = None
        self.setAutoRaise(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setIconSize(QSize(_ICON, _ICON))
        self.setMinimumHeight(28)
        self.clicked.connect(lambda: pressed())
        self.present(text, drawing)

    def present(self, text: str, drawing: icons.Drawing | None) -> None:
        self.setText(text)
        if drawing is not self._drawing:
            self._drawing = drawing
            self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            self._render_icon()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._render_icon()
        super().changeEvent(event)

    def _render_icon(self) -> None:
        if self._drawing:
            self.setIcon(icons.as_icon(self._drawing, round(_ICON * self.devicePixelRatioF())))
