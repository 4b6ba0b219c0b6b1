"""Reading the position in a picture. It needs numpy, and nothing else from outside."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from demine.core.cells import HIDDEN, check_mines
from demine.language import tr
from demine.vision.extents import Extent, extent_of
from demine.vision.fitting import Fitter, fits_total
from demine.vision.lattices import lattices
from demine.vision.naming import Naming, named
from demine.vision.pictures import Box, PictureError, Pixels, Scan, check_picture_size
from demine.vision.sizes import usual_total
from demine.vision.tiles import Bytes, Floats, Lattice, Screen

# Pixels that are searched at first, and at most. A larger picture is scaled down for that.
_SEARCHED = (2_700_000, 9_000_000)
# Eighths of red, green and blue. The second mix shows lines that are as bright as their cells.
_BRIGHTNESS, _TINT = (2, 5, 1), (6, -1, -3)
_TRIES = {_BRIGHTNESS: 16, _TINT: 4}
_SMALLEST = 20  # pixels to a side
_EVEN = 12  # levels of brightness by which the cells of an untouched board may differ
_MANY_DIGITS = 10  # more than chance makes of something that is no board
_ENOUGH_READ = 3  # lattices, once one of them is a board


class _Board(NamedTuple):
    extent: Extent
    naming: Naming
    box: Box
    scale: int  # of the picture that it was found in

    @property
    def is_convincing(self) -> bool:
        lattice, looks, unsure, _ = self.extent
        digits = int(looks.is_digit.sum())
        # Cells that are too fine for a scaled-down picture may have been taken four at a time.
        if self.scale > 1 and lattice.across.pitch < 12 and digits < _MANY_DIGITS:
            return False
        return (digits > 0 or usual_total(*lattice.shape) is not None) and not unsure.any()

    @property
    def is_clean(self) -> bool:
        return self.naming.nonsense == 0 and (
            self.is_convincing or self.naming.digits >= _MANY_DIGITS
        )

    @property
    def leaves_no_question(self) -> bool:
        """Say whether the search can stop. A small board may be only a picture in a manual."""
        cells, _, digits, nonsense = self.naming
        return self.is_convincing and nonsense == 0 and digits > 0 and len(cells) >= 64

    @property
    def merit(self) -> float:
        """Digits that make sense count far more than cells, which a table has too."""
        cells, _, digits, nonsense = self.naming
        return 10 * (digits - 3 * nonsense) + math.isqrt(len(cells))


def scan(pixels: Pixels, mines: int | None = None) -> Scan:
    """Read the board in a picture. `mines` is its total, if the player knows that.

    Raises PictureError if the picture shows no board.
    """
    mines = None if mines is None else check_mines(mines)
    boards: list[_Board] = []
    for screen, tries in _screens(_colours(pixels)):
        boards = sorted(boards + _boards(screen, tries), key=lambda board: -board.merit)
        if boards and boards[0].is_convincing:
            break
    if not boards:
        raise PictureError(tr("no Minesweeper board was found in the picture"))
    return _scan_of(boards[0], mines)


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


def _screens(picture: Bytes) -> Iterator[tuple[Screen, int]]:
    """Yield the picture as it is quickest to search, and then in ways that miss less."""
    height, width, _ = picture.shape
    quick, fine = (math.ceil(math.sqrt(height * width / most)) for most in _SEARCHED)
    ways = [(quick, _BRIGHTNESS), (quick, _TINT)] + [(fine, _BRIGHTNESS)] * (fine < quick)
    for scale, weights in ways:
        if min(height, width) // scale >= _SMALLEST:
            yield Screen(picture, _grey(picture, scale, weights), scale), _TRIES[weights]


def _grey(picture: Bytes, scale: int, weights: tuple[int, int, int]) -> Floats:
    height, width = (length // scale * scale for length in picture.shape[:2])
    rows = np.zeros((height // scale, width), np.int16)
    for colour, weight in enumerate(weights):
        for row in range(scale):
            rows += np.multiply(picture[row:height:scale, :width, colour], weight, dtype=np.int16)
    grey = np.zeros((height // scale, width // scale), np.float32)
    for column in range(scale):
        grey += rows[:, column::scale]
    grey /= 8 * scale**2
    return grey


def _boards(screen: Screen, tries: int) -> list[_Board]:
    boards: list[_Board] = []
    read = 0
    for lattice in lattices(screen.grey, tries):
        if any(_overlap(lattice, board.extent.lattice) for board in boards if board.is_clean):
            continue
        if read >= _ENOUGH_READ and any(board.naming.digits for board in boards):
            break
        extent = extent_of(screen, lattice)
        if extent and _is_board(extent, naming := named(extent.looks, extent.lattice.shape)):
            down, across = screen.enlarged(extent.lattice)
            box = Box(across.start, down.start, across.end - across.start, down.end - down.start)
            boards.append(_Board(extent, naming, box, screen.scale))
            if boards[-1].leaves_no_question:
                break
        read += 1
    return boards


def _overlap(one: Lattice, other: Lattice) -> bool:
    pairs = zip(one, other, strict=True)
    return all(min(a.end, b.end) - max(a.start, b.start) > b.pitch for a, b in pairs)


def _is_board(extent: Extent, naming: Naming) -> bool:
    is_whole = not extent.unsure.any()
    (down, across), (rows, columns) = extent.lattice, extent.lattice.shape
    if naming.digits:
        # A few digits, with neither lines nor an edge around them, are more likely just text.
        is_text = rows * columns <= 30 and extent.has_few_lines
        is_clear = extent.looks.is_digit.sum() > naming.digits / 3
        is_legible = is_whole or (is_clear and not is_text)
        return bool(is_legible) and naming.nonsense <= 1 + naming.digits / 3
    # With no number to go by, it must be whole and even, unlike graph paper, icons or a table.
    # Diagonal neighbours are compared, since they have the same colour on a chequer too.
    middles = extent.looks.middles.reshape(rows, columns, -1)
    apart = np.sqrt(((middles[1:, 1:] - middles[:-1, :-1]) ** 2).mean(axis=2))
    return (
        bool((apart < _EVEN).mean() > 0.8)
        and (is_whole or usual_total(rows, columns) is not None)
        and math.isclose(down.pitch, across.pitch, rel_tol=0.1)
        and min(rows, columns) >= 5
        and naming.nonsense <= 1
    )


def _scan_of(board: _Board, mines: int | None) -> Scan:
    extent, naming, box, _ = board
    rows, columns = extent.lattice.shape
    cells, doubtful = Fitter(rows, columns, naming.cells, naming.rivals).fit()
    for cell in np.flatnonzero(extent.unsure).tolist():
        doubtful.setdefault(cell, (HIDDEN if cells[cell] < HIDDEN else 0,))
    usual = usual_total(rows, columns) if mines is None else None
    is_assumed = usual is not None and fits_total(rows, columns, usual, cells)
    total = usual if is_assumed else mines
    return Scan(rows, columns, cells, total, is_assumed, dict(sorted(doubtful.items())), box)
