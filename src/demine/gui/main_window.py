"""The window in which the game is played.

Whatever the first paint does not need is imported when it is first used.
"""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QIcon
from PySide6.QtWidgets import QApplication

from demine.app.controls import Controls
from demine.app.session import Session
from demine.core.cells import NO_CELL
from demine.core.moves import Action, Move
from demine.core.words import place, tr
from demine.gui import theme
from demine.gui.bars import ModeBar, StatusBar
from demine.gui.board_window import PANEL_WIDTH, BoardWindow
from demine.gui.sizing import Sizing
from demine.gui.widgets import BarButton, tell
from demine.store.entries import Entry

if TYPE_CHECKING:
    from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent

    from demine.gui.ending import Ending
    from demine.gui.extras import Extras
    from demine.gui.hint_panel import HintPanel

MENUS = ("&File", "&Game", "&View", "&Coach", "&Help")
_SHOWN_AFTER_MS = 150  # by then the window has been placed and painted
_EXTRA_COMMANDS = ("choose", "help", "review", "copy_code", "paste", "open_file")


class MainWindow(BoardWindow):
    def __init__(self, session: Session) -> None:
        theme.apply(session.library.settings.theme)
        self.session = session
        self.controls = Controls(session)
        super().__init__(session.library, session.scene, self.controls)
        self.ending: Ending | None = None
        self.hint_panel: HintPanel | None = None
        self._extras: Extras | None = None
        self._was_paused = False
        self._sizing = Sizing(self)
        self.commands |= self.controls.commands
        for name in _EXTRA_COMMANDS:
            self.commands[name] = lambda name=name: getattr(self.extras, name)()  # type: ignore[misc]
        self.menus = {title: self.menuBar().addMenu(tr(title)) for title in MENUS}
        self.status_bar = StatusBar(session, self.commands)
        self.mode_bar = ModeBar(session, self.commands)
        self.main_column.insertWidget(0, self.status_bar)
        self.main_column.insertWidget(2, self.mode_bar)
        self._ticker = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(session.tick)
        self.setAcceptDrops(True)
        self._listen()
        self._apply_settings()
        self._begin()
        QTimer.singleShot(_SHOWN_AFTER_MS, self, self._finish_starting)

    @property
    def extras(self) -> "Extras":
        if self._extras is None:
            from demine.gui.extras import Extras

            self._extras = Extras(self, self.session)
        return self._extras

    def escape(self) -> None:
        if not self.progress.cancel():
            self.extras.autoplay.stop()
            self.session.adviser.dismiss()
            if self.ending:
                self.ending.dismiss()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and self.isMinimized():
            self.session.set_paused(True)
        super().changeEvent(event)

    def resizeEvent(self, event: "QResizeEvent") -> None:
        if self.isVisible():
            self._sizing.remember_soon()  # not only on closing: a logout gives no such chance

    def closeEvent(self, event: "QCloseEvent") -> None:
        self.session.set_paused(True)
        self._close_ending()
        self._sizing.remember()
        super().closeEvent(event)
        QTimer.singleShot(0, QApplication.closeAllWindows)

    def dragEnterEvent(self, event: "QDragEnterEvent") -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: "QDropEvent") -> None:
        self.extras.files.receive(event.mimeData())

    def _listen(self) -> None:
        session, adviser = self.session, self.session.adviser
        session.began.connect(self._begin)
        session.changed.connect(self._refresh)
        session.moved.connect(self._moved)
        session.ended.connect(self._end)
        session.refused.connect(lambda error: self.extras.offer_other_board(error))
        session.noticed.connect(self.notify)
        session.spoken.connect(self.say)
        adviser.said.connect(self._show_hint)
        self.progress.watch(session.dealing, session.cancel_dealing)
        self.progress.watch(adviser.hint_task, adviser.dismiss)
        self.progress.watch(adviser.odds_task, lambda: adviser.show_odds(False))
        self.library.warned.connect(self._warn)
        self.library.settings_changed.connect(self._apply_settings)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_settings)

    def _finish_starting(self) -> None:
        from demine.gui.menus import fill_menus

        fill_menus(self)
        QApplication.setWindowIcon(QIcon(os.path.join(os.path.dirname(__file__), "icon.svg")))

    def _warn(self, text: str) -> None:
        # A warning from the start must wait for the window, or it would not be centred on it.
        QTimer.singleShot(_SHOWN_AFTER_MS, self, lambda: tell(self, tr("Saved games"), text))

    def _apply_settings(self) -> None:
        theme.apply(self.library.settings.theme)
        self.gestures.mouse_long_press = self.library.settings.long_press

    def _begin(self) -> None:
        session, scene = self.session, self.scene
        self._close_ending()
        self.setWindowTitle(f"{session.game.rules.title} – demine")
        if session.paused:
            text = tr("Your game is as you left it.")
        elif scene.marked_start != NO_CELL:
            text = tr("Start at the marked cell: {cell}.").format(
                cell=place(scene.cell(scene.start))
            )
        elif session.game.rules.mode == "classic" and not self.isVisible():
            text = tr("Tired of guessing? Try No-guess or Fair, just above. {key} shows the help.")
        else:
            text = ""
        self._refresh()
        self.message.setText(text.format(key=self.key_of("help")))
        self.say(f"{tr('New game')}: {session.game.rules.title}. {self.message.text()}")
        self._sizing.fit_board()
        if self.hint_panel:
            self.hint_panel.refresh()

    def _refresh(self) -> None:
        self.status_bar.refresh()
        self.mode_bar.refresh()
        if self._was_paused and not self.session.paused:
            self.message.clear()
        self._was_paused = self.session.paused
        if (wait := self.session.until_tick()) is None:
            self._ticker.stop()
        else:
            self._ticker.start(wait)

    def _moved(self, move: Move, changed: Sequence[int]) -> None:
        if not changed:
            return
        self._close_ending()
        self.message.clear()
        opened = (
            move.action in (Action.OPEN, Action.CHORD) and not self.session.game.board.is_over()
        )
        if opened and self.library.settings.animate:
            self.board.reveal(changed)

    def _end(self, entry: Entry) -> None:
        from demine.gui.ending import Ending

        self.ending = Ending(self, self.session, entry, make_room=self._hide_hints)

    def _close_ending(self) -> None:
        if self.ending:
            self.ending.close()
            self.ending = None

    def _show_hint(self, words: str) -> None:
        if self.hint_panel is None:
            from demine.gui.hint_panel import HintPanel

            self.hint_panel = HintPanel(self.session.adviser, self.session.hint)
            self.hint_panel.heading.addWidget(BarButton(tr("Close"), self._hide_hints))
            self.hint_panel.hide()
            self.panels.insertWidget(1, self.hint_panel)
        if self.hint_panel.isHidden():
            self._sizing.widen(PANEL_WIDTH + self.panels.spacing())
            self.hint_panel.show()
        self.say(words)

    def _hide_hints(self) -> None:
        self.session.adviser.dismiss()
        if self.hint_panel and self.hint_panel.isVisible():
            self.hint_panel.hide()
            self._sizing.narrow()
        self.board.setFocus()
