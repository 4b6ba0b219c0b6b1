"""A puzzle that is being solved. Each answer is judged at once."""

from demine.app.board.symbols import FOUND_SAFE
from demine.coach.hints import new_certainties
from demine.core.cells import FLAG, HIDDEN
from demine.core.errors import FormatError
from demine.core.position import Position
from demine.language import tr
from demine.solver import odds


class Solving:
    """No cell ever opens: a new number would change the puzzle."""

    def __init__(self, position: Position) -> None:
        """Raises InputError if no layout fits the position, or if it has nothing to find."""
        self.given = position
        self.cells = bytearray(position.cells)  # as they show
        self.chances = odds(position).chances
        self.left = self._wanted()
        self.found = 0
        self.is_clean = True  # no mistake was made, and nothing was shown
        if not self.left:
            raise FormatError(tr("this drill has nothing to find"))

    @property
    def is_done(self) -> bool:
        return not self.left

    @property
    def progress(self) -> float:
        return self.found / (self.found + len(self.left))

    @property
    def mines_left(self) -> int:
        return self.given.mines - self.cells.count(FLAG)

    def position(self) -> Position:
        """Return it with the flags that have been found, for proofs to build on."""
        return self.given.with_cells(self.cells.replace(bytes([FOUND_SAFE]), bytes([HIDDEN])))

    def is_right(self, cell: int, *, is_mine: bool) -> bool:
        return self.chances[cell] == is_mine

    def settle(self, cell: int) -> None:
        """Mark one of the cells that are `left` as what it is."""
        self.left.remove(cell)
        self.found += 1
        self.cells[cell] = FLAG if self.chances[cell] else FOUND_SAFE

    def _wanted(self) -> list[int]:
        return new_certainties(self.given, self.chances)


class Guessing(Solving):
    """Nothing is certain in it, and any cell with the lowest risk solves it."""

    def is_right(self, cell: int, *, is_mine: bool) -> bool:
        return cell in self.left and not is_mine

    def settle(self, cell: int) -> None:
        self.left, self.found = [], 1

    def _wanted(self) -> list[int]:
        lowest = min(chance for chance in self.chances if chance >= 0)
        return [cell for cell, chance in enumerate(self.chances) if abs(chance - lowest) < 1e-9]
