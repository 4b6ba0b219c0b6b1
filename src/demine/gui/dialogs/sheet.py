"""A dialog inside the main window: a card over the dimmed page."""

from PySide6.QtCore import QEvent, QMargins, QObject, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QDragEnterEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QDialog, QWidget

from demine.app.settings import Theme
from demine.gui.skins import theme
from demine.gui.skins.drawing import plate, see_through, smooth_painter
from demine.gui.widgets.cards import RADIUS
from demine.gui.widgets.layout import height_at

_WIDTH = 420
_AROUND = QMargins(12, 12, 12, 12)
_INSIDE = QMargins(4, 4, 4, 4)  # keeps whatever the dialog paints off the card's round corners


class Sheet(QWidget):
    """A dialog that has resized itself gets that size, and any other the height that it needs.

    In a small window it gets less, so it should scroll.
    """

    def __init__(self, window: QWidget, dialog: QDialog) -> None:
        super().__init__(window)
        self.dialog = dialog
        self._window = window
        is_sized = dialog.testAttribute(Qt.WidgetAttribute.WA_Resized)
        self._size = dialog.size() if is_sized else None
        self.setAcceptDrops(True)
        self.hide()
        # Only a window has its title for a name.
        dialog.setAccessibleName(dialog.accessibleName() or dialog.windowTitle())
        self._first = dialog.focusWidget() or _first_to_take_keys(dialog)  # the move forgets it
        dialog.setParent(self, Qt.WindowType.Widget)

    def come_up(self) -> None:
        """Cover the window, and take the keys."""
        self._window.installEventFilter(self)
        self._arrange()
        self.raise_()
        self.show()
        self.dialog.show()
        self._first.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._arrange()
        return False

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._arrange()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.accept()  # or the window would take it for a command

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setDropAction(Qt.DropAction.IgnoreAction)
        event.accept()  # or the window would open it behind the sheet

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme.look()
        card = QRectF(self.dialog.geometry().marginsAdded(_INSIDE))
        shade = see_through("#000000", 0.6) if look.dark else see_through(look.text, 0.4)
        with smooth_painter(self) as painter:
            painter.fillRect(self.rect(), shade)
            line = 2 if look.theme is Theme.CONTRAST else 1
            plate(painter, card, RADIUS, look.card, look.hairline, line)

    def _arrange(self) -> None:
        self.setGeometry(self._window.rect())
        room = self.size().shrunkBy(_AROUND + _INSIDE)
        width = min(theme.scaled(_WIDTH), room.width())
        size = self._size or QSize(width, height_at(self.dialog, width))
        box = QRect(self.rect().topLeft(), size.boundedTo(room))
        box.moveCenter(self.rect().center())
        self.dialog.setGeometry(box)
        self.update()


def _first_to_take_keys(dialog: QWidget) -> QWidget:
    widget = dialog
    while (widget := widget.nextInFocusChain() or dialog) is not dialog:
        tabs = widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        is_ours = dialog.isAncestorOf(widget) and widget.isVisibleTo(dialog)
        if tabs and is_ours and widget.isEnabled():
            return widget
    return dialog
