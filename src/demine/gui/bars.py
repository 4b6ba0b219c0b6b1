"""The slim bars above and below the board."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from demine.app.commands.help import MODE_DESCRIPTIONS
from demine.app.commands.table import COMMANDS, MODE_NAMES, PlayState
from demine.app.play.page import PlayPage
from demine.core.rules import Mode
from demine.gui import icons, theme
from demine.gui.widgets import STRETCH, BarButton, row
from demine.language import tr

_ICON = 26


class Counter(QLabel):
    """An icon and a number, in a width that stays put while the number changes."""

    def __init__(self, name: str, drawing: icons.Drawing) -> None:
        super().__init__()
        self._name = name
        self._drawing = drawing
        self.setToolTip(name)
        self.setIndent(_ICON)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * 1.25)
        font.setBold(True)
        self.setFont(font)

    def show_value(self, value: int, largest: int) -> None:
        if self.text() != str(value):
            digits = max(len(str(largest)), len(str(value)))
            self.setFixedSize(_ICON + self.fontMetrics().horizontalAdvance("0" * digits) + 8, _ICON)
            self.setText(str(value))
            self.setAccessibleName(tr("{counter}: {value}", counter=self._name, value=value))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        painter = QPainter(self)
        icons.draw(painter, self._drawing, theme.colours().muted, QRectF(0, 0, _ICON, _ICON))
        painter.end()


class StatusBar(QWidget):
    def __init__(self, page: PlayPage) -> None:
        super().__init__()
        self._session = page.session
        self.mines = Counter(tr("Mines left"), icons.flag)
        self.safe = Counter(tr("Safe cells left"), icons.cell)
        self.time = Counter(tr("Seconds"), icons.clock)
        self.pause = BarButton("", partial(page.run, "pause"), icons.pause)
        self.pause.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
        new = BarButton(COMMANDS["new"].title, partial(page.run, "new"), icons.again)
        self.setLayout(row(new, STRETCH, self.mines, self.safe, self.time, self.pause))

    def refresh(self, state: PlayState) -> None:
        game = self._session.game
        self.mines.show_value(game.mines_left, game.rules.mines)
        self.safe.show_value(game.safe_left, len(game.board.cells))
        self.time.show_value(self._session.attempt.stopwatch.elapsed_ms // 1000, 999)
        text = tr("Resume") if state.paused else tr("Pause")
        if text != self.pause.text():
            self.pause.present(text, icons.play if state.paused else icons.pause)
            self.pause.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
            self.pause.setToolTip(text)
        self.pause.setEnabled(COMMANDS["pause"].is_on(state))


class ModeBar(QWidget):
    def __init__(self, page: PlayPage) -> None:
        super().__init__()
        self._page = page
        self.modes = {
            mode: BarButton(str(MODE_NAMES[mode]), partial(self._choose, mode)) for mode in Mode
        }
        for mode, button in self.modes.items():
            button.setCheckable(True)
            button.setToolTip(str(MODE_DESCRIPTIONS[mode]))
        self.flag_mode = BarButton("", partial(page.run, "flag_mode"))
        self.flag_mode.setCheckable(True)
        hint = BarButton(COMMANDS["hint"].title, partial(page.run, "hint"), icons.bulb)
        self.setLayout(row(*self.modes.values(), STRETCH, self.flag_mode, hint, spacing=2))

    def refresh(self, state: PlayState) -> None:
        for mode, button in self.modes.items():
            button.setChecked(mode is state.next_kind.mode)
        self.flag_mode.setChecked(state.flag_mode)
        text = tr("Flag mode: on") if state.flag_mode else tr("Flag mode: off")
        self.flag_mode.present(text, icons.flag if state.flag_mode else icons.cell)

    def _choose(self, mode: Mode) -> None:
        if mode is not self._page.chooser.rules.mode:
            self._page.run("mode", mode)
        self.refresh(self._page.state())  # a click on the checked button has unchecked it
