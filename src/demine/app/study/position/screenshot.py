"""The board in a picture, kept so that the player can compare it with what was read."""

import math
from typing import NamedTuple

from demine.core.cells import Cell
from demine.vision.pictures import Box, Pixels, Scan


class Screenshot(NamedTuple):
    pixels: Pixels
    scan: Scan  # whose box is in the whole picture
    left: int  # of these pixels, in the whole picture
    top: int
    corner: Cell = (0, 0)  # where its first cell lies on the board, which the player may have moved

    @classmethod
    def cut_from(cls, pixels: Pixels, scan: Scan) -> "Screenshot":
        """Keep only the board: the rest of a desktop is large, and private."""
        box, depth = scan.box, len(pixels.data) // (pixels.width * pixels.height)
        left, right = max(int(box.left), 0), min(math.ceil(box.left + box.width), pixels.width)
        top, bottom = max(int(box.top), 0), min(math.ceil(box.top + box.height), pixels.height)
        starts = range(top * pixels.width, bottom * pixels.width, pixels.width)
        data = b"".join(pixels.data[depth * (at + left) : depth * (at + right)] for at in starts)
        return cls(Pixels(right - left, bottom - top, data), scan, left, top)

    @property
    def board(self) -> Box:
        box = self.scan.box
        return box._replace(left=box.left - self.left, top=box.top - self.top)

    def moved(self, down: int, across: int) -> "Screenshot":
        return self._replace(corner=(self.corner[0] + down, self.corner[1] + across))

    def box_of(self, cell: Cell) -> Box:
        """Return the pixels of one of the board's cells."""
        board, row, column = self.board, cell[0] - self.corner[0], cell[1] - self.corner[1]
        width, height = board.width / self.scan.columns, board.height / self.scan.rows
        return Box(board.left + column * width, board.top + row * height, width, height)
