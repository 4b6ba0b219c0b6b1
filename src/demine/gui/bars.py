"""The slim bars above and below the board."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from demine.app.manual import MODE_DESCRIPTIONS
from demine.app.session import Session
from demine.core.rules import Mode
from demine.core.words import tr
from demine.gui import icons, theme
from demine.gui.widgets import STRETCH, BarButton, row

Commands = Mapping[str, Callable[[], object]]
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
            self.setAccessibleName(f"{self._name}: {value}")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        painter = QPainter(self)
        icons.draw(painter, self._drawing, theme.colours().muted, QRectF(0, 0, _ICON, _ICON))
        painter.end()


class StatusBar(QWidget):
    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__()
        self._session = session
        self.mines = Counter(tr("Mines left"), icons.flag)
        self.safe = Counter(tr("Safe cells left"), icons.cell)
        self.time = Counter(tr("Seconds"), icons.clock)
        self.pause = BarButton("", commands["pause"], icons.pause)
        self.pause.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
        new = BarButton(tr("New game"), commands["new"], icons.again)
        self.setLayout(row(new, STRETCH, self.mines, self.safe, self.time, self.pause))

    def refresh(self) -> None:
        session, game = self._session, self._session.game
        self.mines.show_value(game.mines_left, game.rules.mines)
        self.safe.show_value(game.safe_left, len(game.board.cells))
        self.time.show_value(session.attempt.clock.elapsed_ms // 1000, 999)
        text = tr("Resume") if session.paused else tr("Pause")
        if text != self.pause.text():
            self.pause.present(text, icons.play if session.paused else icons.pause)
            self.pause.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
            self.pause.setToolTip(text)
        self.pause.setEnabled(session.is_live)


class ModeBar(QWidget):
    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__()
        self._session = session
        self.modes = {
            mode: BarButton(tr(mode.capitalize()), partial(self._choose, mode)) for mode in Mode
        }
        for mode, button in self.modes.items():
            button.setCheckable(True)
            button.setToolTip(tr(MODE_DESCRIPTIONS[mode]))
        self.flag_mode = BarButton("", commands["flag_mode"])
        self.flag_mode.setCheckable(True)
        hint = BarButton(tr("Hint"), commands["hint"], icons.bulb)
        self.setLayout(row(*self.modes.values(), STRETCH, self.flag_mode, hint, spacing=2))

    def refresh(self) -> None:
        for mode, button in self.modes.items():
            button.setChecked(mode == self._session.rules.mode)
        on = self._session.flag_mode
        self.flag_mode.setChecked(on)
        text = tr("Flag mode: on") if on else tr("Flag mode: off")
        self.flag_mode.present(text, icons.flag if on else icons.cell)

    def _choose(self, mode: str) -> None:
        if mode != self._session.rules.mode:
            self._session.choose_mode(mode)
        self.refresh()
