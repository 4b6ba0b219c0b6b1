"""Draws the end of a game: in a dialog while it asks to play again, else in the message line."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer

from demine.app.play.page import PlayPage
from demine.gui.board_window import BoardWindow
from demine.gui.end_dialog import EndDialog
from demine.language import sentences, tr


class ResultView:
    def __init__(self, window: BoardWindow, page: PlayPage, make_room: Callable[[], None]) -> None:
        self.dialog: EndDialog | None = None
        self._window = window
        self._page = page
        self._ending = page.ending
        self._make_room = make_room
        page.ending.shown.connect(self._show)
        page.ending.remarked.connect(self._show_remark)
        page.ending.answered.connect(self._dismiss)

    def _show(self) -> None:
        window, ending = self._window, self._ending
        window.say(ending.text)
        if ending.asking:
            keys = {"new": window.key_of("new"), "review": window.key_of("review")}
            window.message.setText(
                tr("{new} starts a new game. {review} reviews this one.", **keys)
            )
            self._show_dialog()
        else:
            window.message.setText(ending.text)

    def _show_dialog(self) -> None:
        self.dialog = dialog = EndDialog(self._window, self._page)
        dialog.finished.connect(self._dialog_closed)
        if (place := dialog.free_place()) is not None:
            dialog.move(place)
        else:  # no room outside: it becomes a side panel, and the board makes way
            dialog.setWindowFlags(Qt.WindowType.Widget)
            self._make_room()
            self._window.panels.addWidget(dialog)
            QTimer.singleShot(0, self._window.board, self._window.board.show_cursor_cell)
        dialog.show()
        dialog.activateWindow()
        dialog.yes.setFocus()

    def _dismiss(self) -> None:
        if self.dialog:
            self.dialog.reject()

    def _dialog_closed(self) -> None:
        self.dialog = None
        self._ending.stop_asking()
        self._window.activateWindow()
        self._window.board.setFocus()

    def _show_remark(self) -> None:
        ending, message = self._ending, self._window.message
        if self.dialog:
            self.dialog.remark.setText(ending.remark)
            message.setText(ending.remark)
        elif ending.summary and ending.summary.won:
            message.setText(ending.text)
        else:  # the line has no room for both the figures and a verdict
            message.setText(sentences(tr("You lost."), ending.remark))
        self._window.say(ending.remark)
