"""What the rest of a board says about a cell. The network sees only one cell at a time.

Chances are logarithms here, so evidence is added to them.
"""

import numpy as np

from demine.vision.covers import around
from demine.vision.glyphs import PENNANT, PLAIN
from demine.vision.looks import Looks, distances, nearest
from demine.vision.tiles import Floats, Ints, Mask

_GROUND = 3.0  # how much it counts against a glyph that it stands on the wrong ground
_MOST_COMPARED = 1500  # glyphs


def shared(looks: Looks) -> Floats:
    """Let glyphs that are nearly alike pool their chances, which evens out blur and noise."""
    chances = looks.chances.copy()
    cells = np.flatnonzero(looks.chances[:, PLAIN] < np.log(0.99))
    if 1 < len(cells) <= _MOST_COMPARED:
        middles = looks.middles[cells]
        contrast = np.sqrt(middles.var(axis=1).mean(axis=1)) + 3
        flat = middles.reshape(len(cells), -1)
        apart = distances(flat, flat) / np.minimum(contrast[:, None], contrast)
        weights = np.exp(-((apart / 0.22) ** 2))
        chances[cells] = weights @ chances[cells] / weights.sum(axis=1, keepdims=True)
    return chances


def patterned(glyphs: Ints, looks: Looks) -> Mask:
    """Find the cells whose "glyph" is only this skin's pattern for a covered cell.

    Such cells fill whole areas far from any number, as flags and mines never do.
    """
    is_sign = (glyphs > PLAIN).ravel()
    is_deep = is_sign & (around(glyphs > PLAIN) == 8).ravel()
    is_deep &= (around(glyphs < PLAIN) == 0).ravel()
    if is_deep.sum() < max(2, (glyphs == PLAIN).sum() / 50):
        return np.zeros_like(is_sign)
    middles = looks.middles.reshape(glyphs.size, -1)
    typical = np.median(middles[is_deep], axis=0)[None]
    apart = nearest(middles, typical)
    is_pattern: Mask = is_sign & (apart < 2 * np.percentile(apart[is_deep], 75) + 4)
    return is_pattern


def by_faintness(chances: Floats, looks: Looks) -> Floats:
    """Count for "plain" where a cell differs from plain ones far less than a digit does."""
    glyphs, best = chances.argmax(axis=1), chances.max(axis=1)
    runner_up = np.partition(chances, -2, axis=1)[:, -2]
    is_plain = (glyphs == PLAIN) & (best - runner_up > 2)
    is_digit = (glyphs < PLAIN) & (best - runner_up > 3)
    if is_plain.sum() < 3 or not is_digit.any():
        return np.zeros(len(best), np.float32)
    flat = _shapes(looks)
    # Only the surer half are examples, lest a faint glyph that passed for plain vouch for itself.
    lead = np.where(is_plain, best - runner_up, 0)
    apart = nearest(flat, flat[lead >= np.median(lead[is_plain])])
    share = apart / (np.median(apart[is_digit]) + 1)
    bonus: Floats = np.interp(share, (0.2, 0.45), (5, 0)).astype(np.float32)
    return bonus


def by_ground(glyphs: Ints, blank: Mask, looks: Looks) -> Floats:
    """Count against a digit on a covered cell, and against a flag on an open one."""
    shifts = np.zeros_like(looks.chances)
    covered = (glyphs == PLAIN) & ~blank
    numbers = glyphs < PLAIN
    if covered.any() and blank.any():
        to_covered = nearest(looks.rims, looks.rims[covered])
        to_open = nearest(looks.rims, looks.rims[blank])
        has_glyph = glyphs != PLAIN
        # In some skins the numbers are on the covered ground too, and then it tells nothing.
        on_covered = has_glyph & (2 * to_covered + 2 < to_open)
        if (on_covered & numbers).sum() < numbers.sum() / 2:
            shifts[on_covered, :PLAIN] = -_GROUND
        shifts[has_glyph & (2 * to_open + 2 < to_covered), PENNANT] = -_GROUND / 2
    return shifts


def unlike_its_namesakes(glyphs: Ints, looks: Looks) -> Mask:
    """Find the glyphs that differ from most others of their name, as one under a pointer does."""
    unlike = np.zeros(len(glyphs), bool)
    shapes = _shapes(looks)
    for glyph in set(glyphs.tolist()) - {PLAIN}:
        cells = np.flatnonzero(glyphs == glyph)
        typical = np.median(shapes[cells], axis=0)
        apart = nearest(shapes[cells], typical[None])
        unlike[cells] = apart > max(0.45 * float(typical.std()), 2.5 * float(np.median(apart)))
    return unlike


def marked(plain: Mask, glyphs: Ints, looks: Looks) -> Mask:
    """Find those of some plain cells that stand out from the rest, by a shape or by colour.

    That may be a flag that is unlike any that the network knows, or something in the way.
    """
    stands_out = np.zeros_like(plain)
    if plain.any():
        shapes, colours = _shapes(looks), looks.middles[plain].mean(axis=1)
        digits = shapes[glyphs < PLAIN]
        bold = float(np.median(digits.std(axis=1))) if len(digits) else 30.0
        shape, colour = (
            nearest(each, np.median(each, axis=0)[None]) for each in (shapes[plain], colours)
        )
        by_colour = colour > max(25, 4 * float(np.median(colour)))
        if by_colour.sum() == 1:  # only one cell is ever under the mouse, and lit for that
            by_colour &= colour > 60
        stands_out[plain] = by_colour | (shape > max(0.4 * bold, 4 * float(np.median(shape))))
    return stands_out


def _shapes(looks: Looks) -> Floats:
    """Return the middle of each cell, less its mean colour."""
    middles = looks.middles
    shapes: Floats = (middles - middles.mean(axis=1, keepdims=True)).reshape(len(middles), -1)
    return shapes
