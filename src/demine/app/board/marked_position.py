"""A position on which the player makes marks, for study and for drills. No cell ever opens."""

from demine.app.board import speech, symbols
from demine.app.board.pointing import Button, Pointing
from demine.app.board.scene import Scene
from demine.app.signals import Signal
from demine.core.cells import FLAG, HIDDEN, NO_CELL, find_all
from demine.core.position import Position


class MarkedPosition(Pointing):
    def __init__(self, scene: Scene, *, answering: bool) -> None:
        """When `answering`, cells can be marked safe too, and the given flags are fixed."""
        self.marked: Signal[[str]] = Signal()  # what the cell shows now
        self._scene = scene
        self._answering = answering
        self.load(Position(1, 1, 0, bytes(1)))  # nothing to mark until the real one is ready

    def load(self, position: Position) -> None:
        self._given, self._cells = position, bytearray(position.cells)
        self._scene.replace(position.rows, position.columns, self._cells)

    def position(self) -> Position:
        unmarked = self._cells.replace(bytes([symbols.MARKED_SAFE]), bytes([HIDDEN]))
        return self._given.with_cells(unmarked)

    def cells_marked(self, mark: int) -> set[int]:
        return {cell for cell in find_all(self._cells, mark) if self._given.cells[cell] != mark}

    def toggle(self, cell: int, mark: int) -> None:
        given = self._given.cells[cell]
        if given == HIDDEN or (given == FLAG and not self._answering):
            mark = mark if self._answering else FLAG
            self._cells[cell] = HIDDEN if self._cells[cell] == mark else mark
            self._scene.show(self._cells, [cell])
            self.marked.emit(speech.content(self._scene, cell))

    def release(self, button: Button, cell: int) -> None:
        if cell != NO_CELL and button != "middle":
            self._scene.move_cursor(cell)
            self.toggle(cell, symbols.MARKED_SAFE if button == "left" else FLAG)
