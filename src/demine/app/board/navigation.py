"""Where each movement key takes the cursor."""

from demine.app.board.scene import Scene
from demine.core.board import count_mines
from demine.core.cells import HIDDEN, NO_CELL, QUESTION

_STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_EDGES = {"top_edge": "up", "bottom_edge": "down", "left_edge": "left", "right_edge": "right"}
_SEARCHES = ("next_covered", "previous_covered", "next_number", "previous_number")
MOVEMENTS = (*_STEPS, *_EDGES, *_SEARCHES)

_IS_COVERED = bytes(symbol in (HIDDEN, QUESTION) for symbol in range(256))
_IS_NUMBER = bytes(0 < symbol < HIDDEN for symbol in range(256))


def destination(scene: Scene, movement: str) -> int:
    """Return the cell to go to, or NO_CELL if there is none of the kind sought.

    Steps stop at the edges. Searches go on from the other end of the board.
    """
    if movement in _SEARCHES:
        if scene.masked:
            return NO_CELL
        covered = scene.cells.translate(_IS_COVERED)
        sought = covered if movement.endswith("covered") else _unfinished_numbers(scene, covered)
        if movement.startswith("next"):
            found = sought.find(1, scene.cursor + 1)
            return found if found >= 0 else sought.find(1)
        found = sought.rfind(1, 0, scene.cursor)
        return found if found >= 0 else sought.rfind(1)
    down, across = scene.as_seen(*_STEPS[_EDGES.get(movement, movement)])
    distance = len(scene.cells) if movement in _EDGES else 1
    row, column = scene.cell(scene.cursor)
    row = min(max(row + down * distance, 0), scene.rows - 1)
    return row * scene.columns + min(max(column + across * distance, 0), scene.columns - 1)


def _unfinished_numbers(scene: Scene, covered: bytes | bytearray) -> bytes:
    """Return 1 for each number that still touches a covered cell with no flag."""
    nearby = count_mines(bytes(covered), scene.rows, scene.columns)
    touching = nearby.translate(bytes([0] + [1] * 255))
    both = int.from_bytes(touching) & int.from_bytes(scene.cells.translate(_IS_NUMBER))
    return both.to_bytes(len(covered))
