"""From a guess at a pitch to a lattice: its exact lines, and the block of cells that they rule."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from demine.core.cells import MAX_SIDE
from demine.vision.lines import fitted, lines_along, refitted, regularity, sides_of
from demine.vision.pitches import Guess, guesses
from demine.vision.tiles import Axis, Floats, Lattice

FEWEST = 3  # cells to a side

_FIRST_TRIED = 3  # guesses, which nearly always include the board
_MOST_OF_A_PITCH = 4
_MOST_SEEN = 2000
_MOST_KEPT = 5
_FINEST_UNRULED = 12  # pixels
RULED = 0.5  # the share of a cell's sides that must show, for it to count toward a board
_OVERHANG = 0.25  # of a cell, which may be missing at the picture's edge


def lattices(grey: Floats, tries: int) -> Iterator[Lattice]:
    """Yield the lattices in a picture, the likeliest first. The first comes soon.

    `tries` is how many guesses are followed up.

    Last come a few windows that repeat but are not ruled, since some skins draw few lines.
    """
    found: list[tuple[float, Lattice]] = []
    unruled: list[Lattice] = []
    tried: list[tuple[Guess, Lattice]] = []
    first = None
    for guess in islice(guesses(grey), _MOST_SEEN):
        # A wallpaper's grain or a JPEG's blocks must not use up all the tries.
        if sum(_is_same_pitch(guess, earlier) for earlier, _ in tried) >= _MOST_OF_A_PITCH:
            continue
        if any(_is_covered(guess, *each) for each in tried):
            continue
        window = _window(grey, guess)
        score, lattice = _grown(grey, window)
        tried.append((guess, lattice))
        if min(lattice.shape) < FEWEST:
            unruled += [window] if window.across.pitch > _FINEST_UNRULED else []
        elif not any(_same(lattice, each) for _, each in found):
            score *= regularity(grey, *lattice) * regularity(grey.T, *lattice[::-1])
            found.append((score, lattice))
        if len(tried) == _FIRST_TRIED and found:
            yield (first := max(found)[1])
        if len(tried) == tries:
            break
    found.sort(reverse=True)
    # The strokes of a few digits repeat too, but more finely than the cells do.
    coarsest = sorted(unruled[:8], key=lambda lattice: -lattice.across.pitch)[: max(tries // 5, 1)]
    yield from (lattice for _, lattice in found[:_MOST_KEPT] if lattice is not first)
    yield from coarsest


def inside(axis: Axis, length: int) -> Axis:
    """Return those of the cells that lie in a picture of this length."""
    first = max(int(np.ceil(-axis.start / axis.pitch - _OVERHANG)), 0)
    last = min(int((length - axis.start) / axis.pitch + _OVERHANG), axis.cells)
    return axis.part(first, min(max(last - first, 0), MAX_SIDE))


def _window(grey: Floats, guess: Guess) -> Lattice:
    height, width = grey.shape
    down = Axis(guess.top, guess.down, max(int(min(guess.size, height) / guess.down), 1))
    across = Axis(guess.left, guess.across, max(int(min(guess.size, width) / guess.across), 1))
    # Where the rows start is not known yet, so the first fit looks at half rows.
    halves = down._replace(pitch=down.pitch / 2, cells=down.cells * 2)
    down, across = refitted(grey, Lattice(down, fitted(grey, halves, across)))
    across = _in_step(grey, down, across)
    return Lattice(_in_step(grey.T, across, down), across)


def _in_step(grey: Floats, down: Axis, across: Axis) -> Axis:
    """Shift the columns by half if more lines show there. Bold digits can outweigh faint lines."""
    shifted = across._replace(start=across.start + across.pitch / 2)
    return max(across, shifted, key=lambda a: lines_along(grey, down, a, (0.1, 0.9)).mean())


def _grown(grey: Floats, lattice: Lattice) -> tuple[float, Lattice]:
    """Find more cells on the lines, and fit the lines to the cells known so far, in turn."""
    score = 0.0
    for _ in range(6):
        wide = Lattice(*map(_widened, lattice, grey.shape))
        if min(wide.shape) < FEWEST:
            return 0.0, wide
        before = score
        score, top, rows, left, columns = best_block(_cell_scores(grey, wide))
        lattice = Lattice(wide.down.part(top, rows), wide.across.part(left, columns))
        if min(rows, columns) < FEWEST or score < before * 1.03:
            break
        lattice = refitted(grey, lattice)
    return score, lattice


def _widened(axis: Axis, length: int) -> Axis:
    more = max(axis.cells, 6)
    return inside(axis.part(-more, axis.cells + 2 * more), length)


def _cell_scores(grey: Floats, lattice: Lattice) -> Floats:
    """Score each cell above 0 if it is ruled all round, as no cell of a frame or a text is."""
    faintest, second, _, _ = sides_of(grey, lattice)
    scores: Floats = (0.7 * faintest + 0.3 * second - RULED) / (1 - RULED)
    return scores


def best_block(scores: Floats) -> tuple[float, int, int, int, int]:
    """Return the greatest sum of a rectangle, and its top, rows, left and columns."""
    sums = np.zeros((len(scores) + 1, scores.shape[1] + 1), np.float32)
    sums[1:, 1:] = scores.cumsum(axis=0).cumsum(axis=1)
    best = (0.0, 0, 0, 0, 0)
    for top in range(len(scores)):
        running = sums[top + 1 :] - sums[top]
        gains = running - np.minimum.accumulate(running, axis=1)
        row, right = divmod(int(gains.argmax()), gains.shape[1])
        if gains[row, right] > best[0]:
            left = int(running[row, : right + 1].argmin())
            best = (float(gains[row, right]), top, row + 1, left, right - left)
    return best


def _is_covered(guess: Guess, earlier: Guess, lattice: Lattice) -> bool:
    """Say whether a guess would only lead where an earlier one did."""
    y, x = guess.top + guess.size / 2, guess.left + guess.size / 2
    down, across = lattice
    if down.start <= y <= down.end and across.start <= x <= across.end:
        ratios = guess.down / down.pitch, guess.across / across.pitch
        # A large lattice rules out its multiples as well.
        times = round(ratios[0]) if min(lattice.shape) >= 8 else 1
        if all(abs(ratio - times) < 0.06 * times for ratio in ratios):
            return True
    apart = max(abs(guess.top - earlier.top), abs(guess.left - earlier.left))
    return apart < 0.7 * max(guess.size, earlier.size) and _is_same_pitch(guess, earlier)


def _is_same_pitch(guess: Guess, other: Guess) -> bool:
    return max(abs(guess.down / other.down - 1), abs(guess.across / other.across - 1)) < 0.04


def _same(one: Lattice, other: Lattice) -> bool:
    return all(
        mine.cells == theirs.cells and abs(mine.end - theirs.end) < mine.pitch / 8
        for mine, theirs in zip(one, other, strict=True)
    )
