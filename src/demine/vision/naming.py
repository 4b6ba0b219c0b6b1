"""From the looks of a board's cells to their values, and the rivals of each."""

from typing import NamedTuple

import numpy as np

from demine.core.cells import FLAG, HIDDEN
from demine.vision.covers import around, covers_of
from demine.vision.fitting import Rival
from demine.vision.glyphs import CROSS, JUNK, MINE, PENNANT, PLAIN
from demine.vision.looks import Looks, distances, nearest
from demine.vision.tiles import Floats, Ints, Mask

# A question mark is only a note, and a mine that a lost game shows was covered until then.
_VALUES = np.array([*range(9), HIDDEN, FLAG, HIDDEN, HIDDEN, FLAG, HIDDEN])
_FAR = 12.0  # a rival that costs more than this is not worth a try
_ODD = 3.0  # the cost of a rival that a rule of thumb suggests; it makes a doubt
_GROUND = 3.0  # how much it counts against a glyph that it stands on the wrong ground
_MOST_COMPARED = 1500  # glyphs


class Naming(NamedTuple):
    cells: bytes
    rivals: list[Rival]
    digits: int  # how many cells show one
    nonsense: int  # how many are no cells, or show a number with no room for its mines


def named(looks: Looks, shape: tuple[int, int]) -> Naming:
    chances = _shared(looks)
    glyphs = chances.argmax(axis=1)
    covers = covers_of(glyphs.reshape(shape), looks)
    chances = chances + _by_ground(glyphs, covers.blank, looks)
    if (chances.argmax(axis=1) != glyphs).any():
        glyphs = chances.argmax(axis=1)
        covers = covers_of(glyphs.reshape(shape), looks)
    values = np.where(covers.blank, 0, _VALUES[glyphs])
    rivals = _rival_glyphs(chances, values, looks)
    board = values.reshape(shape)
    for cell in np.flatnonzero(covers.unsure).tolist():
        rivals.append(Rival(_ODD, (cell,), 0 if values[cell] else HIDDEN))
    odd = (glyphs == JUNK) | (glyphs == CROSS)
    if not _is_finished(glyphs.reshape(shape)):
        odd |= glyphs == MINE  # in a game that goes on, it may be this skin's flag
    for cell in np.flatnonzero(odd).tolist():
        rivals.append(Rival(_ODD, (cell,), HIDDEN + FLAG - int(values[cell])))
    cramped = (board < HIDDEN) & (board > around(board >= HIDDEN))
    digits = int(((glyphs > 0) & (glyphs < PLAIN)).sum())
    nonsense = int((glyphs == JUNK).sum() + cramped.sum())
    return Naming(values.astype(np.uint8).tobytes(), rivals, digits, nonsense)


def _shared(looks: Looks) -> Floats:
    """Let glyphs that are nearly alike pool their chances, which evens out blur and noise."""
    chances = looks.chances.copy()
    cells = np.flatnonzero(looks.chances[:, PLAIN] < np.log(0.99))
    if 1 < len(cells) <= _MOST_COMPARED:
        middles = (
            looks.faces[cells].reshape(-1, 12, 12, 3)[:, 2:-2, 2:-2].reshape(len(cells), -1, 3)
        )
        contrast = np.sqrt(middles.var(axis=1).mean(axis=1)) + 3
        flat = middles.reshape(len(cells), -1)
        apart = distances(flat, flat) / np.minimum(contrast[:, None], contrast)
        weights = np.exp(-((apart / 0.22) ** 2))
        chances[cells] = weights @ chances[cells] / weights.sum(axis=1, keepdims=True)
    return chances


def _by_ground(glyphs: Ints, blank: Mask, looks: Looks) -> Floats:
    """Count against a digit on a covered cell, and against a flag on an open one."""
    shifts = np.zeros_like(looks.chances)
    covered = (glyphs == PLAIN) & ~blank
    ones = glyphs < PLAIN
    if covered.any() and blank.any():
        to_covered = nearest(looks.rims, looks.rims[covered])
        to_open = nearest(looks.rims, looks.rims[blank])
        has_glyph = glyphs != PLAIN
        # In some skins the numbers are on the covered ground too, and then it tells nothing.
        on_covered = has_glyph & (2 * to_covered + 2 < to_open)
        if (on_covered & ones).sum() < ones.sum() / 2:
            shifts[on_covered, :PLAIN] = -_GROUND
        shifts[has_glyph & (2 * to_open + 2 < to_covered), PENNANT] = -_GROUND / 2
    return shifts


def _rival_glyphs(chances: Floats, values: Ints, looks: Looks) -> list[Rival]:
    costs = chances.max(axis=1, keepdims=True) - chances
    alike: dict[tuple[int, int], list[int]] = {}
    for cell, key in enumerate(zip(looks.groups.tolist(), values.tolist(), strict=True)):
        alike.setdefault(key, []).append(cell)
    rivals = []
    for (_, value), cells in alike.items():
        theirs = costs[cells].mean(axis=0)
        for glyph in np.flatnonzero(theirs < _FAR).tolist():
            others = (0, HIDDEN) if glyph == PLAIN else (int(_VALUES[glyph]),)
            if theirs[glyph] > theirs.min() and not (value == 0 and glyph == JUNK):
                cost = float(theirs[glyph])
                rivals += [Rival(cost, tuple(cells), other) for other in others if other != value]
    return rivals


def _is_finished(glyphs: Ints) -> bool:
    """Say whether the mines on show, with the flags, are just those that the numbers count."""
    counted = around((glyphs == MINE) | (glyphs == PENNANT))
    return bool((glyphs == PENNANT).any() and (counted == glyphs)[glyphs < PLAIN].all())
