"""The part of a card that scrolls when the card is given too little room."""

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt, QTimer
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from demine.gui.skins import theme
from demine.gui.widgets.layout import STRETCH, Item, column, height_at, holding

_LAID_OUT_MS = 30


class Scroller(QScrollArea):
    def __init__(self, *items: Item, spacing: int = 12, wants: int = 0) -> None:
        """It asks for a height of `wants` even if its items need less."""
        super().__init__()
        self._wants = wants
        self.column = column(*items, STRETCH, spacing=spacing)
        self._content = holding(self.column)
        self.setWidget(self._content)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for widget in (self._content, self.viewport()):
            widget.setAutoFillBackground(False)
        policy = self.sizePolicy()
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        theme.dress(self.verticalScrollBar())
        # Later, as the range changes while Qt sizes the content, which would keep its old width.
        self.verticalScrollBar().rangeChanged.connect(
            self._keep_clear_of_the_bar, Qt.ConnectionType.QueuedConnection
        )

    def show_the_end(self) -> None:
        """Scroll to the newest words, once they have been laid out."""
        bar = self.verticalScrollBar()
        QTimer.singleShot(0, self, lambda: bar.setValue(bar.maximum()))

    def bring_up(self, item: QWidget) -> None:
        """Scroll an item to the top, once whatever has come below it is laid out."""
        bar = self.verticalScrollBar()
        QTimer.singleShot(
            _LAID_OUT_MS, self, lambda: bar.setValue(item.mapTo(self._content, QPoint()).y())
        )

    def heightForWidth(self, width: int) -> int:
        return max(height_at(self._content, width), self._wants)

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def _keep_clear_of_the_bar(self, least: int, most: int) -> None:
        self.setViewportMargins(0, 0, 4 if most else 0, 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Qt has it watch its content, but does not pass on that the content needs more room."""
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().eventFilter(watched, event)
