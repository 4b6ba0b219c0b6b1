"""The main window's other windows and dialogs, each loaded when it is first opened."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

import demine
from demine.app.attempt import Attempt
from demine.app.autoplay import Autoplay
from demine.app.keys import bound_keys
from demine.app.session import Session
from demine.core.layouts import to_code
from demine.core.moves import Record
from demine.core.position import Position
from demine.core.words import tr
from demine.gui.board_window import BoardWindow
from demine.gui.sizing import onto_screen
from demine.gui.widgets import tell

if TYPE_CHECKING:
    from demine.gui.files import Files

_AUTOPLAY_STEP_MS = 90


class Extras:
    def __init__(self, window: BoardWindow, session: Session) -> None:
        self.window = window
        self.session = session
        self.opened: list[QWidget] = []
        self.autoplay = Autoplay(session)
        stepper = QTimer(window, interval=_AUTOPLAY_STEP_MS)
        stepper.timeout.connect(self.autoplay.step)
        self.autoplay.switched.connect(
            lambda: stepper.start() if self.autoplay.running else stepper.stop()
        )
        window.progress.watch(self.autoplay.task, self.autoplay.stop)

    @cached_property
    def files(self) -> "Files":
        from demine.gui.files import Files

        return Files(self)

    def present(self, window: QWidget) -> None:
        """Show another window. The game waits meanwhile."""
        self.session.set_paused(True)
        window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.opened.append(window)
        window.destroyed.connect(lambda: self._closed(window))
        if not isinstance(window, BoardWindow):  # those have the whole key map
            key = QKeySequence(bound_keys(self.session.library.settings.keys)["quit"])
            QShortcut(key, window, self.window.commands["quit"])
        if window.testAttribute(Qt.WidgetAttribute.WA_Resized):
            window.resize(self.window.within_screen(window.size()))
        if window.parent() is None and self.window.isVisible():  # Qt centres only a child
            frame = QRect(QPoint(), window.size())
            frame.moveCenter(self.window.frameGeometry().center())
            window.move(onto_screen(frame, self.window))
        window.show()
        window.activateWindow()

    def play(self, attempt: Attempt) -> None:
        """Go to a given board. Asking for one is not giving up, so a game in progress is kept."""
        kept = self.session.is_live
        self.session.begin(attempt, keep_current=True)
        if kept:
            note = tr("Your other game is kept for the next start.")
            self.window.notify(f"{self.window.message.text()} {note}".strip())
        self.window.show()
        self.window.raise_()
        self.window.activateWindow()

    def choose(self) -> None:
        from demine.gui.new_game_dialog import NewGameDialog

        self.present(NewGameDialog(self.window, self.session))

    def offer_other_board(self, error: ValueError) -> None:
        from demine.gui.new_game_dialog import NewGameDialog

        self.present(NewGameDialog(self.window, self.session, refusal=error))

    def preferences(self) -> None:
        from demine.gui.preferences import Preferences

        self.present(Preferences(self.window, self.session))

    def help(self) -> None:
        from demine.gui.help_page import HelpPage

        self.present(HelpPage(self.window, self.session.library.settings.keys))

    def about(self) -> None:
        text = tr("demine {version}, under the MIT licence.\nYour games are kept in {path}.")
        path = self.session.library.database.path
        tell(self.window, tr("About"), text.format(version=demine.__version__, path=path))

    def review(self) -> None:
        if self.session.game.board.is_over():
            self.watch(self.session.attempt.record(), playing=False)
        else:
            self.window.notify(tr("A game can be reviewed once it has ended."))

    def watch(self, record: Record, player: str = "", *, playing: bool = True) -> None:
        from demine.gui.review_window import ReviewWindow

        self.present(ReviewWindow(self.session, record, player, self.play, playing=playing))

    def study(self, position: Position) -> None:
        from demine.gui.study_window import StudyWindow

        self.present(StudyWindow(self.session, position))

    def drills(self) -> None:
        from demine.gui.drill_window import DrillWindow

        self.present(DrillWindow(self.session))

    def statistics(self) -> None:
        from demine.gui.records_window import RecordsWindow

        self.present(RecordsWindow(self))

    def copy_code(self) -> None:
        attempt = self.session.attempt
        if attempt.game.grid is None or not (attempt.started_at or attempt.known_board):
            self.window.notify(tr("The board has no code yet: open a cell first."))
            return
        QGuiApplication.clipboard().setText(to_code(attempt.game.grid, attempt.first_cell))
        advice = self.session.disclose_layout() or tr("Paste it into demine to play this board.")
        self.window.notify(f"{tr('Copied the code of the board.')} {advice}")

    def paste(self) -> None:
        self.files.receive(QGuiApplication.clipboard().mimeData())

    def open_file(self) -> None:
        self.files.choose_and_open()

    def guarded(self, subject: str, work: Callable[[], object]) -> None:
        """Do something with outside input, and tell the player if it is refused."""
        try:
            work()
        except (ValueError, IndexError) as error:
            tell(self.window, "demine", f"{subject}: {error}")

    def _closed(self, window: QWidget) -> None:
        self.opened.remove(window)
        # Without a window manager, nothing else would give the keys back.
        alone = isValid(self.window) and not self.opened and not QApplication.activeWindow()
        if alone and self.window.isVisible():
            self.window.activateWindow()
