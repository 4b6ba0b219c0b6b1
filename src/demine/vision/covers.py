"""Which of the cells with no glyph are covered, and which are blank.

No look means "covered" in every skin, so the rules go first. A blank never touches a covered
cell, so a patch of plain cells is all one or all the other, and a patch is covered if a number
beside it would otherwise lack room for its mines. Those patches show how this skin draws a
covered cell, and the numbers show how it draws an open one.
"""

from typing import NamedTuple

import numpy as np

from demine.core.cells import neighbours
from demine.vision.glyphs import JUNK, PENNANT, PLAIN
from demine.vision.looks import Looks, nearest
from demine.vision.tiles import Ints, Mask

_SAME = 5.0  # levels of brightness by which noise can part two faces


class Covers(NamedTuple):
    """Two flat masks, which are false for every cell that has a glyph."""

    blank: Mask
    unsure: Mask


class _Gaps(NamedTuple):
    """How far a patch's look is from the numbers', and from that of the covered cells."""

    open_rim: float
    covered_rim: float
    covered_face: float
    covered_colour: float


def around(cells: Mask) -> Ints:
    """Count each cell's neighbours that are in the mask."""
    padded = np.pad(cells.astype(np.intp), 1)
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    counts: Ints = rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:] - cells
    return counts


def covers_of(glyphs: Ints, looks: Looks) -> Covers:
    """Decide the plain cells of a board, whose glyphs are given by row and column."""
    plain, numbers = (glyphs == PLAIN).ravel(), (glyphs < PLAIN).ravel()
    blank, unsure = np.zeros_like(plain), np.zeros_like(plain)
    if not numbers.any() or (glyphs == 0).sum() > 2:  # a skin that writes 0 has no blanks
        return Covers(blank, unsure)
    patches = _patches(glyphs)
    needed = np.zeros_like(plain)
    for cells, touched in patches:
        needed[cells] = _is_needed(glyphs, touched)
    flags = (glyphs == PENNANT).ravel()
    to_open = nearest(looks.rims, looks.rims[numbers])
    # A patch that is covered for the most part may still hold a blank, as when a cell is pressed.
    tight = (glyphs > 0) & (glyphs < PLAIN) & (around(glyphs >= PLAIN) == glyphs)
    surest = flags | (plain & (around(tight) > 0).ravel())
    to_surest = nearest(looks.rims, looks.rims[surest if surest.any() else needed])
    stray = needed & (3 * to_open + _SAME < to_surest)
    covered = needed & ~stray
    to_covered = nearest(looks.rims, looks.rims[covered | flags])
    to_face = nearest(looks.faces, looks.faces[covered])
    colours = looks.middles.mean(axis=1)
    to_colour = nearest(colours, colours[covered])
    free = [(cells, len(touched)) for cells, touched in patches if not needed[cells[0]]]
    for cells, walls in free:
        gaps = np.median(
            [each[cells] for each in (to_open, to_covered, to_face, to_colour)], axis=1
        )
        blank[cells], unsure[cells] = _by_its_look(walls, _Gaps(*gaps))
    if (blank & ~unsure).any():  # a large opening shows how the small ones must look
        to_blank = nearest(looks.faces, looks.faces[blank & ~unsure])
        for cells, _ in free:
            like, unlike = np.median(to_blank[cells]), np.median(to_face[cells])
            if unsure[cells[0]] and 2 * min(like, unlike) < max(like, unlike):
                blank[cells], unsure[cells] = like < unlike, False
    # A flag that was taken away again leaves a covered cell among blanks.
    lone = blank & (3 * to_covered + _SAME < to_open) & (to_face < 2 * _SAME)
    blank = (blank | stray) & ~lone
    shut = (glyphs >= PLAIN) & (glyphs != JUNK) & ~blank.reshape(glyphs.shape)
    touching = blank & (around(shut) > 0).ravel()
    return Covers(blank, unsure | lone | touching)


def _by_its_look(walls: int, gaps: _Gaps) -> tuple[bool, bool]:
    """Say whether a patch that the rules allow to be blank is so, and whether that is unsure."""
    is_small = walls < 12
    if gaps.open_rim < gaps.covered_rim:
        is_close = gaps.covered_rim < 1.5 * gaps.open_rim
        return True, gaps.covered_face < 2 or (is_small and is_close)
    has_its_colour = gaps.covered_colour < _SAME and 3 * gaps.covered_rim < gaps.open_rim
    if gaps.covered_face < 1.5 * _SAME or has_its_colour:
        return False, gaps.open_rim < 1.5 * gaps.covered_rim
    # It is like neither, as where each number has a colour. Many numbers around it, none of which
    # needs it, would be a great coincidence if it were covered.
    return walls >= 8 or gaps.open_rim < 2 * gaps.covered_rim, is_small


def _is_needed(glyphs: Ints, touched: dict[int, int]) -> bool:
    """Say whether the cells around a patch show it to be covered. One of many may be misread."""
    flat, columns = glyphs.ravel(), glyphs.shape[1]
    signs = 0
    for cell, contacts in touched.items():
        row, column = divmod(cell, columns)
        near = glyphs[max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2]
        signs += flat[cell] > PLAIN or flat[cell] > (near >= PLAIN).sum() - contacts
    return signs > 0.12 * len(touched)


def _patches(glyphs: Ints) -> list[tuple[list[int], dict[int, int]]]:
    """List each patch's cells, and the glyphs around it, each with how many cells it touches.

    Cells that share only a corner are not joined, since some programs do not open those.
    """
    rows, columns = glyphs.shape
    plain = (glyphs == PLAIN).ravel().tolist()
    waiting = plain.copy()
    patches = []
    for first in range(len(plain)):
        if not waiting[first]:
            continue
        waiting[first] = False
        cells, touched = [first], dict[int, int]()
        for cell in cells:
            for near in neighbours(cell, rows, columns):
                if not plain[near]:
                    touched[near] = touched.get(near, 0) + 1
                elif waiting[near] and abs(near - cell) in (1, columns):
                    waiting[near] = False
                    cells.append(near)
        patches.append((cells, touched))
    return patches
