"""Mouse buttons on a puzzle's board, read as in a game."""

from collections.abc import Callable

from demine.app.board.pointing import Button, Pointing
from demine.app.board.scene import Scene
from demine.core.cells import HIDDEN, NO_CELL
from demine.core.mouse import OFF_BOARD, Mouse
from demine.core.moves import MISSES, Action


class Clicks(Pointing):
    def __init__(self, scene: Scene, act: Callable[[Action, int], None]) -> None:
        self.flag_mode = False
        self._scene = scene
        self._act = act
        self._mouse = Mouse(click_chords=True)
        self._under = NO_CELL
        scene.replaced.connect(self.let_go)  # a press on one puzzle must not answer the next

    def press(self, button: Button, cell: int, *, shift: bool = False) -> None:
        self._under = cell
        self._carry_out(self._mouse.press(button, self._shown(), shift=shift))

    def release(self, button: Button, cell: int) -> None:
        self._under = cell
        action = self._mouse.release(button, self._shown())
        self._carry_out(Action.FLAG if action is Action.OPEN and self.flag_mode else action)

    def long_press(self) -> None:
        """Do the opposite of a click on a covered cell: flag it, or open it in flag mode."""
        if self._mouse.held(self._shown()) is Action.OPEN:
            self._mouse.reset()
            self._carry_out(Action.OPEN if self.flag_mode else Action.FLAG)

    def let_go(self) -> None:
        self._mouse.reset()
        self._under = NO_CELL

    def _shown(self) -> int:
        return OFF_BOARD if self._under == NO_CELL else min(self._scene.cells[self._under], HIDDEN)

    def _carry_out(self, action: Action | None) -> None:
        if action is not None and action not in MISSES:
            self._scene.move_cursor(self._under)
            self._act(action, self._under)
