"""Words. None is ever read as markup: names from files end up in them."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QSizePolicy

from demine.gui.skins import icons, theme
from demine.gui.skins.drawing import plate, smooth_painter
from demine.language import labelled

_AFTER_THE_ICON = 6
_SMALLEST = 8


class Label(QLabel):
    def __init__(
        self,
        text: str = "",
        size: int = theme.BODY,
        *,
        strong: bool = False,
        quiet: bool = False,
        wrap: bool = True,
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self.setFont(theme.font(size, strong=strong))
        self.setText(text)
        if quiet:
            self.setForegroundRole(QPalette.ColorRole.PlaceholderText)

    def show_text(self, text: str) -> None:
        """Show this text, or take no room if it is empty. The label must have its parent."""
        self.setText(text)
        self.setVisible(bool(text))


def heading(text: str = "") -> Label:
    return Label(text, theme.HEADING, strong=True)


def title(text: str = "") -> Label:
    return Label(text, theme.TITLE, strong=True, wrap=False)


def small(text: str = "", *, wrap: bool = True) -> Label:
    return Label(text, theme.SMALL, quiet=True, wrap=wrap)


class FigureLabel(Label):
    """A figure in bold, whose digits shrink where it would not fit."""

    def __init__(self, text: str, size: int) -> None:
        super().__init__(text, size, strong=True, wrap=False)
        self._size = size
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            for size in range(self._size, _SMALLEST, -1):
                painter.setFont(theme.font(size, strong=True))
                if painter.fontMetrics().horizontalAdvance(self.text()) <= self.width() - 4:
                    break
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, self.text())


class Badge(Label):
    """A few words in a pill."""

    def __init__(self, text: str = "", icon: icons.Icon | None = None) -> None:
        super().__init__(text, theme.SMALL, strong=True, wrap=False)
        self._icon = icon
        self._indent = 16 if icon else 0
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(self.text())
        return QSize(width + self._indent + 20, theme.scaled(24))

    def paintEvent(self, event: QPaintEvent) -> None:
        look, box = theme.look(), QRectF(self.rect())
        with smooth_painter(self) as painter:
            plate(painter, box, box.height() / 2, look.wash)
            if self._icon:
                icons.draw(
                    painter, self._icon, look.accent, QRectF(9, box.center().y() - 7, 13, 13)
                )
            painter.setPen(QColor(look.accent))
            words = box.adjusted(self._indent, 0, 0, 0)
            painter.drawText(words, Qt.AlignmentFlag.AlignCenter, self.text())


class Counter(Label):
    """An icon and a figure, in a width that stays put while the figure changes."""

    USUAL_SIZE = 19

    def __init__(self, name: str, icon: icons.Icon) -> None:
        super().__init__(strong=True, wrap=False)
        self._name = name
        self._icon = icon
        self._widest = ""
        self._size = 0
        self.setToolTip(name)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.use_size(self.USUAL_SIZE)

    def show_value(self, value: str, usual: str) -> None:
        """`usual` is as wide as the figure is likely to get."""
        if len(widest := max(usual, value, key=len)) != len(self._widest):
            self._widest = widest
            self.setFixedSize(self.width_at(self._size), theme.scaled(28))
        if value != self.text():
            self.setText(value)
            self.setAccessibleName(labelled(self._name, value))

    def width_at(self, size: int) -> int:
        metrics = QFontMetrics(theme.font(size, strong=True))
        return size + _AFTER_THE_ICON + metrics.horizontalAdvance(self._widest) + 2

    def use_size(self, size: int) -> None:
        if size != self._size:
            self._size = size
            self.setFont(theme.font(size, strong=True))
            self.setContentsMargins(size + _AFTER_THE_ICON, 0, 0, 0)
            self.setFixedSize(self.width_at(size), theme.scaled(28))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        side = self._size + 1
        if event.rect().left() >= side:  # only the figure has changed
            return
        with smooth_painter(self) as painter:
            box = QRectF(0, (self.height() - side) // 2, side, side)
            icons.draw(painter, self._icon, theme.look().quiet, box)
