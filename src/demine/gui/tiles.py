"""Pictures of cells, and of runs of cells, in device pixels so that they are crisp at any scale."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import itemgetter

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter

from demine.app.board import symbols
from demine.app.board.colours import Colours, ground
from demine.core.cells import EXPLODED, FLAG, QUESTION
from demine.gui import icons

SMALLEST_TILE = 8  # below this many pixels a cell is one flat colour
_WHOLE = QRectF(0, 0, 100, 100)


class Tiles:
    """Each symbol at one size, rendered when it is first needed."""

    def __init__(self, size: int, colours: Colours, show_zeros: bool) -> None:
        self._size = size
        self._colours = colours
        self._show_zeros = show_zeros
        self._rendered: set[int] = set()
        self._lines = [[b""] * 256 for _ in range(size)]  # by line of pixels, then by symbol

    def strip(self, row: Sequence[int]) -> QImage:
        """Return a run of cells as one picture.

        Joining the tiles' lines of pixels is several times faster than a draw call for each cell.
        """
        for symbol in set(row) - self._rendered:
            self._render(symbol)
        pick = itemgetter(*row, 255)  # 255 is empty: it keeps the result a tuple for one cell
        pixels = b"".join([b"".join(pick(line)) for line in self._lines])
        width = len(row) * self._size
        return QImage(pixels, width, self._size, width * 4, QImage.Format.Format_RGB32)

    def _render(self, symbol: int) -> None:
        size = self._size
        image = QImage(size, size, QImage.Format.Format_RGB32)
        image.fill(QColor(self._colours.gap))
        painter = QPainter(image)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        icons.stroke(painter, self._colours.gap, 0, ground(symbol, self._colours))
        painter.drawRoundedRect(face(0, 0, size), size / 7, size / 7)
        painter.scale(size / 100, size / 100)
        self._draw_content(painter, symbol)
        painter.end()
        pixels = bytes(image.constBits())
        for y, line in enumerate(self._lines):
            line[symbol] = pixels[y * size * 4 : (y + 1) * size * 4]
        self._rendered.add(symbol)

    def _draw_content(self, painter: QPainter, symbol: int) -> None:
        colours = self._colours
        if (number := symbols.number_in(symbol)) is not None:
            if number or self._show_zeros:
                ink = colours.digits[number - 1] if number else colours.muted
                _write(painter, str(number), ink, 58, bold=number > 0)
            if symbol >= symbols.REVEALED_WRONG_FLAG:
                icons.draw(painter, icons.cross, colours.flag, QRectF(58, 2, 40, 40))
        elif symbol in (FLAG, symbols.WRONG_FLAG):
            icons.flag(painter, colours.on_hidden if symbol == FLAG else colours.muted)
            if symbol == symbols.WRONG_FLAG:
                icons.cross(painter, colours.text)
        elif symbol == QUESTION:
            _write(painter, "?", colours.on_hidden, 58)
        elif symbol == EXPLODED:
            icons.burst(painter, "#FFFFFF")
        elif symbol == symbols.MINE:
            icons.mine(painter, colours.text)
        elif symbol == symbols.FLAGGED_MINE:
            icons.draw(painter, icons.mine, colours.on_hidden, QRectF(0, 18, 82, 82))
            icons.draw(painter, icons.flag, colours.on_hidden, QRectF(42, -4, 62, 62))
        elif symbol in (symbols.MARKED_SAFE, symbols.ODDS):
            icons.tick(painter, "#FFFFFF")
        elif symbol == symbols.ODDS + 100:
            icons.mine(painter, "#FFFFFF")
        elif symbol > symbols.ODDS:
            _write(painter, f"{symbol - symbols.ODDS}%", "#FFFFFF", 34, bold=False)


def face(left: float, top: float, size: float) -> QRectF:
    """Return the part of a cell's square that is not the gap, on whole pixels."""
    gap = max(round(size / 16), 1)
    return QRectF(left + gap // 2, top + gap // 2, size - gap, size - gap)


def _write(painter: QPainter, text: str, ink: str, height: int, *, bold: bool = True) -> None:
    font = painter.font()
    font.setPixelSize(height)
    font.setBold(bold)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    painter.setFont(font)
    painter.setPen(QColor(ink))
    painter.drawText(_WHOLE, Qt.AlignmentFlag.AlignCenter, text)


@lru_cache(maxsize=4)
def tiles_for(size: int, colours: Colours, show_zeros: bool) -> Tiles:
    return Tiles(size, colours, show_zeros)


@lru_cache(maxsize=3)
def _flat_colours(colours: Colours) -> list[int]:
    special = {FLAG: colours.flag, symbols.FLAGGED_MINE: colours.flag, symbols.MINE: colours.text}
    table = [
        QColor(special.get(symbol) or ground(symbol, colours))
        for symbol in range(symbols.ODDS + 101)
    ]
    for number, digit in enumerate(colours.digits, start=1):
        table[number] = _blend([QColor(digit), table[0], table[0]])
    return [colour.rgb() for colour in table]


def _blend(colours: Iterable[QColor]) -> QColor:
    channels = zip(*((c.red(), c.green(), c.blue()) for c in colours), strict=True)
    red, green, blue = (sum(values) // len(values) for values in channels)
    return QColor(red, green, blue)


def miniature(cells: bytes | bytearray, rows: int, columns: int, colours: Colours) -> QImage:
    """Return the whole board at one pixel a cell."""
    image = QImage(bytes(cells), columns, rows, columns, QImage.Format.Format_Indexed8)
    image.setColorTable(_flat_colours(colours))
    return image
