"""Positions as if they had been read from screenshots."""

from demine import Position
from demine.app.study.position.screenshot import Screenshot
from demine.app.study.position.sketch import Sketch, Total
from demine.vision.pictures import Box, Pixels, Scan


def scanned(text, doubts, total=Total.ASSUMED):
    """A sketch as the reader makes one, from a picture of a pixel a cell."""
    position = Position.parse(text)
    rows, columns = position.rows, position.columns
    box = Box(1, 1, columns, rows)
    scan = Scan(rows, columns, position.cells, position.mines, True, doubts, box)
    pixels = Pixels(columns + 2, rows + 2, bytes(range(3 * (columns + 2) * (rows + 2))))
    return Sketch(position, total, Screenshot.cut_from(pixels, scan), doubts)
