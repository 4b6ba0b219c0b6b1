"""Gives the board's cursor to a screen reader, from the moment that one listens."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from demine.gui.access import reader
from demine.gui.board.view import BoardView
from demine.language import tr

if TYPE_CHECKING:
    from demine.gui.access.cursor import Cursor

_FIRST_LOOK_MS = 100  # out of the way of the first paint, and ahead of the opening message


def describe(view: BoardView) -> None:
    view.setAccessibleName(tr("Board"))
    _Watch(view)


class _Watch(QObject):
    """Looks for a reader whenever there would be a cell to speak."""

    _has_looked = False

    def __init__(self, view: BoardView) -> None:
        super().__init__(view)
        self._view = view
        self._cursor: Cursor | None = None
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._note_focus)
        view.scene.cursor_moved.connect(self._follow)
        view.scene.replaced.connect(self._follow)

    def _note_focus(self) -> None:
        # A board also loses the focus as it is deleted.
        if self._cursor is None and isValid(self._view) and self._view.hasFocus():
            QTimer.singleShot(0 if _Watch._has_looked else _FIRST_LOOK_MS, self, self._look)

    def _follow(self) -> None:
        if self._cursor:
            self._cursor.step()
        else:
            self._look()

    def _look(self) -> None:
        if self._cursor is not None or not self._view.hasFocus():
            return
        _Watch._has_looked = True
        if reader.is_listening():
            from demine.gui.access.cursor import Cursor

            self._cursor = Cursor(self._view)
