"""Above the board: the level, the counters, and the buttons that pause and start afresh."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QWidget

from demine.app.commands.table import COMMANDS, PlayState
from demine.app.play.game_page import GamePage
from demine.gui.skins import icons
from demine.gui.widgets.buttons import Button
from demine.gui.widgets.labels import Counter
from demine.gui.widgets.layout import STRETCH, row
from demine.language import clock, tr

_GAP = 8
# Ever tighter: the size of the counters, and whether the pause button shows.
_FITS = ((Counter.USUAL_SIZE, True), (16, True), (16, False), (13, False), (11, False))


class Bar(QWidget):
    """Its pane words the `level` button, which opens a menu."""

    def __init__(
        self, page: GamePage, key_of: Callable[[str], str], pick: Callable[[], None], afresh: str
    ) -> None:
        """`afresh` is the command of the last button."""
        super().__init__()
        self._session = page.session
        self._afresh = afresh
        self._key_of = key_of
        self.level = Button("", pick, opens=True)
        self.mines = Counter(tr("Mines left"), icons.flag)
        self.safe = Counter(tr("Safe cells left"), icons.cell)
        self.time = Counter(tr("Time"), icons.clock)
        self.pause = Button("", partial(page.run, "pause"), icon=icons.pause, words=False)
        self.new = Button("", partial(page.run, afresh), icon=icons.again, words=False)
        self._counters = (self.mines, self.safe, self.time)
        items = (self.level, STRETCH, *self._counters, STRETCH, self.pause, self.new)
        self.setLayout(row(*items, spacing=_GAP))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fit()
        return super().event(event)

    def refresh_counters(self) -> None:
        game = self._session.game
        self.mines.show_value(str(game.mines_left), str(game.rules.mines))
        self.safe.show_value(str(game.safe_left), str(len(game.board.cells) - game.rules.mines))
        self.time.show_value(clock(self._session.attempt.stopwatch.elapsed_ms), clock(0))

    def refresh(self, state: PlayState) -> None:
        text, icon = (tr("Resume"), icons.play) if state.paused else (tr("Pause"), icons.pause)
        self.pause.present(text, key=self._key_of("pause"), icon=icon)
        self.pause.setEnabled(COMMANDS["pause"].is_on(state))
        self.new.present(COMMANDS[self._afresh].title, key=self._key_of(self._afresh))

    def _fit(self) -> None:
        button = self.new.sizeHint().width() + _GAP
        room = self.width() - self.level.sizeHint().width() - button

        def needed(size: int, can_pause: bool) -> int:
            return sum(each.width_at(size) + _GAP for each in self._counters) + button * can_pause

        size, can_pause = next((fit for fit in _FITS if needed(*fit) <= room), _FITS[-1])
        self.pause.setVisible(can_pause)
        for counter in self._counters:
            counter.use_size(size)
