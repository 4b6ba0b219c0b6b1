"""Which of the cells with no glyph are covered, and which are blank.

No look means "covered" in every skin, so the rules go first. A blank never touches a covered
cell, so a patch of plain cells is all one or all the other, and a patch is covered if a number
beside it would otherwise lack room for its mines. Those patches show how this skin draws a
covered cell, and the numbers show how it draws an open one.
"""

from typing import NamedTuple

import numpy as np

from demine.core.cells import HIDDEN, neighbours
from demine.vision.fitting import fault_in
from demine.vision.glyphs import JUNK, PENNANT, PLAIN
from demine.vision.looks import Looks, nearest
from demine.vision.tiles import Floats, Ints, Mask

_MOST_LOOKS = 3
_SAME = 5.0  # levels of brightness by which noise can part two faces


class Covers(NamedTuple):
    """Two flat masks, which are false for every cell that has a glyph."""

    blank: Mask
    unsure: Mask


class _Patch(NamedTuple):
    cells: list[int]
    touched: dict[int, int]  # the glyphs around it, each with how many of its cells it touches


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
    nothing = np.zeros_like(plain)
    if not numbers.any() or (glyphs == 0).sum() > 2:  # a skin that writes 0 has no blanks
        return Covers(nothing, nothing)
    patches = _patches(glyphs)
    to_open = nearest(looks.rims, looks.rims[numbers])
    first = Covers(nothing, nothing)
    needed = _needed(glyphs, patches, nothing)
    if not needed.any():
        first = _first_blanks(glyphs, patches, looks, to_open)
        needed = _needed(glyphs, patches, first.blank) & ~first.blank
    flags = (glyphs == PENNANT).ravel()
    # A patch that is covered for the most part may still hold a blank, as when a cell is pressed.
    tight = (glyphs > 0) & (glyphs < PLAIN) & (around(glyphs >= PLAIN) == glyphs)
    surest = flags | (plain & (around(tight) > 0).ravel())
    examples = looks.rims[surest]
    if needed.any() and not (surest & plain).any():
        examples = np.median(looks.rims[needed], axis=0)[None]
    stray = needed & (3 * to_open + _SAME < nearest(looks.rims, examples))
    covered = needed & ~stray
    colours = looks.middles.mean(axis=1)
    gaps = np.array(
        [
            to_open,
            to_covered := nearest(looks.rims, looks.rims[covered | flags]),
            to_face := nearest(looks.faces, looks.faces[covered]),
            nearest(colours, colours[covered]),
        ]
    )
    blank, unsure = first.blank.copy(), np.zeros_like(plain)
    free = [patch for patch in patches if not (needed | first.blank)[patch.cells[0]]]
    for cells, touched in free:
        typical = _Gaps(*np.median(gaps[:, cells], axis=1))
        blank[cells], unsure[cells] = _by_its_look(len(touched), typical)
    # The sure blanks show how the other ones must look, and leave less room for mines.
    to_blank = nearest(looks.faces, looks.faces[blank & ~unsure])
    is_needed_now = _needed(glyphs, free, blank & ~unsure)
    for cells, _ in (patch for patch in free if unsure[patch.cells[0]]):
        like, unlike = np.median(to_blank[cells]), np.median(to_face[cells])
        if is_needed_now[cells[0]]:
            blank[cells] = unsure[cells] = False
        elif 2 * min(like, unlike) < max(like, unlike) < np.inf:
            blank[cells], unsure[cells] = like < unlike, False
    # A flag that was taken away again leaves a covered cell among blanks.
    lone = blank & (3 * to_covered + _SAME < to_open) & (to_face < 2 * _SAME)
    blank = (blank | stray) & ~lone
    shut = (glyphs >= PLAIN) & (glyphs != JUNK) & ~blank.reshape(glyphs.shape)
    touching = blank & (around(shut) > 0).ravel()
    return Covers(blank, first.unsure | unsure | lone | touching)


def _first_blanks(glyphs: Ints, patches: list[_Patch], looks: Looks, to_open: Floats) -> Covers:
    """Choose which look is a blank's, when no one patch is needed.

    That is so after a first click, when each number has the opening on one side of it and the
    covered cells on the other. Of the looks that the rules allow, the most open one is taken.
    """
    values = np.minimum(glyphs.ravel(), HIDDEN).astype(np.uint8)
    rows, columns = glyphs.shape
    waiting = sorted((float(np.median(to_open[cells])), cells) for cells, _ in patches)
    allowed: list[tuple[float, Mask]] = []
    for _ in range(_MOST_LOOKS):
        if not waiting:
            break
        gap, cells = waiting[0]
        apart, blank = nearest(looks.faces, looks.faces[cells]), np.zeros(glyphs.size, bool)
        for _, others in waiting:
            blank[others] = np.median(apart[others]) < 1.5 * _SAME or others is cells
        waiting = [each for each in waiting if not blank[each[1][0]]]
        if fault_in(rows, columns, (values * ~blank).tobytes()) is None:
            allowed.append((gap, blank))
    unsure = np.zeros(glyphs.size, bool)
    if not allowed:
        return Covers(unsure, unsure)
    (gap, blank), *rest = allowed
    for other_gap, other in rest:
        both = (values * ~(blank | other)).tobytes()
        if other_gap < 1.5 * gap and fault_in(rows, columns, both) is not None:
            unsure |= blank | other
    return Covers(blank, unsure)


def _by_its_look(walls: int, gaps: _Gaps) -> tuple[bool, bool]:
    """Say whether a patch that the rules allow to be blank is so, and whether that is unsure."""
    is_small = walls < 12
    if gaps.open_rim < gaps.covered_rim:
        is_close = gaps.covered_rim < 1.5 * gaps.open_rim or gaps.open_rim > 5 * _SAME
        return True, gaps.covered_face < 2 or (is_small and is_close)
    has_its_colour = gaps.covered_colour < _SAME and 3 * gaps.covered_rim < gaps.open_rim
    if gaps.covered_face < 1.5 * _SAME or has_its_colour:
        return False, gaps.open_rim < 1.5 * gaps.covered_rim
    # It is like neither, as where each number has a colour. Many numbers around it, none of which
    # needs it, would be a great coincidence if it were covered.
    return walls >= 8 or gaps.open_rim < 2 * gaps.covered_rim, is_small


def _needed(glyphs: Ints, patches: list[_Patch], blank: Mask) -> Mask:
    """Find the patches that the cells around them show to be covered, given some blanks."""
    flat, needed = glyphs.ravel().tolist(), np.zeros_like(blank)
    room = around((glyphs >= PLAIN) & ~blank.reshape(glyphs.shape)).ravel().tolist()
    for cells, touched in patches:
        signs = sum(
            flat[cell] > room[cell] - contacts if flat[cell] < PLAIN else flat[cell] != JUNK
            for cell, contacts in touched.items()
        )
        needed[cells] = signs > 0.12 * len(touched)  # one of many may be misread
    return needed


def _patches(glyphs: Ints) -> list[_Patch]:
    """Join plain cells by their sides. Corners do not count: some programs do not open those."""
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
        patches.append(_Patch(cells, touched))
    return patches
