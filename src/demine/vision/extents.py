"""Where a board ends. Its lines nearly always tell, and what its cells show settles the rest."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from demine.vision.glyphs import JUNK, PENNANT, PLAIN
from demine.vision.lattices import FEWEST, best_block, cell_scores, inside, lines_along, refitted
from demine.vision.looks import Looks, distances, looks_of, nearest
from demine.vision.sizes import usual_total
from demine.vision.tiles import Axis, Bytes, Floats, Lattice, Mask

_KIN = 12.0  # levels of brightness: rims that are closer than this belong to one skin
_COMMON = 6  # cells
_MOST_ROUNDS = 12
_MOST_CELLS = 60_000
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

    def moved(self, lattice: Lattice, more: int) -> Lattice:
        """Return the lattice with more lines of cells on this side, or fewer."""
        axis = lattice[self.axis]
        return self._with(lattice, axis.part(0 if self.end else -more, axis.cells + more))

    def line(self, lattice: Lattice, out: int) -> Lattice:
        """Return the outermost line of cells, or one that is some steps beyond it."""
        axis = lattice[self.axis]
        return self._with(lattice, axis.part(axis.cells - 1 + out if self.end else -out, 1))

    def room(self, screen: Screen, lattice: Lattice) -> float:
        """Return how many cells would fit between the lattice and the picture's edge."""
        axis, length = lattice[self.axis], screen.grey.shape[self.axis]
        return (length - axis.end if self.end else axis.start) / axis.pitch

    def _with(self, lattice: Lattice, axis: Axis) -> Lattice:
        return Lattice(lattice.down, axis) if self.axis else Lattice(axis, lattice.across)


_SIDES = [_Side(axis, end) for axis in (0, 1) for end in (0, -1)]


def extent_of(screen: Screen, seed: Lattice) -> Extent | None:
    """Return the board that these cells are all or part of, or None if they are no cells."""
    lattice, margin = seed, 1
    for _ in range(_MOST_ROUNDS):
        wide = Lattice(*_widened(lattice, margin, screen.grey.shape))
        if min(wide.shape) < FEWEST or math.prod(wide.shape) > _MOST_CELLS:
            return None
        looks = looks_of(screen.picture, screen.enlarged(wide))
        is_ruled = cell_scores(screen.grey, wide) > 0
        known = _mask_of(lattice, wide)
        scores = _scores(looks, is_ruled, known)
        _, top, rows, left, columns = best_block(scores)
        if min(rows, columns) < FEWEST:
            return None
        lattice = Lattice(wide.down.part(top, rows), wide.across.part(left, columns))
        is_board = _mask_of(lattice, wide)
        is_unruled = is_ruled[is_board].mean() < 0.9
        if not (is_board & ~known).any() and (margin > 1 or not is_unruled):
            break
        lattice, margin = refitted(screen.grey, lattice), 5
    else:
        return None
    unsure_sides = []
    for side in _SIDES:
        if usual_total(*lattice.shape) is None:
            more = _quiet_lines(screen, lattice, side, scores, wide) if is_unruled else 0
            more = more or -_is_foreign(side, looks, _mask_of(lattice, wide))
            lattice = side.moved(lattice, more)
            unsure_sides += [side] if more else []
    is_board = _mask_of(lattice, wide)
    is_usual = usual_total(*lattice.shape) is not None
    unsure = np.zeros(lattice.shape, bool)
    for side in _SIDES:
        edge = _mask_of(side.line(lattice, 0), wide)
        beyond = _mask_of(side.line(lattice, 1), wide)
        # Blanks that look like the page could go on, unless a covered cell stands at the edge.
        is_open = is_unruled and beyond.any() and scores[beyond].min() >= _QUIET
        if (
            (is_open and not is_ruled[edge].any())
            or (scores[beyond] > 0).sum() > 1 + beyond.sum() / 8  # something hides the rest
            or _lines_go_on(screen, lattice, side)
            or (not is_usual and (side in unsure_sides or _may_be_cropped(screen, lattice, side)))
        ):
            unsure |= edge[is_board].reshape(lattice.shape)
    return Extent(lattice, looks.only(np.flatnonzero(is_board)), unsure)


def _widened(lattice: Lattice, margin: int, shape: tuple[int, ...]) -> Iterator[Axis]:
    for axis, length in zip(lattice, shape, strict=True):
        yield inside(axis.part(-margin, axis.cells + 2 * margin), length)


def _mask_of(part: Lattice, whole: Lattice) -> Mask:
    top, left = (round((a.start - b.start) / b.pitch) for a, b in zip(part, whole, strict=True))
    mask = np.zeros(whole.shape, bool)
    bottom, right = top + part.down.cells, left + part.across.cells
    mask[max(top, 0) : max(bottom, 0), max(left, 0) : max(right, 0)] = True
    return mask


def _scores(looks: Looks, ruled: Mask, known: Mask) -> Floats:
    """Score each cell above 0 if it is surely the board's, and well below if it surely is not."""
    is_ruled, glyphs = ruled.ravel(), looks.glyphs
    is_digit = _clear_digits(looks)
    is_marked = is_digit | (looks.is_clear & (glyphs == PENNANT))
    is_junk = (glyphs == JUNK) & ~_is_common(looks, is_ruled & known.ravel() & (glyphs == JUNK))
    examples = known.ravel() & is_ruled & ~is_junk
    is_kin = nearest(looks.rims, looks.rims[examples]) < _KIN
    is_covered = np.zeros_like(is_kin)
    if (loose := is_digit & ~is_ruled).sum() > (is_digit & is_ruled).sum() and loose.sum() >= 3:
        # The open cells have no lines, so they are known by their digits alone.
        usual = np.median(looks.rims[loose], axis=0)[None]
        is_open = nearest(looks.rims, usual) < _KIN
        middles = np.median(looks.middles, axis=1)  # a frame may reach into a blank's rim
        ground = np.median(usual.reshape(-1, 3), axis=0)[None]
        is_open |= (glyphs == PLAIN) & (nearest(middles, ground) < _KIN / 2)
        # The covered ones may have none either. They are the other plain cells among the digits.
        among = _between((is_digit & is_open).reshape(ruled.shape)) & (glyphs == PLAIN) & ~is_open
        is_covered = nearest(looks.rims, looks.rims[among & ~is_kin]) < _KIN / 2
        is_kin |= is_open | is_covered
    scores = np.full(len(glyphs), _FOREIGN, np.float32)
    scores[is_kin & ~is_junk] = _QUIET
    scores[is_kin & (is_marked | is_ruled | is_covered)] = 1
    scores[is_ruled & is_junk] = -0.5
    return scores.reshape(ruled.shape)


def _clear_digits(looks: Looks) -> Mask:
    return looks.is_clear & (looks.glyphs > 0) & (looks.glyphs < PLAIN)


def _is_common(looks: Looks, cells: Mask) -> Mask:
    """Find those of the cells whose look repeats, as a pattern on every covered cell does."""
    common = np.zeros_like(cells)
    if cells.sum() >= _COMMON:
        faces = looks.faces[cells]
        examples = faces[:: len(faces) // 200 + 1]
        common[cells] = (distances(faces, examples) < _KIN).sum(axis=1) >= _COMMON
    return common


def _between(cells: Mask) -> Mask:
    """Return, flat, the smallest rectangle that holds these cells."""
    rectangle = np.zeros_like(cells)
    if cells.any():
        rows, columns = np.nonzero(cells)
        rectangle[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1] = True
    return rectangle.ravel()


def _quiet_lines(
    screen: Screen, lattice: Lattice, side: _Side, scores: Floats, wide: Lattice
) -> int:
    """Count the lines of blanks beyond a side, if they end in an edge where a cell would."""
    grey = screen.grey if side.axis else screen.grey.T
    more = 0
    while True:
        longer = side.moved(lattice, more)
        edges = lines_along(grey, longer[1 - side.axis], longer[side.axis], (0.18, 0.82))
        if edges[:, side.end].mean() > 0.8:
            return more
        more += 1
        line = _mask_of(side.line(lattice, more), wide)
        if not line.any() or scores[line].min() < _QUIET:
            return 0


def _is_foreign(side: _Side, looks: Looks, is_board: Mask) -> bool:
    """Say whether the outermost line looks like nothing else on the board, though it is ruled."""
    places = np.flatnonzero(is_board.any(axis=1 - side.axis))
    if len(places) <= FEWEST:
        return False
    edge = (is_board & (np.indices(is_board.shape)[side.axis] == places[side.end])).ravel()
    rest = is_board.ravel() & ~edge
    is_kin = nearest(looks.rims[edge], looks.rims[rest]) < 2 * _KIN
    return bool(is_kin.mean() < 0.25 and not _clear_digits(looks)[edge].any())


def _lines_go_on(screen: Screen, lattice: Lattice, side: _Side) -> bool:
    """Say whether a sliver of further cells shows, as in a view that scrolls."""
    grey = screen.grey.T if side.axis else screen.grey
    beyond = side.line(lattice, 1)
    near = (0.12, 0.3) if side.end else (0.7, 0.88)
    on = beyond[1 - side.axis]
    off = on._replace(start=on.start + on.pitch / 2)  # what shows there is only a wallpaper's grain
    lines, grain = (
        lines_along(grey, beyond[side.axis], a, near)[0, 1:-1].mean() for a in (on, off)
    )
    return side.room(screen, lattice) > 0.2 and bool(lines > 0.6 and lines - grain > 0.4)


def _may_be_cropped(screen: Screen, lattice: Lattice, side: _Side) -> bool:
    is_nearly_usual = any(usual_total(*side.moved(lattice, more).shape) for more in (1, -1))
    return is_nearly_usual or side.room(screen, lattice) <= 0.2
