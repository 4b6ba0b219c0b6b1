"""From the looks of a board's cells to their values, and the rivals of each."""

from typing import NamedTuple

import numpy as np

from demine.core.cells import FLAG, HIDDEN
from demine.vision import evidence
from demine.vision.covers import around, covers_of
from demine.vision.fitting import Rival
from demine.vision.glyphs import CROSS, JUNK, MINE, PENNANT, PLAIN
from demine.vision.looks import Looks
from demine.vision.tiles import Floats, Ints, Mask

# A question mark is only a note, and a mine that a lost game shows was covered until then.
# By glyph: the digits, and then PLAIN, PENNANT, QUERY, MINE, CROSS and JUNK.
_VALUES = np.array([*range(9), HIDDEN, FLAG, HIDDEN, HIDDEN, FLAG, HIDDEN])
_FAR = 9.0  # a rival that costs more than this is not worth a try
_DISTRUST = 0.6  # what is left of the costs of an odd glyph's rivals
_ODD = 3.0  # the cost of a rival that a rule of thumb suggests; it makes a doubt


class Naming(NamedTuple):
    cells: bytes
    rivals: list[Rival]
    digits: int  # how many cells show one
    nonsense: int  # how many are no cells, or show a number with no room for its mines


def named(looks: Looks, shape: tuple[int, int]) -> Naming:
    chances = evidence.shared(looks)
    chances[evidence.patterned(chances.argmax(axis=1).reshape(shape), looks), PLAIN] = _FAR
    chances[:, PLAIN] += evidence.by_faintness(chances, looks)
    strange = _strange_flags(chances.argmax(axis=1).reshape(shape), looks)
    chances[strange, PENNANT] = _FAR
    glyphs = chances.argmax(axis=1)
    covers = covers_of(glyphs.reshape(shape), looks)
    chances = chances + evidence.by_ground(glyphs, covers.blank, looks)
    if (chances.argmax(axis=1) != glyphs).any():
        glyphs = chances.argmax(axis=1)
        covers = covers_of(glyphs.reshape(shape), looks)
    values = np.where(covers.blank, 0, _VALUES[glyphs])
    chances[evidence.unlike_its_namesakes(glyphs, looks)] *= _DISTRUST
    rivals = _rival_glyphs(chances, values, looks)
    board = values.reshape(shape)
    unsure = covers.unsure | evidence.marked(covers.blank, glyphs, looks)
    for cell in np.flatnonzero(unsure).tolist():
        rivals.append(Rival(_ODD, (cell,), 0 if values[cell] else HIDDEN))
    odd = (glyphs == JUNK) | (glyphs == CROSS) | strange
    odd |= evidence.marked((glyphs == PLAIN) & ~covers.blank, glyphs, looks)
    if not _is_finished(glyphs.reshape(shape)):
        odd |= glyphs == MINE  # in a game that goes on, it may be this skin's flag
    if not (glyphs < PLAIN).any():
        odd |= glyphs != PLAIN  # with no number in sight, these may be numbers in disguise
    for cell in np.flatnonzero(odd).tolist():
        rivals.append(Rival(_ODD, (cell,), HIDDEN + FLAG - int(values[cell])))
    cramped = (board < HIDDEN) & (board > around(board >= HIDDEN))
    digits = int(((glyphs > 0) & (glyphs < PLAIN)).sum())
    nonsense = int((glyphs == JUNK).sum() + cramped.sum())
    return Naming(values.astype(np.uint8).tobytes(), rivals, digits, nonsense)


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


def _strange_flags(glyphs: Ints, looks: Looks) -> Mask:
    """Find the flags of a skin that marks cells with a bomb, or with a picture of its own.

    A lost game would show every mine. So if some are missing, and no usual flag is in sight, a
    sign that stands where mines can be is the player's.
    """
    is_junk = (glyphs == JUNK).ravel()
    is_repeated = np.bincount(looks.groups)[looks.groups] > 1  # unlike a pointer or a dialog
    signs: Mask = (glyphs == MINE).ravel() | (is_junk & is_repeated)
    short = (glyphs - around(signs.reshape(glyphs.shape)))[glyphs < PLAIN]
    are_flags = not (glyphs == PENNANT).any() and (short > 0).any() and (short >= 0).all()
    return signs if are_flags else np.zeros_like(signs)


def _is_finished(glyphs: Ints) -> bool:
    """Say whether the mines on show, with the flags, are just those that the numbers count."""
    counted = around((glyphs == MINE) | (glyphs == PENNANT))
    return bool((glyphs == PENNANT).any() and (counted == glyphs)[glyphs < PLAIN].all())
