"""Above the board: the level, the counters, and the buttons that pause and start afresh."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from demine.app.commands.table import COMMANDS, PlayState
from demine.app.pages import Pages
from demine.app.play.levels import short_name
from demine.gui.skins import icons
from demine.gui.widgets.buttons import Button
from demine.gui.widgets.labels import Counter
from demine.gui.widgets.layout import STRETCH, row
from demine.language import clock, tr


class Bar:
    def __init__(self, holder: QWidget, pages: Pages, key_of: Callable[[str], str]) -> None:
        self._pages = pages
        self._session = pages.play.session
        self._key_of = key_of
        self.level = Button("", self._pick_a_level, opens=True)
        self.mines = Counter(tr("Mines left"), icons.flag)
        self.safe = Counter(tr("Safe cells left"), icons.cell)
        self.time = Counter(tr("Time"), icons.clock)
        self.pause = Button("", partial(pages.run, "pause"), icon=icons.pause, words=False)
        self.new = Button("", partial(pages.run, "new"), icon=icons.again, words=False)
        counters = row(self.mines, self.safe, self.time, spacing=10)
        buttons = row(self.pause, self.new)
        holder.setLayout(row(self.level, STRETCH, counters, STRETCH, buttons, spacing=4))

    def refresh_counters(self) -> None:
        game = self._session.game
        self.mines.show_value(str(game.mines_left), str(game.rules.mines))
        self.safe.show_value(str(game.safe_left), str(len(game.board.cells) - game.rules.mines))
        self.time.show_value(clock(self._session.attempt.stopwatch.elapsed_ms), clock(0))

    def refresh(self, state: PlayState) -> None:
        self.level.present(short_name(self._session.game.rules))
        self.level.setAccessibleName(tr("Level: {level}", level=self.level.text()))
        text, icon = (tr("Resume"), icons.play) if state.paused else (tr("Pause"), icons.pause)
        self.pause.present(text, key=self._key_of("pause"), icon=icon)
        self.pause.setEnabled(COMMANDS["pause"].is_on(state))
        self.new.present(COMMANDS["new"].title, key=self._key_of("new"))

    def _pick_a_level(self) -> None:
        from demine.gui.menus import drop_down  # the first paint needs no menu

        drop_down("levels", self.level, self._pages)
