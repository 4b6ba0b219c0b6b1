"""Which cells belong to a board, going by its lines and by how its known cells look."""

import numpy as np

from demine.vision.glyphs import JUNK, PENNANT, PLAIN
from demine.vision.looks import Looks, distances, nearest
from demine.vision.tiles import Floats, Mask

KIN = 12.0  # levels of brightness: rims that are closer than this are of one kind
QUIET = -0.02  # the score of a cell that could be the board's, or just the page around it

_FOREIGN = -1.5
_SMUDGED = -0.5  # a ruled cell that shows no glyph of the game, as under a pointer
_PATTERN = 6  # cells; so many with the same strange look are the skin's own
_MOST_COMPARED = 400


def kinship(looks: Looks, ruled: Mask, known: Mask) -> Floats:
    """Score each cell above 0 if it is surely the board's, and well below if it surely is not.

    The masks are by row and column, and so is the result.
    """
    is_ruled, glyphs, is_digit = ruled.ravel(), looks.glyphs, looks.is_digit
    is_marked = is_digit | (looks.is_clear & (glyphs == PENNANT))
    examples = known.ravel() & is_ruled
    is_junk = (glyphs == JUNK) & (_twins(looks.faces, examples & (glyphs == JUNK)) < _PATTERN)
    # A wallpaper can pass for ruled cells, but no two of those are alike.
    examples &= ~is_junk & (is_marked | (_twins(looks.rims, examples) > 0))
    is_kin = nearest(looks.rims, looks.rims[examples]) < KIN
    # A frame may reach into the rims of the outermost cells.
    middles = looks.middles.reshape(len(glyphs), -1)
    is_kin |= is_ruled & (nearest(middles, middles[examples]) < KIN / 3)
    is_open, is_covered = _unruled_cells(looks, ruled)
    is_kin |= is_open | is_covered | (is_open.any() & is_marked & is_ruled)
    scores = np.where(is_ruled, _SMUDGED, _FOREIGN).astype(np.float32)
    scores[is_kin & ~is_junk] = QUIET
    scores[is_kin & ~is_junk & (is_marked | is_ruled | is_covered)] = 1
    return scores.reshape(ruled.shape)


def _unruled_cells(looks: Looks, ruled: Mask) -> tuple[Mask, Mask]:
    """Find the open cells and the covered ones by colour, where a skin draws no lines for them."""
    is_ruled, is_digit, glyphs = ruled.ravel(), looks.is_digit, looks.glyphs
    nothing = np.zeros_like(is_ruled)
    if is_digit.sum() < 2:
        return nothing, nothing
    grounds = np.median(looks.faces.reshape(len(glyphs), -1, 3)[:, ::3], axis=1)
    is_open = nearest(grounds, np.median(grounds[is_digit], axis=0)[None]) < KIN / 2
    is_open &= (glyphs <= PLAIN) & looks.is_clear
    has_open_lines = is_ruled[is_digit].mean() >= 0.5
    # The covered cells are the other plain ones among the digits.
    among = _between((is_digit & is_open).reshape(ruled.shape)) & (glyphs == PLAIN) & ~is_open
    is_covered = nothing
    if not has_open_lines or (among & ~is_ruled).sum() > max(among.sum() / 3, 2):
        is_covered = (nearest(grounds, grounds[among]) < KIN / 2) & ~is_open & (glyphs != JUNK)
    return nothing if has_open_lines else is_open, is_covered


def _twins(looks: Floats, cells: Mask) -> Floats:
    """Count, for each of some cells, about how many others of them look the same."""
    counts = np.zeros(len(cells), np.float32)
    if cells.any():
        theirs = looks[cells]
        step = len(theirs) // _MOST_COMPARED + 1
        counts[cells] = (distances(theirs, theirs[::step]) < KIN).sum(axis=1) * step - 1
    return counts


def _between(cells: Mask) -> Mask:
    """Return, flat, the smallest rectangle that holds these cells."""
    rectangle = np.zeros_like(cells)
    if cells.any():
        rows, columns = np.nonzero(cells)
        rectangle[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1] = True
    return rectangle.ravel()
