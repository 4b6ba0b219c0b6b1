"""A page without a board: one column in the middle, with notices at its foot."""

from PySide6.QtCore import QEvent, QMargins
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from demine.app.page import Page
from demine.gui.pages.pane import MARGIN, Frame, Pane
from demine.gui.skins import theme
from demine.gui.widgets.layout import height_at

_TALLEST = 860
_NOTICE_WIDTH = 420


class SheetPane(Pane):
    """A subclass calls `hold` with its content."""

    def __init__(self, frame: Frame, page: Page, widest: int) -> None:
        super().__init__(frame, page)
        self._widest = theme.scaled(widest)

    def hold(self, content: QWidget) -> None:
        self._content = content
        for part in (content, self.notice, self.progress):  # the last is on top
            part.setParent(self)
        self.notice.hide()
        self.progress.hide()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._arrange()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        across = max((self.width() - self._widest) // 2, MARGIN)
        down = max((self.height() - theme.scaled(_TALLEST)) // 2, MARGIN)
        room = self.rect().marginsRemoved(QMargins(across, down, across, down))
        width, bottom = min(theme.scaled(_NOTICE_WIDTH), room.width()), self.height() - MARGIN
        for part in (self.progress, self.notice):
            if not part.isHidden():
                height = height_at(part, width)
                part.setGeometry((self.width() - width) // 2, bottom - height, width, height)
                bottom -= height + 8
        if not self.notice.isHidden():  # it stays, so it must not lie over any button
            room.setBottom(min(room.bottom(), self.notice.y() - 8))
        self._content.setGeometry(room)
