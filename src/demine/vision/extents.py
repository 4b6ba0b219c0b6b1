"""Where a board ends. Its lines nearly always tell, and what its cells show settles the rest."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from demine.vision.glyphs import JUNK, PENNANT, PLAIN
from demine.vision.lattices import FEWEST, best_block, cell_scores, inside, lines_along
from demine.vision.looks import Looks, looks_of, nearest
from demine.vision.sizes import usual_total
from demine.vision.tiles import Axis, Bytes, Floats, Lattice, Mask

_KIN = 12.0  # levels of brightness: rims that are closer than this belong to one skin
_CLEAR = np.log(0.95)
_QUIET = -0.02  # the score of a cell that could be the board's, or just the page around it
_FOREIGN = -1.5


class Screen(NamedTuple):
    """A picture, and its brightness at a size that is quick to search."""

    picture: Bytes
    grey: Floats
    scale: int  # the picture's pixels to one of `grey`

    def enlarged(self, lattice: Lattice) -> Lattice:
        """Turn a lattice on `grey` into one on the picture."""
        scale = self.scale
        return Lattice(*(Axis(a.start * scale, a.pitch * scale, a.cells) for a in lattice))


class Extent(NamedTuple):
    lattice: Lattice
    looks: Looks
    unsure: Mask  # by row and column: the cells along any edge that may not be the board's


class _Side(NamedTuple):
    axis: int  # 0 for the top and the bottom, 1 for the left and the right
    end: int  # 0 for the first row or column, -1 for the last

    def of(self, cells: Mask) -> Mask:
        line: Mask = cells[self.end] if self.axis == 0 else cells[:, self.end]
        return line


_SIDES = [_Side(axis, end) for axis in (0, 1) for end in (0, -1)]


def extent_of(screen: Screen, ruled: Lattice) -> Extent | None:
    """Return the board that these ruled cells are all or part of, or None if they are no cells."""
    lattice, margin = ruled, 1
    for _ in range(8):
        wide = Lattice(*_widened(lattice, margin, screen.grey.shape))
        looks = looks_of(screen.picture, screen.enlarged(wide))
        scores = _scores(screen, wide, looks, _mask_of(lattice, wide))
        _, top, rows, left, columns = best_block(scores)
        if min(rows, columns) < FEWEST:
            return None
        before, lattice = (
            lattice,
            Lattice(wide.down.part(top, rows), wide.across.part(left, columns)),
        )
        if not (_mask_of(lattice, wide) & ~_mask_of(before, wide)).any():
            break
        margin = 5
    is_board = _mask_of(lattice, wide)
    looks = looks.only(np.flatnonzero(is_board))
    unsure = np.zeros(lattice.shape, bool)
    for side in _unsure_sides(screen, lattice, scores, is_board):
        side.of(unsure)[:] = True
    return Extent(lattice, looks, unsure)


def _widened(lattice: Lattice, margin: int, shape: tuple[int, ...]) -> Iterator[Axis]:
    for axis, length in zip(lattice, shape, strict=True):
        yield inside(axis.part(-margin, axis.cells + 2 * margin), length)


def _mask_of(part: Lattice, whole: Lattice) -> Mask:
    top, left = (round((a.start - b.start) / b.pitch) for a, b in zip(part, whole, strict=True))
    mask = np.zeros(whole.shape, bool)
    mask[max(top, 0) : top + part.down.cells, max(left, 0) : left + part.across.cells] = True
    return mask


def _scores(screen: Screen, wide: Lattice, looks: Looks, known: Mask) -> Floats:
    """Score each cell above 0 if it is surely the board's, and well below if it surely is not."""
    is_ruled = cell_scores(screen.grey, wide).ravel() > 0
    glyphs = looks.glyphs
    is_clear = looks.chances.max(axis=1) > _CLEAR
    is_digit = is_clear & (glyphs > 0) & (glyphs < PLAIN)
    examples = known.ravel() & (glyphs != JUNK)
    is_kin = nearest(looks.rims, looks.rims[examples]) < _KIN
    if not (is_digit & examples & is_ruled).any() and is_digit.sum() >= 3:
        # Only the covered cells are ruled, so the open ones are known by the digits alone.
        usual = np.median(looks.rims[is_digit], axis=0)[None]
        is_kin |= nearest(looks.rims, usual) < _KIN
    scores = np.full(len(glyphs), _FOREIGN, np.float32)
    scores[is_kin & (glyphs != JUNK)] = _QUIET
    scores[is_kin & (is_digit | is_clear & (glyphs == PENNANT))] = 1
    scores[is_ruled & is_kin] = 1
    scores[is_ruled & (glyphs == JUNK)] = -0.5
    return scores.reshape(wide.shape)


def _unsure_sides(screen: Screen, lattice: Lattice, scores: Floats, is_board: Mask) -> list[_Side]:
    rows, columns = lattice.shape
    is_usual = usual_total(rows, columns) is not None
    is_unruled = (cell_scores(screen.grey, lattice) < 0).mean() > 0.1
    unsure = []
    for side in _SIDES:
        grey = screen.grey.T if side.axis else screen.grey
        axis, other = lattice[side.axis], lattice[1 - side.axis]
        room = (len(grey) - axis.end if side.end else axis.start) / axis.pitch
        beyond = axis.part(axis.cells if side.end else -1, 1)
        near = (0.12, 0.3) if side.end else (0.7, 0.88)
        goes_on = room > 0.25 and lines_along(grey, beyond, other, near)[0, 1:-1].mean() > 0.5
        outside = np.roll(is_board, 1 if side.end else -1, side.axis) & ~is_board
        is_open_ended = room > 0.75 and is_unruled and (scores[outside] >= _QUIET).mean() > 0.6
        longer = [
            (rows + more, columns) if side.axis == 0 else (rows, columns + more) for more in (1, -1)
        ]
        is_nearly_usual = any(usual_total(*size) for size in longer)
        if goes_on or (not is_usual and (room < 0.1 or is_open_ended or is_nearly_usual)):
            unsure.append(side)
    return unsure
