"""Keys and mouse buttons become the session's moves, the same way in both front ends."""

from collections.abc import Callable
from typing import Literal

from demine.app import cursor, speech
from demine.app.scene import Scene
from demine.app.session import Session
from demine.core.cells import HIDDEN, NO_CELL, QUESTION
from demine.core.mouse import OFF_BOARD, Mouse
from demine.core.moves import POINTER_SCALE, Action
from demine.core.words import tr

Button = Literal["left", "right", "middle"]
_POINTER_EVERY_MS = 20


def explore(scene: Scene, command: str) -> str | None:
    """Run a command that only looks around. Returns what to say, or None if it is not one."""
    if command == "around":
        return speech.neighbourhood(scene, scene.cursor)
    if command not in cursor.MOVEMENTS:
        return None
    index = cursor.destination(scene, command)
    if index == NO_CELL:
        return tr("There is none to jump to.")
    scene.move_cursor(index)
    return speech.tally(scene, index) if command.endswith("number") else ""


class Pointing:
    """What a front end tells of its pointer. A board that is only looked at ignores it all."""

    def press(self, button: Button, cell: int, *, shift: bool = False) -> None:
        """A button goes down over `cell`, or over NO_CELL."""

    def release(self, button: Button, cell: int) -> None:
        """A button comes up."""

    def hover(self, cell: int) -> None:
        """The pointer moves with a button down."""

    def long_press(self) -> None:
        """The left button has stayed down in one place."""

    def let_go(self) -> None:
        """The buttons that are down will never come up as a click."""

    def trace(self, row: float, column: float) -> None:
        """The pointer is here, in fractions of a cell."""


class Controls(Pointing):
    def __init__(self, session: Session) -> None:
        self._session = session
        self._mouse = Mouse()
        self._under = NO_CELL
        self.commands: dict[str, Callable[[], None]] = {
            "open": self._open_at_cursor,
            "flag": lambda: session.play(self._marking(), session.scene.cursor),
            "undo": lambda: session.play(Action.UNDO),
            "new": session.new_game,
            "retry": session.retry,
            "hint": session.hint,
            "odds": lambda: session.adviser.show_odds(not session.adviser.shows_odds),
            "pause": lambda: session.set_paused(not session.paused),
            "flag_mode": lambda: session.set_flag_mode(not session.flag_mode),
            "status": lambda: session.noticed.emit(
                speech.status(session.game, session.attempt.clock.elapsed_ms)
            ),
        }
        session.began.connect(self.let_go)

    def press(self, button: Button, cell: int, *, shift: bool = False) -> None:
        session, mouse = self._session, self._mouse
        if session.paused:
            session.set_paused(False)  # this press only resumes: its release finds no button down
            return
        mouse.click_chords = session.library.settings.click_chords
        mouse.questions = session.library.settings.questions
        self._under = cell
        action = None
        if button == "left":
            mouse.press_left(shift)
        elif button == "middle":
            mouse.press_middle()
        else:
            action = mouse.press_right(self._shown())
        self._act(action)

    def release(self, button: Button, cell: int) -> None:
        mouse = self._mouse
        if not getattr(mouse, button):
            return
        self._under = cell
        action = getattr(mouse, f"release_{button}")(self._shown())
        if action is Action.OPEN and self._session.flag_mode:
            action = self._marking()
        self._act(action)

    def hover(self, cell: int) -> None:
        self._under = cell
        self._show_pressed()

    def long_press(self) -> None:
        """Do the opposite of a click on a covered cell: flag it, or open it in flag mode."""
        if self._mouse.held(self._shown()) is Action.OPEN and self._shown() >= HIDDEN:
            self._mouse.reset()
            self._act(Action.OPEN if self._session.flag_mode else self._marking())

    def let_go(self) -> None:
        self._mouse.reset()
        self._under = NO_CELL
        self._show_pressed()

    def trace(self, row: float, column: float) -> None:
        clock, path = self._session.attempt.clock, self._session.attempt.pointer
        if clock.running and (not path or clock.elapsed_ms - path[-3] >= _POINTER_EVERY_MS):
            path.extend((clock.elapsed_ms, int(column * POINTER_SCALE), int(row * POINTER_SCALE)))

    def _shown(self) -> int:
        return OFF_BOARD if self._under == NO_CELL else self._session.game.board.cells[self._under]

    def _marking(self) -> Action:
        return Action.MARK if self._session.library.settings.questions else Action.FLAG

    def _open_at_cursor(self) -> None:
        session = self._session
        cell = session.scene.cursor
        if session.paused:
            session.set_paused(False)
        else:
            is_open = session.game.board.cells[cell] < HIDDEN
            session.play(Action.CHORD if is_open else Action.OPEN, cell)

    def _act(self, action: Action | None) -> None:
        if action is Action.MISS:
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
