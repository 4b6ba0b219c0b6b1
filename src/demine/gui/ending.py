"""The end of a game in the window: the result, the verdict and the dialog."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer

from demine.app import summary
from demine.app.session import Session
from demine.app.tasks import Task
from demine.core.words import tr
from demine.gui.board_window import BoardWindow
from demine.gui.end_dialog import EndDialog
from demine.store.entries import Entry


class Ending:
    """Lives from the last move of a game until another game or an undo."""

    def __init__(
        self, window: BoardWindow, session: Session, entry: Entry, make_room: Callable[[], None]
    ) -> None:
        self._make_room = make_room
        self.dialog: EndDialog | None = None
        self._window = window
        self._session = session
        self._entry = entry
        self._judging = Task(session.post)
        # Let the last move be painted before anything else is done.
        self._later = QTimer(singleShot=True)
        self._later.timeout.connect(self._report)
        self._later.start(0)

    def close(self) -> None:
        self._later.stop()
        self._judging.cancel()
        self.dismiss()

    def dismiss(self) -> None:
        if self.dialog:
            self.dialog.reject()

    def _report(self) -> None:
        window, session = self._window, self._session
        session.library.flush(timeout=0.5)  # a result that has been shown is a result on disk
        result = summary.summarise(session, self._entry)
        window.say(str(result))
        if session.library.settings.end_dialog:
            keys = tr("{new} starts a new game. {review} reviews this one.")
            window.message.setText(
                keys.format(new=window.key_of("new"), review=window.key_of("review"))
            )
            self._show_dialog(result)
        else:
            window.message.setText(str(result))
        if self._entry.result == "lost":
            summary.find_verdict(session, self._judging, self._show_verdict)

    def _show_dialog(self, result: summary.Summary) -> None:
        self.dialog = dialog = EndDialog(self._window, result, self._entry.result == "won")
        dialog.finished.connect(self._dialog_closed)
        if (place := dialog.free_place()) is not None:
            dialog.move(place)
        else:  # no room outside: it becomes a side panel, and the board makes way
            dialog.setWindowFlags(Qt.WindowType.Widget)
            self._make_room()
            self._window.panels.addWidget(dialog)
            QTimer.singleShot(0, self._window.board, self._window.board.show_cursor_cell)
        self._window.momentum.game_ended()
        dialog.show()
        dialog.activateWindow()
        dialog.yes.setFocus()

    def _dialog_closed(self) -> None:
        self.dialog = None
        self._window.activateWindow()
        self._window.board.setFocus()

    def _show_verdict(self, verdict: str) -> None:
        if self.dialog:
            self.dialog.verdict.setText(verdict)
            self._window.message.setText(verdict)
        else:
            self._window.message.setText(f"{tr('You lost.')} {verdict}")
        self._window.say(verdict)
