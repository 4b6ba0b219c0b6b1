"""From a guess at a pitch to a lattice: its exact lines, and the block of cells that they rule."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from demine.core.cells import MAX_SIDE
from demine.vision.pitches import Guess, guesses, softened
from demine.vision.tiles import Axis, Floats, Lattice

FEWEST = 3  # cells to a side

_FIRST_TRIED = 3  # guesses, which nearly always include the board
_MOST_TRIED = 20
_MOST_OF_A_PITCH = 4
_MOST_SEEN = 2000
_MOST_KEPT = 5
_FINEST_UNRULED = 12  # pixels
_NEAR = 0.14  # of a pitch: how far an edge may be from its line, as a bevel's or a gap's is
_CLEAR = 0.3  # the strength of an edge that is surely there: about 4 levels of brightness
RULED = 0.5  # the share of a cell's sides that must show, for it to count toward a board
_OVERHANG = 0.25  # of a cell, which may be missing at the picture's edge


def lattices(grey: Floats) -> Iterator[Lattice]:
    """Yield the lattices in a picture, the likeliest first. The first comes soon.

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
            score *= _regularity(grey, *lattice) * _regularity(grey.T, *lattice[::-1])
            found.append((score, lattice))
        if len(tried) == _FIRST_TRIED and found:
            yield (first := max(found)[1])
        if len(tried) == _MOST_TRIED:
            break
    found.sort(reverse=True)
    # The strokes of a few digits repeat too, but more finely than the cells do.
    coarsest = sorted(unruled[:8], key=lambda lattice: -lattice.across.pitch)[:3]
    yield from (lattice for _, lattice in found[:_MOST_KEPT] if lattice is not first)
    yield from coarsest


def refitted(grey: Floats, lattice: Lattice) -> Lattice:
    down = _fitted(grey.T, lattice.across, lattice.down)
    return Lattice(down, _fitted(grey, down, lattice.across))


def lines_along(grey: Floats, down: Axis, across: Axis, part: tuple[float, float]) -> Floats:
    """Say how clearly each upright line of a lattice shows in a part of each row, from 0 to 1."""
    left, steps = _steps(grey, down, across, part)
    places = across.start - left + across.pitch * np.arange(across.cells + 1)
    reach = max(round(across.pitch * _NEAR), 1)
    near = np.floor(places).astype(np.intp)[:, None] + np.arange(-reach, reach + 1)
    lines = steps[:, near.clip(0, steps.shape[1] - 1)].max(axis=2)
    # A grainy wallpaper has faint edges everywhere, so a line must beat the middle of a cell.
    middles = near[:-1] + round(across.pitch / 2)
    grain = steps[:, middles.clip(0, steps.shape[1] - 1)].max(axis=2)
    grain = np.pad(np.minimum(grain, _CLEAR), ((0, 0), (1, 1)), "edge")
    lines -= 0.8 * np.minimum(grain[:, :-1], grain[:, 1:])
    shown: Floats = (lines / _CLEAR).clip(0, 1)
    return shown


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
    down, across = refitted(grey, Lattice(down, _fitted(grey, halves, across)))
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


def _regularity(grey: Floats, down: Axis, across: Axis) -> float:
    """Say how well the edges repeat from column to column, up to 1.

    Broad bevels can pass for lines at a wrong pitch, but they do not repeat at it.
    """
    left, steps = _steps(grey, down, across)
    profile = steps.mean(axis=0)
    places = np.arange(across.start, across.end - across.pitch) - left
    pixels = np.arange(len(profile))
    here, there = (np.interp(places + by, pixels, profile) for by in (0, across.pitch))
    here, there = here - here.mean(), there - there.mean()
    return max(float(2 * here @ there / (here @ here + there @ there + 1e-6)), 0.05)


def _widened(axis: Axis, length: int) -> Axis:
    more = max(axis.cells, 6)
    return inside(axis.part(-more, axis.cells + 2 * more), length)


def _steps(
    grey: Floats, down: Axis, across: Axis, part: tuple[float, float] = (0.14, 0.86)
) -> tuple[int, Floats]:
    """Return where a band of the picture starts, and its straight upright edges in each row."""
    height, width = grey.shape
    left = min(max(int(across.start - across.pitch / 2), 0), width - 3)
    band = grey[:, left : max(int(across.end + across.pitch / 2), left + 3)]
    # Three short pieces of the row must agree, which the stroke of a digit seldom makes them do.
    places = down.start + down.pitch * (np.arange(down.cells)[:, None] + np.linspace(*part, 9))
    lines = band[places.astype(np.intp).clip(0, height - 1)].reshape(down.cells, 3, 3, -1)
    pieces = (lines[:, :, 0] + lines[:, :, 1] + lines[:, :, 2]) / 3
    change = pieces[..., 2:] - pieces[..., :-2]
    # A wallpaper that brightens evenly has no edge, so the slope over a whole cell is taken away.
    reach = max(int(across.pitch / 2), 3)
    slope = (pieces[..., 2 * reach :] - pieces[..., : -2 * reach]) / reach
    within = change[..., reach - 1 : reach - 1 + slope.shape[-1]]
    within -= slope.clip(np.minimum(within, 0), np.maximum(within, 0))
    steps = np.zeros((down.cells, band.shape[1]), np.float32)
    steps[:, 1:-1] = softened(np.maximum(change.min(axis=1), -change.max(axis=1)))
    return left, steps


def _fitted(grey: Floats, down: Axis, across: Axis) -> Axis:
    """Move and stretch the columns a little, so that their lines fall on the edges."""
    left, steps = _steps(grey, down, across)
    # Squared, so that a faint edge in every row counts for more than a bold one in a few.
    profile = np.minimum(steps, 0.7).mean(axis=0) ** 2
    places = left + 0.5 + np.arange(len(profile))
    # The outer lines are left out, since a frame beside them would pull them its way.
    margin = across.pitch / 2 if across.cells > 4 else 0
    within = (places > across.start + margin) & (places < across.end - margin)
    if not within.any():
        return across
    middle = (across.start + across.end) / 2
    profile, places = profile[within] - profile[within].mean(), places[within] - middle
    pitches = across.pitch * (1 + np.linspace(-1, 1, 31) * min(0.3 / across.cells, 0.05))
    wave = np.exp((2j * np.pi * np.outer(1 / pitches, places)).astype(np.complex64))
    overtone, sums = wave, []
    for _ in range(min(max(int(across.pitch / 3), 2), 6)):
        sums.append(overtone @ profile)
        overtone = overtone * wave
    waves = np.array(sums)
    best = int((np.abs(waves) ** 2).sum(axis=0).argmax())
    pitch = float(pitches[best])
    # The line is the middle of the edges that crowd around it. The first wave alone would find
    # that, but a column of 1s can pull it away, so the second has a say.
    phases = np.linspace(0, 1, 96, endpoint=False)
    turn = np.exp(-2j * np.pi * phases)
    phase = phases[(waves[0, best] * turn + 0.5 * waves[1, best] * turn**2).real.argmax()]
    line = middle + float(phase) * pitch
    return Axis(line + round((across.start - line) / pitch) * pitch, pitch, across.cells)


def _cell_scores(grey: Floats, lattice: Lattice) -> Floats:
    """Score each cell above 0 if it is ruled all round, as no cell of a frame or a text is."""
    faintest, second, _, _ = sides_of(grey, lattice)
    scores: Floats = (0.7 * faintest + 0.3 * second - RULED) / (1 - RULED)
    return scores


def sides_of(grey: Floats, lattice: Lattice) -> Floats:
    """Say how clearly the four sides of each cell show: by side, faintest first, row and column."""
    down, across = lattice
    upright = lines_along(grey, down, across, (0.18, 0.82))
    level = lines_along(grey.T, across, down, (0.18, 0.82)).T
    # No line can show at the picture's edge.
    for lines, axis, length in ((upright.T, across, grey.shape[1]), (level, down, len(grey))):
        if axis.start < axis.pitch * _NEAR:
            lines[0] = lines[1]
        if axis.end > length - axis.pitch * _NEAR:
            lines[-1] = lines[-2]
    sides: Floats = np.sort([upright[:, :-1], upright[:, 1:], level[:-1], level[1:]], axis=0)
    return sides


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
