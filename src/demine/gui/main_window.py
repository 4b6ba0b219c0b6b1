"""The window that draws the Play page."""

import os
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QIcon,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication

from demine.app.application import App
from demine.app.play.chooser import kept_game_note
from demine.app.play.session import Played
from demine.core.moves import Action
from demine.core.rules import Mode
from demine.gui import theme
from demine.gui.bars import ModeBar, StatusBar
from demine.gui.board_window import PANEL_WIDTH, BoardWindow
from demine.gui.hint_panel import HintPanel
from demine.gui.menus import Menus
from demine.gui.pages import Pages
from demine.gui.presenter import Presenter
from demine.gui.result_view import ResultView
from demine.gui.sizing import Sizing
from demine.gui.widgets import BarButton
from demine.language import sentences, tr

if TYPE_CHECKING:
    from demine.gui.dialogs import Dialogs
    from demine.gui.files import Files

_SHOWN_AFTER_MS = 150  # by then the window has been placed and painted


class MainWindow(BoardWindow):
    def __init__(self, app: App) -> None:
        theme.apply(app.services.settings.now.theme)
        self.app = app
        self.page = page = app.play
        super().__init__(page)
        self.presenter = Presenter(self, page)
        self.pages = Pages(self.presenter, page)
        self.result = ResultView(self, page, make_room=self._hide_hints)
        self.hint_panel: HintPanel | None = None
        self._sizing = Sizing(self)
        self.menus = Menus(self.menuBar(), page)
        self.status_bar = StatusBar(page)
        self.mode_bar = ModeBar(page)
        self.main_column.insertWidget(0, self.status_bar)
        self.main_column.insertWidget(2, self.mode_bar)
        self.setAcceptDrops(True)
        self._add_actions()
        self._listen()
        self._apply_settings()
        self._begin()
        QTimer.singleShot(_SHOWN_AFTER_MS, self, self._finish_starting)

    # These two load on first use: PySide builds each widget class as it is imported.
    @cached_property
    def dialogs(self) -> "Dialogs":
        from demine.gui.dialogs import Dialogs

        return Dialogs(self.presenter, self.page)

    @cached_property
    def files(self) -> "Files":
        from demine.gui.files import Files

        return Files(self.presenter, self.pages, self.page)

    def escape(self) -> None:
        self.page.escape()

    def run_by_key(self, command: str, key: int) -> None:
        self.page.ending.stray_keys.note(key)
        self.page.run(command)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and self.isMinimized():
            self.page.leave()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.isVisible():
            self._sizing.remember_soon()  # not only on closing: a logout gives no such chance

    def closeEvent(self, event: QCloseEvent) -> None:
        self._sizing.remember()
        super().closeEvent(event)
        QTimer.singleShot(0, QApplication.closeAllWindows)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.receive(event.mimeData())

    def _add_actions(self) -> None:
        page = self.page
        page.actions |= {
            "choose": lambda: self.dialogs.choose(),
            "preferences": lambda: self.dialogs.preferences(),
            "help": lambda: self.dialogs.help(),
            "about": lambda: self.dialogs.about(),
            "review": lambda: self.pages.review(page.session.attempt.record()),
            "drills": self.pages.drills,
            "tutorial": self.pages.drills,
            "statistics": self.pages.statistics,
            "open_file": lambda: self.files.open_file(),
            "paste": lambda: self.files.paste(),
            "export": lambda: self.files.export(),
            "back_up": lambda: self.files.back_up(),
            "import_files": lambda: self.files.import_files(),
            "import_folder": lambda: self.files.import_folder(),
        }

    def _listen(self) -> None:
        page, session = self.page, self.page.session
        page.changed.connect(self._refresh)
        session.began.connect(self._begin)
        session.moved.connect(self._moved)
        session.pause_changed.connect(self._pause_changed)
        session.moves.refused.connect(lambda refusal: self.dialogs.choose(refusal))
        page.chooser.summoned.connect(self._come_forward)
        page.sharing.copied.connect(lambda code: QGuiApplication.clipboard().setText(code))
        page.adviser.said.connect(self._show_hint)
        page.services.alerts.show_through(self._alert)
        self.settings.changed.connect(self._apply_settings)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_settings)

    def _finish_starting(self) -> None:
        self.menus.fill()
        QApplication.setWindowIcon(QIcon(os.path.join(os.path.dirname(__file__), "icon.svg")))

    def _alert(self, title: str, text: str) -> None:
        # One from the start must wait for the window, or it would not be centred on it.
        QTimer.singleShot(_SHOWN_AFTER_MS, self, lambda: self.dialogs.tell(title, text))

    def _apply_settings(self) -> None:
        theme.apply(self.settings.now.theme)
        self.gestures.mouse_long_press = self.settings.now.long_press

    def _begin(self) -> None:
        session = self.page.session
        self.setWindowTitle(f"{session.source.title} – demine")
        text = self.page.narrator.opening_words()
        if not text and session.game.rules.mode is Mode.CLASSIC and not self.isVisible():
            text = tr(
                "Tired of guessing? Try No-guess or Fair, just above. {key} shows the help.",
                key=self.key_of("help"),
            )
        self._refresh()
        self.message.setText(text)
        self.say(sentences(tr("New game: {kind}.", kind=session.source.title), text))
        self._sizing.fit_board()
        if self.hint_panel:
            self.hint_panel.refresh()

    def _come_forward(self, kept_a_game: bool) -> None:
        if kept_a_game:
            self.notify(sentences(self.message.text(), kept_game_note()))
        self.show()
        self.raise_()
        self.activateWindow()

    def _refresh(self) -> None:
        state = self.page.state()
        self.status_bar.refresh(state)
        self.mode_bar.refresh(state)

    def _pause_changed(self) -> None:
        if not self.page.session.paused:
            self.message.clear()

    def _moved(self, played: Played) -> None:
        if not played.changed:
            return
        self.message.clear()
        opened = played.move.action in (Action.OPEN, Action.CHORD)
        if opened and self.settings.now.animate and not self.page.session.game.board.is_over():
            self.board.reveal(played.changed)

    def _show_hint(self, words: str) -> None:
        if self.hint_panel is None:
            self.hint_panel = HintPanel(self.page, self.page.adviser)
            self.hint_panel.heading.addWidget(BarButton(tr("Close"), self._hide_hints))
            self.hint_panel.hide()
            self.panels.insertWidget(1, self.hint_panel)
        if self.hint_panel.isHidden():
            self._sizing.widen(PANEL_WIDTH + self.panels.spacing())
            self.hint_panel.show()
        self.say(words)

    def _hide_hints(self) -> None:
        self.page.adviser.dismiss()
        if self.hint_panel and self.hint_panel.isVisible():
            self.hint_panel.hide()
            self._sizing.narrow()
        self.board.setFocus()
