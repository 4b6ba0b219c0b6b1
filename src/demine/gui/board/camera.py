"""Which part of the board is in view, and how large. All lengths are in device pixels."""

import math
from collections.abc import Iterable

from demine.app.settings import CELL_SIZES
from demine.core.cells import NO_CELL
from demine.gui.board.tiles import SMALLEST_TILE

CELL = 36  # the usual size of a cell, in logical pixels
_SCROLLED = 24  # on a board that is too large to fit
_SMALLEST_PLAYABLE, _LARGEST = CELL_SIZES[0], CELL_SIZES[-1]


class Camera:
    def __init__(self) -> None:
        self.rows = self.columns = 1
        self.width = self.height = 1
        self.scale = 1.0  # device pixels in a logical one
        self.size: float = CELL
        self.scroll_x = self.scroll_y = 0
        self.zoom: float | None = None  # a cell's size as the player set it, in logical pixels
        self.must_fit = False  # even if the cells get too small to play
        self.largest_fit = 2 * CELL  # in a large window, larger cells would only tire the hand

    def choose_size(self, room_width: int, room_height: int) -> None:
        """Size the cells for a view of this size without scroll bars."""
        fitting = min(room_width / self.columns, room_height / self.rows)
        if self.zoom is not None:
            self.zoom = min(max(self.zoom, min(fitting / self.scale, _SMALLEST_PLAYABLE)), _LARGEST)
            size = self.zoom * self.scale
        elif self.must_fit or fitting >= _SMALLEST_PLAYABLE * self.scale:
            size = min(fitting, self.largest_fit * self.scale)
        else:
            size = _SCROLLED * self.scale
        self.size = int(size) if size >= SMALLEST_TILE else max(size, 0.05)

    @property
    def overflow(self) -> tuple[int, int]:
        """How far the view can scroll, across and down."""
        across = int(self.columns * self.size) - self.width
        return max(across, 0), max(int(self.rows * self.size) - self.height, 0)

    @property
    def origin(self) -> tuple[int, int]:
        """The board's top left corner in the view. A board with room to spare is centred."""
        spare_x = max(self.width - int(self.columns * self.size), 0)
        spare_y = max(self.height - int(self.rows * self.size), 0)
        return spare_x // 2 - self.scroll_x, spare_y // 2 - self.scroll_y

    def corner(self, index: int) -> tuple[float, float]:
        left, top = self.origin
        return left + index % self.columns * self.size, top + index // self.columns * self.size

    def place(self, x: float, y: float) -> tuple[float, float]:
        """Return the row and column at a point, with fractions, on the board or not."""
        left, top = self.origin
        return (y - top) / self.size, (x - left) / self.size

    def cell_at(self, x: float, y: float) -> int:
        row, column = map(math.floor, self.place(x, y))
        in_view = 0 <= x < self.width and 0 <= y < self.height
        on_board = 0 <= row < self.rows and 0 <= column < self.columns
        return row * self.columns + column if in_view and on_board else NO_CELL

    def within(self, left: float, top: float, right: float, bottom: float) -> tuple[range, range]:
        """Return the rows and the columns that reach into a rectangle."""
        first_row, first_column = self.place(left, top)
        last_row, last_column = self.place(right, bottom)
        return (
            range(max(int(first_row), 0), min(math.ceil(last_row), self.rows)),
            range(max(int(first_column), 0), min(math.ceil(last_column), self.columns)),
        )

    def in_view(self, cells: Iterable[int]) -> list[int]:
        rows, columns = self.visible()
        width = self.columns
        return [cell for cell in cells if cell // width in rows and cell % width in columns]

    def visible(self) -> tuple[range, range]:
        return self.within(0, 0, self.width, self.height)
