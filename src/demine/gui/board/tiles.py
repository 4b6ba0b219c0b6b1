"""Pictures of cells, and of runs of cells, in device pixels so that they are crisp at any scale."""

from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter

from PySide6.QtGui import QColor, QImage, QPainter

from demine.app.board import symbols
from demine.app.skins.cells import Picture, flat_colour, picture
from demine.app.skins.look import Look
from demine.gui.skins.drawing import draw_picture

SMALLEST_TILE = 8  # below this many pixels a cell is one flat colour
_MOST_KEPT_PIXELS = 2_500_000  # 10 MB, which is more than a board on a screen of 1920 × 1080


class Tiles:
    """Each picture at one size, rendered when it is first needed."""

    def __init__(self, size: int, look: Look, classroom: bool) -> None:
        self._size = size
        self._look = look
        self._classroom = classroom
        self._images: dict[Picture, QImage] = {}
        self._strips: dict[bytes, QImage] = {}
        self._kept_pixels = 0
        self._sliced: set[int] = set()
        self._lines = [[b""] * 256 for _ in range(size)]  # by line of pixels, then by symbol

    def of_symbol(self, symbol: int) -> QImage:
        return self.of_picture(picture(symbol, self._look, classroom=self._classroom))

    def of_picture(self, wanted: Picture) -> QImage:
        if wanted not in self._images:
            self._images[wanted] = image = QImage(
                self._size, self._size, QImage.Format.Format_RGB32
            )
            image.fill(QColor(self._look.open))
            with QPainter(image) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw_picture(painter, wanted, self._look, self._size)
        return self._images[wanted]

    def strip(self, row: Sequence[int]) -> QImage:
        """Return a run of cells as one picture.

        Most rows are the same from one paint to the next, above all in an animation.
        """
        key = bytes(row)
        if key not in self._strips:
            if self._kept_pixels > _MOST_KEPT_PIXELS:
                self._strips, self._kept_pixels = {}, 0
            self._strips[key] = self._join(key)
            self._kept_pixels += len(key) * self._size**2
        return self._strips[key]

    def _join(self, row: bytes) -> QImage:
        """Joining lines of pixels is several times faster than a draw call for each cell."""
        for symbol in set(row) - self._sliced:
            self._slice(symbol)
        pick = itemgetter(*row, 255)  # 255 is empty: it keeps the result a tuple for one cell
        pixels = b"".join([b"".join(pick(line)) for line in self._lines])
        width = len(row) * self._size
        return QImage(pixels, width, self._size, width * 4, QImage.Format.Format_RGB32)

    def _slice(self, symbol: int) -> None:
        pixels, length = bytes(self.of_symbol(symbol).constBits()), self._size * 4
        for y, line in enumerate(self._lines):
            line[symbol] = pixels[y * length : (y + 1) * length]
        self._sliced.add(symbol)


@lru_cache(maxsize=2)
def tiles_for(size: int, look: Look, classroom: bool) -> Tiles:
    return Tiles(size, look, classroom)


def miniature(cells: bytes | bytearray, rows: int, columns: int, look: Look) -> QImage:
    """Return the whole board at one pixel a cell."""
    image = QImage(bytes(cells), columns, rows, columns, QImage.Format.Format_Indexed8)
    image.setColorTable(_flat_colours(look))
    return image


@lru_cache(maxsize=3)
def _flat_colours(look: Look) -> list[int]:
    return [QColor(flat_colour(symbol, look)).rgb() for symbol in range(symbols.PROVEN_MINE + 1)]
