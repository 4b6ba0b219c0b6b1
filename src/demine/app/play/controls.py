"""Keys and mouse buttons become the session's moves, the same way in every front end."""

from demine.app.board.pointing import Button, Pointing
from demine.app.commands.keys import key_of
from demine.app.page import Voice
from demine.app.play.session import Session
from demine.app.settings import SettingsKeeper
from demine.app.signals import Signal
from demine.core.cells import HIDDEN, NO_CELL, QUESTION
from demine.core.mouse import OFF_BOARD, Mouse
from demine.core.moves import MISSES, POINTER_SCALE, Action
from demine.language import tr

_POINTER_EVERY_MS = 20


class Controls(Pointing):
    def __init__(self, session: Session, settings: SettingsKeeper, voice: Voice) -> None:
        self.mode_changed: Signal[[]] = Signal()
        self.middle_clicked: Signal[[]] = Signal()  # before its chord is played
        self.flag_mode = False
        self._session = session
        self._settings = settings
        self._voice = voice
        self._mouse = Mouse()
        self._under = NO_CELL
        self._place: tuple[int, int] | None = None
        session.began.connect(self.let_go)
        session.ended.connect(lambda entry: self.let_go())  # what is still down was meant for play

    def toggle_flag_mode(self) -> None:
        self.flag_mode = not self.flag_mode
        self.mode_changed.emit()
        self._voice.spoken.emit(tr("flag mode on") if self.flag_mode else tr("flag mode off"))

    def open_at_cursor(self) -> None:
        session = self._session
        cell = session.scene.cursor
        if session.paused:
            session.set_paused(False)
        elif cell in session.scene.marks.mines:  # the hint put the cursor there, not the player
            key = key_of(self._settings.now, "flag")
            self._voice.noticed.emit(tr("That cell is a mine. {key} flags it.", key=key))
        else:
            is_open = session.game.board.cells[cell] < HIDDEN
            session.play(Action.CHORD if is_open else Action.OPEN, cell)

    def flag_at_cursor(self) -> None:
        self._session.play(self._marking(), self._session.scene.cursor)

    def press(self, button: Button, cell: int, *, shift: bool = False) -> None:
        session, mouse = self._session, self._mouse
        if session.paused:
            session.set_paused(False)  # this press only resumes: its release finds no button down
            return
        mouse.click_chords = self._settings.now.click_chords
        mouse.questions = self._settings.now.questions
        self._under = cell
        self._act(mouse.press(button, self._shown(), shift=shift))

    def release(self, button: Button, cell: int) -> None:
        mouse = self._mouse
        if button == "middle" and mouse.middle:
            self.middle_clicked.emit()  # a new game lets go of the button
        if not getattr(mouse, button):
            return
        self._under = cell
        action = mouse.release(button, self._shown())
        if action is Action.OPEN and self.flag_mode:
            action = self._marking()
        self._act(action)

    def hover(self, cell: int) -> None:
        self._under = cell
        self._show_pressed()

    def long_press(self) -> None:
        """Do the opposite of a click on a covered cell: flag it, or open it in flag mode."""
        if self._mouse.held(self._shown()) is Action.OPEN and self._shown() >= HIDDEN:
            self._mouse.reset()
            self._act(Action.OPEN if self.flag_mode else self._marking())

    def let_go(self) -> None:
        self._mouse.reset()
        self._under = NO_CELL
        self._show_pressed()

    def trace(self, row: float, column: float, ago_ms: int = 0) -> None:
        stopwatch, path = self._session.attempt.stopwatch, self._session.attempt.pointer
        now_ms, place = (
            max(stopwatch.elapsed_ms - ago_ms, 0),
            (int(column * POINTER_SCALE), int(row * POINTER_SCALE)),
        )
        if stopwatch.running and (not path or now_ms - path[-3] >= _POINTER_EVERY_MS):
            if not path and self._place:  # where it was at the first click
                path.extend((0, *self._place))
            path.extend((now_ms, *place))
        self._place = place

    def _shown(self) -> int:
        return OFF_BOARD if self._under == NO_CELL else self._session.game.board.cells[self._under]

    def _marking(self) -> Action:
        return Action.MARK if self._settings.now.questions else Action.FLAG

    def _act(self, action: Action | None) -> None:
        if action in MISSES:
            self._session.play(action)
        elif action is not None:
            cell = self._under
            self._session.scene.move_cursor(cell)
            self._session.play(action, cell)
        self._show_pressed()

    def _show_pressed(self) -> None:
        scene, board = self._session.scene, self._session.game.board
        held = None if board.is_over() else self._mouse.held(self._shown())
        cells = [] if held is None else [self._under]
        if held is Action.CHORD:
            cells += scene.around(self._under)
        scene.press([cell for cell in cells if board.cells[cell] in (HIDDEN, QUESTION)])
