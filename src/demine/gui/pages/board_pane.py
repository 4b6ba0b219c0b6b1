"""A page with a board: a bar above it, perhaps another below, and the panel."""

from PySide6.QtCore import QMargins, QRectF, QSize
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from demine.app.board.page import BoardPage
from demine.gui.access.board import describe
from demine.gui.board.gestures import Gestures
from demine.gui.board.view import BoardView
from demine.gui.pages.pane import MARGIN, Frame, Pane
from demine.gui.pages.placement import Parts, place, size_for
from demine.gui.skins import theme
from demine.gui.skins.drawing import plate, smooth_painter
from demine.gui.widgets.buttons import HEIGHT
from demine.gui.widgets.cards import Panel

_MARGINS = QMargins(MARGIN, MARGIN, MARGIN, MARGIN)
_LOW = 440


class BoardPane(Pane):
    """A subclass gives `bar`, and `under` if it wants that, a layout, and cards to `panel`."""

    board: BoardView

    def __init__(self, frame: Frame, page: BoardPage, *, roomy: bool = False) -> None:
        super().__init__(frame, page)
        self.folded = False
        self._roomy = roomy
        self._scene = page.scene
        self._frame = _BoardFrame(self)
        self.bar = QWidget(self)
        self.board = BoardView(page.scene)
        self.board.setParent(self)
        describe(self.board)
        self.under = QWidget(self)
        self.panel = Panel(self, self.notice, self.progress)
        self.gestures = Gestures(self.board, page.pointing)
        self.panel.lost_the_keys.connect(self.take_keys)
        self.board.needs_room.connect(self.arrange)
        page.actions |= {
            "zoom_in": lambda: self.board.zoom_by(1),
            "zoom_out": lambda: self.board.zoom_by(-1),
            "fit": self.board.fit,
        }

    @property
    def is_low(self) -> bool:
        """Whether the panel lacks the height for two whole cards."""
        return self.panel.height() < theme.scaled(_LOW)

    def size_for(self, cell: int) -> QSize:
        """Return the size that just shows the whole board, with cells of this size."""
        return size_for(self._parts(), cell).grownBy(_MARGINS)

    def show_board(self, shown: bool) -> None:
        for part in (self.board, self._frame):
            part.setVisible(shown)

    def arrange(self) -> None:
        room = self.rect().marginsRemoved(_MARGINS)
        placed = place(self._parts(), room, self.board.size_within)
        self.bar.setGeometry(placed.bar)
        self._frame.setGeometry(placed.frame)
        self.board.setGeometry(placed.board)
        self.under.setGeometry(placed.under)
        self.panel.setGeometry(placed.panel)
        self.board.update_scrolling()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def _parts(self) -> Parts:
        under = self.under.sizeHint().height() if self.under.layout() else 0
        rows, columns = self._scene.rows, self._scene.columns
        return Parts(rows, columns, theme.scaled(HEIGHT), under, self.folded, self._roomy)


class _BoardFrame(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme.look()
        with smooth_painter(self) as painter:
            plate(painter, QRectF(self.rect()), look.corner, look.frame, look.hairline)
