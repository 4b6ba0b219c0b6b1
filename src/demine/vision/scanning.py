"""Reading the position in a picture. It needs numpy, and nothing else from outside."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from demine.core.cells import HIDDEN, check_mines
from demine.language import tr
from demine.vision.extents import Extent, Screen, extent_of
from demine.vision.fitting import Fitter, fits_total
from demine.vision.lattices import lattices
from demine.vision.naming import Naming, named
from demine.vision.pictures import Box, PictureError, Pixels, Scan, check_picture_size
from demine.vision.sizes import usual_total
from demine.vision.tiles import Bytes, Floats, Lattice

_SEARCHED = 2_700_000  # pixels; a larger picture is first searched at a fraction of its size
_MOST_SEARCHED = 9_000_000
_SMALLEST = 20  # pixels to a side
_MOST_READ = 4  # lattices
_MOST_CELLS = 60_000


class _Board(NamedTuple):
    extent: Extent
    naming: Naming

    @property
    def merit(self) -> float:
        """Digits that make sense count far more than cells, which a table has too."""
        return 10 * (self.naming.digits - 3 * self.naming.nonsense) + math.isqrt(
            len(self.naming.cells)
        )


def scan(pixels: Pixels, mines: int | None = None) -> Scan:
    """Read the board in a picture. `mines` is its total, if the player knows that.

    Raises PictureError if the picture shows no board.
    """
    mines = None if mines is None else check_mines(mines)
    for screen in _screens(_colours(pixels)):
        if boards := _boards(screen):
            return _scan_of(screen, max(boards, key=lambda board: board.merit), mines)
    raise PictureError(tr("no Minesweeper board was found in the picture"))


def _colours(pixels: Pixels) -> Bytes:
    width, height, data = pixels
    check_picture_size(width, height)
    if len(data) not in (3 * width * height, 4 * width * height):
        raise PictureError(tr("the picture is damaged or incomplete"))
    picture = np.frombuffer(data, np.uint8).reshape(height, width, -1)
    colours = picture[..., :3]
    # Some programs copy a picture with every pixel's alpha at 0, and mean it to be opaque.
    if picture.shape[2] == 4 and picture[..., 3].min() < 255 and picture[..., 3].any():
        colours = colours.copy()
        for top in range(0, height, 256):  # over white, a band at a time to spare memory
            band, alpha = colours[top : top + 256], picture[top : top + 256, :, 3:]
            band[:] = 255 - (255 - band).astype(np.uint16) * alpha // 255
    return colours


def _screens(picture: Bytes) -> Iterator[Screen]:
    """Yield the picture at a size that is quick to search, and then at one that misses less."""
    height, width, _ = picture.shape
    scales = {math.ceil(math.sqrt(height * width / most)) for most in (_SEARCHED, _MOST_SEARCHED)}
    for scale in sorted(scales, reverse=True):
        if min(height, width) // scale >= _SMALLEST:
            yield Screen(picture, _grey(picture, scale), scale)


def _grey(picture: Bytes, scale: int) -> Floats:
    height, width = (length // scale * scale for length in picture.shape[:2])
    rows = np.zeros((height // scale, width), np.uint16)
    for colour, weight in enumerate((2, 5, 1)):
        for row in range(scale):
            rows += picture[row:height:scale, :width, colour] * np.uint16(weight)
    grey = np.zeros((height // scale, width // scale), np.float32)
    for column in range(scale):
        grey += rows[:, column::scale]
    grey /= 8 * scale**2
    return grey


def _boards(screen: Screen) -> list[_Board]:
    boards: list[_Board] = []
    found = [each for _, each in lattices(screen.grey) if math.prod(each.shape) <= _MOST_CELLS]
    read = 0
    for lattice in found:
        if any(_overlap(lattice, board.extent.lattice) for board in boards if board.merit > 0):
            continue
        extent = extent_of(screen, lattice)
        if extent and _is_board(naming := named(extent.looks, extent.lattice.shape)):
            boards.append(_Board(extent, naming))
        read += 1
        if read == _MOST_READ:
            break
    return boards


def _overlap(one: Lattice, other: Lattice) -> bool:
    pairs = zip(one, other, strict=True)
    return all(min(a.end, b.end) - max(a.start, b.start) > b.pitch for a, b in pairs)


def _is_board(naming: Naming) -> bool:
    if naming.digits == 0:
        return naming.nonsense <= len(naming.cells) // 100 and len(naming.cells) >= 25
    return naming.nonsense <= 1 + naming.digits / 3


def _scan_of(screen: Screen, board: _Board, mines: int | None) -> Scan:
    extent, naming = board
    rows, columns = extent.lattice.shape
    cells, doubtful, _ = Fitter(rows, columns, naming.cells, naming.rivals).fit()
    for cell in np.flatnonzero(extent.unsure).tolist():
        doubtful.setdefault(cell, (HIDDEN if cells[cell] < HIDDEN else 0,))
    usual = usual_total(rows, columns) if mines is None else None
    is_assumed = usual is not None and fits_total(rows, columns, usual, cells)
    down, across = screen.enlarged(extent.lattice)
    box = Box(across.start, down.start, across.end - across.start, down.end - down.start)
    total = usual if is_assumed else mines
    return Scan(rows, columns, cells, total, is_assumed, dict(sorted(doubtful.items())), box)
