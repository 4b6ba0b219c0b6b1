"""Where a board ends. Its lines nearly always tell, and what its cells show settles the rest."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from demine.vision.kinship import KIN, QUIET, kinship
from demine.vision.lattices import FEWEST, RULED, best_block, inside
from demine.vision.lines import lines_along, refitted, sides_of
from demine.vision.looks import Looks, distances, looks_of, nearest
from demine.vision.sides import SIDES, Side
from demine.vision.sizes import usual_total
from demine.vision.tiles import Axis, Floats, Lattice, Mask, Screen, cut

_WIDE_MARGIN = 5  # cells that are looked at beyond a board that may go on
_MOST_ROUNDS = 12
_PAST_A_FRAME = 0.35  # of a cell
_HUGE = 2500  # cells
_MOST_CELLS = 60_000


class Extent(NamedTuple):
    lattice: Lattice
    looks: Looks
    unsure: Mask  # by row and column: the cells along any edge that may not be the board's
    has_few_lines: bool


class _Survey(NamedTuple):
    """A board and the cells around it. The arrays are by the row and column of `wide`."""

    board: Lattice
    wide: Lattice
    looks: Looks
    is_ruled: Mask
    scores: Floats

    def mask(self, part: Lattice) -> Mask:
        return _mask_of(part, self.wide)

    @property
    def has_few_lines(self) -> bool:
        return bool(self.is_ruled[self.mask(self.board)].mean() < 0.9)


def extent_of(screen: Screen, seed: Lattice) -> Extent | None:
    """Return the board that these cells are all or part of, or None if they are no cells."""
    is_huge = math.prod(seed.shape) > _HUGE
    survey = None if is_huge and not _is_worth_it(screen, seed) else _surveyed(screen, seed)
    if survey is None:
        return None
    moved = []
    for side in SIDES:
        if usual_total(*survey.board.shape) is None and (
            more := _quiet_lines(screen, survey, side) or -_is_foreign(survey, side)
        ):
            survey = survey._replace(board=side.moved(survey.board, more))
            moved.append(side)
    board = survey.board
    unsure = np.zeros(board.shape, bool)
    for side in SIDES:
        is_guessed = side in moved or _may_be_cropped(screen, board, side)
        if _may_go_on(screen, survey, side) or (is_guessed and not usual_total(*board.shape)):
            unsure |= _mask_of(side.line(board, 0), board)
    looks = survey.looks.only(np.flatnonzero(survey.mask(board)))
    return Extent(board, looks, unsure, survey.has_few_lines)


def _is_worth_it(screen: Screen, lattice: Lattice) -> bool:
    """Glance at a huge lattice, which is slow to read, and more often a mosaic than a board."""
    tiles = cut(screen.picture, screen.enlarged(lattice), side=6)[:, :, 1:-1, 1:-1]
    middles = tiles.reshape(-1, 16, 3)
    some = middles[:: len(middles) // 300 + 1].reshape(-1, 48)
    has_twins = (distances(some, some) < KIN).sum(axis=1) > 3
    has_glyphs = middles.std(axis=1).max() > KIN
    return bool(has_twins.mean() > 0.6 and has_glyphs)


def _surveyed(screen: Screen, lattice: Lattice) -> _Survey | None:
    """Look at the cells around a lattice, and take in those of its kin, until there are no more."""
    margin = 1
    for _ in range(_MOST_ROUNDS):
        wide = Lattice(*_widened(lattice, margin, screen.grey.shape))
        if min(wide.shape) < FEWEST or math.prod(wide.shape) > _MOST_CELLS:
            return None
        looks = looks_of(screen.picture, screen.enlarged(wide))
        # Three sides will do: many skins leave the last line of the board to its frame.
        is_ruled = sides_of(screen.grey, wide)[1] > RULED
        known = _mask_of(lattice, wide)
        scores = kinship(looks, is_ruled, known)
        _, top, rows, left, columns = best_block(scores)
        if min(rows, columns) >= FEWEST:
            lattice = Lattice(wide.down.part(top, rows), wide.across.part(left, columns))
            survey = _Survey(lattice, wide, looks, is_ruled, scores)
            has_grown = (survey.mask(lattice) & ~known).any()
            if not has_grown and (margin > 1 or not survey.has_few_lines):
                return survey
            lattice = refitted(screen.grey, lattice)
        elif margin > 1 or looks.is_digit.sum() < 3:
            return None
        margin = _WIDE_MARGIN
    return None


def _widened(lattice: Lattice, margin: int, shape: tuple[int, ...]) -> Iterator[Axis]:
    for axis, length in zip(lattice, shape, strict=True):
        yield inside(axis.part(-margin, axis.cells + 2 * margin), length)


def _mask_of(part: Lattice, whole: Lattice) -> Mask:
    top, left = (round((a.start - b.start) / b.pitch) for a, b in zip(part, whole, strict=True))
    mask = np.zeros(whole.shape, bool)
    bottom, right = top + part.down.cells, left + part.across.cells
    mask[max(top, 0) : max(bottom, 0), max(left, 0) : max(right, 0)] = True
    return mask


def _quiet_lines(screen: Screen, survey: _Survey, side: Side) -> int:
    """Count the lines of unruled blanks beyond a side, if they end in an edge where cells would."""
    grey = screen.grey if side.axis else screen.grey.T
    for more in range(_WIDE_MARGIN if survey.has_few_lines else 0):
        longer = side.moved(survey.board, more)
        edges = lines_along(grey, longer[1 - side.axis], longer[side.axis], (0.18, 0.82))
        if edges[:, side.end].mean() > 0.8:
            return more
        line = survey.mask(side.line(longer, 1))
        if not line.any() or survey.scores[line].min() < QUIET:
            break
    return 0


def _is_foreign(survey: _Survey, side: Side) -> bool:
    """Say whether the outermost line looks like nothing else on the board, though it is ruled."""
    looks, edge = survey.looks, survey.mask(side.line(survey.board, 0)).ravel()
    if survey.board[side.axis].cells <= FEWEST or looks.is_digit[edge].any():
        return False
    rest = survey.mask(survey.board).ravel() & ~edge
    return bool((nearest(looks.rims[edge], looks.rims[rest]) < 2 * KIN).mean() < 0.25)


def _may_go_on(screen: Screen, survey: _Survey, side: Side) -> bool:
    edge, beyond = (survey.mask(side.line(survey.board, out)) for out in (0, 1))
    scores = survey.scores[beyond]
    if survey.has_few_lines and beyond.any():
        # Blanks that look like the page could go on, unless a covered cell stands at the edge.
        is_open = (scores >= QUIET).mean() > 0.5 and not survey.is_ruled[edge].any()
        if is_open or scores.max() > 0:
            return True
    is_partly_hidden = (scores > 0).sum() > 1 + len(scores) / 8
    return bool(is_partly_hidden) or _lines_go_on(screen, survey.board, side)


def _lines_go_on(screen: Screen, lattice: Lattice, side: Side) -> bool:
    """Say whether a sliver of further cells shows, as in a view that scrolls."""
    if side.room(screen, lattice) <= 0.2:
        return False
    grey = screen.grey.T if side.axis else screen.grey
    beyond = side.line(lattice, 1)
    sliver, on = beyond[side.axis], beyond[1 - side.axis]
    off = on._replace(start=on.start + on.pitch / 2)  # what shows there is only a wallpaper's grain
    # A JPEG smears lines a little way past their ends, so the thinner sliver must be the clearer.
    for near, far, least in ((0.1, 0.22, 0.9), (0.12, 0.3, 0.6)):
        part = (near, far) if side.end else (1 - far, 1 - near)
        lines, grain = (lines_along(grey, sliver, a, part)[0, 1:-1].mean() for a in (on, off))
        if lines > least and lines - grain > 0.4:
            return True
    return False


def _may_be_cropped(screen: Screen, lattice: Lattice, side: Side) -> bool:
    is_nearly_usual = any(usual_total(*side.moved(lattice, more).shape) for more in (1, -1))
    if is_nearly_usual or side.room(screen, lattice) <= 0.2:
        return True
    # The page around a board is much the same on every side, unless a window lies over one.
    # A narrow margin shows only close to the board, so this side is looked at there too.
    own = np.array([_page_colour(screen, lattice, side, gap) for gap in (0.2, _PAST_A_FRAME)])
    rest = [each for each in SIDES if each != side]
    others = np.array([_page_colour(screen, lattice, each, _PAST_A_FRAME) for each in rest])
    agree = (distances(others, others) < KIN).sum() > len(others)
    return bool(agree and nearest(own, others).min() > 2 * KIN)


def _page_colour(screen: Screen, lattice: Lattice, side: Side, gap: float) -> Floats:
    """Return the colour that lies some part of a cell beyond a side."""
    places = [a.start + a.pitch * (np.arange(a.cells) + 0.5) for a in screen.enlarged(lattice)]
    out = lattice[side.axis].pitch * screen.scale * (0.5 + gap)
    places[side.axis] = places[side.axis][[side.end]] + (out if side.end else -out)
    y, x = (np.clip(places[at].astype(np.intp), 0, screen.picture.shape[at] - 1) for at in (0, 1))
    colour: Floats = np.median(screen.picture[y, x].astype(np.float32), axis=0)
    return colour
