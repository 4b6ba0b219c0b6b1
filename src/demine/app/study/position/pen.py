"""What clicks, the wheel and typing do to the cells of a position."""

from demine.app.board import speech
from demine.app.board.pointing import Button, Pointing
from demine.app.board.scene import Scene
from demine.app.page import Voice
from demine.app.study.position.draft import Draft
from demine.core.cells import FLAG, HIDDEN, NO_CELL

TOOLS = (HIDDEN, FLAG, *range(9))  # in the order of the wheel
BACKSPACE = "\b"
TYPED = {str(number): number for number in range(9)} | {"-": HIDDEN}


class Pen(Pointing):
    """Unless it `edits`, a click only sets a flag, or corrects a doubtful cell."""

    def __init__(self, draft: Draft, scene: Scene, voice: Voice) -> None:
        self.edits = False
        self.tool = 1
        self._draft = draft
        self._scene = scene
        self._voice = voice
        self._drag: tuple[object, int] | None = None  # its stroke, and what it paints

    @property
    def takes_the_wheel(self) -> bool:
        return self.edits

    def press(self, button: Button, cell: int, *, shift: bool = False) -> None:
        """Editing begins with the press, so that a drag can go on with it."""
        if self.edits and cell != NO_CELL and button != "middle":
            self._drag = object(), self._toggled(cell, self.tool if button == "left" else FLAG)
            self._scene.move_cursor(cell)
            self.hover(cell)

    def hover(self, cell: int) -> None:
        if self._drag and cell != NO_CELL:
            stroke, value = self._drag
            passed = _line(self._scene.cursor, cell, self._scene.columns)
            self._scene.move_cursor(cell)
            self._set_all(passed, value, stroke)

    def release(self, button: Button, cell: int) -> None:
        self._drag = None
        if not self.edits and cell != NO_CELL and button != "middle":
            self._scene.move_cursor(cell)
            (self.use if button == "left" else self.flag)()

    def let_go(self) -> None:
        self._drag = None

    def turn(self, cell: int, notches: int) -> None:
        if cell != NO_CELL:
            place = TOOLS.index(self._shown(cell)) + notches
            self._scene.move_cursor(cell)
            self.set(cell, TOOLS[place % len(TOOLS)], ("wheel", cell))

    def use(self) -> None:
        """Do at the cursor what a left click does."""
        cell, doubts = self._scene.cursor, self._draft.now.doubts
        if self.edits:
            self.set(cell, self._toggled(cell, self.tool))
        elif cell in doubts:
            self.set(cell, doubts[cell][0])
        else:
            self.flag()

    def flag(self) -> None:
        cell = self._scene.cursor
        if self.edits or self._shown(cell) >= HIDDEN:
            self.set(cell, self._toggled(cell, FLAG))

    def flag_by_key(self) -> None:
        """In the editor F is typed like a number, so that a row can be copied in one go."""
        self.flag()
        if self.edits:
            self._move(1)

    def cover(self) -> None:
        self.set(self._scene.cursor, HIDDEN)

    def type(self, letter: str) -> None:
        if letter == BACKSPACE:
            self._move(-1)
            self.cover()
        else:
            self.set(self._scene.cursor, TYPED[letter])
            self._move(1)

    def set(self, cell: int, value: int, stroke: object = None) -> None:
        self._set_all([cell], value, stroke)

    def _set_all(self, cells: list[int], value: int, stroke: object) -> None:
        sketch = self._draft.now
        if any(value != self._shown(cell) or cell in sketch.doubts for cell in cells):
            self._draft.change(sketch.with_cells(cells, value), stroke)
            self._voice.spoken.emit(speech.of_symbol(value))

    def _shown(self, cell: int) -> int:
        return self._draft.now.position.cells[cell]

    def _toggled(self, cell: int, value: int) -> int:
        return HIDDEN if self._shown(cell) == value else value

    def _move(self, cells: int) -> None:
        self._scene.move_cursor(min(max(self._scene.cursor + cells, 0), len(self._scene.cells) - 1))


def _line(start: int, end: int, columns: int) -> list[int]:
    """Return the cells on the way from one to another: a quick pointer jumps over some."""
    (row, column), (last_row, last_column) = divmod(start, columns), divmod(end, columns)
    down, across = last_row - row, last_column - column
    steps = max(abs(down), abs(across), 1)
    return [
        start + round(down * step / steps) * columns + round(across * step / steps)
        for step in range(1, steps + 1)
    ]
