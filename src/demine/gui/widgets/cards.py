"""Cards, and the panel that stacks them."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from demine.app.signals import Signal
from demine.gui.skins import theme
from demine.gui.skins.drawing import plate, smooth_painter
from demine.gui.widgets.layout import Item, column, height_at

PADDING = 16
RADIUS = 12
_GAP = 12


class Card(QWidget):
    def __init__(self, *items: Item, spacing: int = 12) -> None:
        super().__init__()
        self.column = column(*items, margin=PADDING, spacing=spacing)
        self.setLayout(self.column)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme.look()
        with smooth_painter(self) as painter:
            plate(painter, QRectF(self.rect()), RADIUS, look.card, look.hairline)


class Panel(QWidget):
    """Cards from the top down, with notices at the bottom. It never asks for more room.

    The last card takes what room is left. Where there is too little, the last card gives way,
    so it should scroll.
    """

    def __init__(self, parent: QWidget, *notices: QWidget) -> None:
        super().__init__(parent)
        self.lost_the_keys: Signal[[]] = Signal()  # the card that has the focus is about to go
        self._notices = notices
        self._cards: list[QWidget] = []
        self._spare: QWidget | None = None
        self._known: set[QWidget] = set()
        for notice in notices:
            notice.setParent(self)

    def adopt(self, card: QWidget) -> None:
        """Take a card in, without showing it yet."""
        if card not in self._known:
            self._known.add(card)
            card.setParent(self)
            card.hide()

    def show_cards(self, *cards: QWidget, spare: QWidget | None = None) -> None:
        """Show these and no others. `spare` goes below them, if there is room for all of it."""
        self._cards, self._spare = list(cards), spare
        for card in filter(None, (*cards, spare)):
            self.adopt(card)
        self._arrange()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self._arrange()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        if not self.isVisible():
            self._show_only(self._cards)
            return
        width, bottom = self.width(), self.height()
        for notice in self._notices[::-1]:
            if not notice.isHidden():
                height = min(height_at(notice, width), bottom)
                notice.setGeometry(0, bottom - height, width, height)
                bottom -= height + _GAP
        heights = {card: height_at(card, width) for card in self._cards}
        left = bottom - sum(heights.values()) - _GAP * len(heights)
        if self._spare and height_at(self._spare, width) <= left:
            heights[self._spare] = left
        top = 0
        for at, (card, height) in enumerate(heights.items(), start=1):
            card.setGeometry(0, top, width, max(bottom - top, 0) if at == len(heights) else height)
            top += height + _GAP
        self._show_only(heights)
        is_empty = not heights and bottom == self.height()  # it may lie over other widgets
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, is_empty)

    def _show_only(self, cards: Collection[QWidget]) -> None:
        focus = self.window().focusWidget()
        for card in self._known:
            if card not in cards and focus and card.isAncestorOf(focus):
                self.lost_the_keys.emit()
            card.setVisible(card in cards)
