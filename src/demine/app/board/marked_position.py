"""A position under study, on which the player sets flags. No cell ever opens."""

from demine.app.board import speech
from demine.app.board.pointing import Button, Pointing
from demine.app.board.scene import Scene
from demine.app.signals import Signal
from demine.core.cells import FLAG, HIDDEN, NO_CELL
from demine.core.position import Position


class MarkedPosition(Pointing):
    def __init__(self, scene: Scene, position: Position) -> None:
        self.marked: Signal[[str]] = Signal()  # what the cell shows now
        self._scene = scene
        self._given, self._cells = position, bytearray(position.cells)
        scene.replace(position.rows, position.columns, self._cells)

    def position(self) -> Position:
        return self._given.with_cells(self._cells)

    def toggle(self, cell: int) -> None:
        if self._cells[cell] >= HIDDEN:
            self._cells[cell] = HIDDEN if self._cells[cell] == FLAG else FLAG
            self._scene.show(self._cells, [cell])
            self.marked.emit(speech.content(self._scene, cell))

    def release(self, button: Button, cell: int) -> None:
        if cell != NO_CELL and button != "middle":
            self._scene.move_cursor(cell)
            self.toggle(cell)
