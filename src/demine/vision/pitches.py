"""Where a picture repeats itself both across and down, and at what pitch.

These are only guesses, since text, icons and a spreadsheet repeat too. `lattices` tests them.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from demine.vision.tiles import Floats, Ints

_STRIP = 4  # pixels along an edge that are averaged, which weakens noise and letters
_SAMPLES = 128  # in the profile of a window, whatever its size
_WINDOWS = (64, 128, 256, 512, 1024, 2048)
_MOST_OBLONG = 1.4  # the long side of a cell over its short side
_LEAST_REPEAT = 0.12


class Guess(NamedTuple):
    """A square window of the picture, and the pitches that it seems to have."""

    top: int
    left: int
    size: int
    down: float
    across: float


def guesses(grey: Floats) -> Iterator[Guess]:
    """Yield windows that repeat both ways, the clearest first."""
    upright, level = _edges(grey), _edges(grey.T)
    found: list[tuple[float, Guess]] = []
    for size in _WINDOWS:
        if size > 64 and size >= 2 * min(grey.shape):
            break
        tops, lefts = (_starts(length, size) for length in grey.shape)
        across, across_score = _pitches(_profiles(upright, tops, lefts, size), size)
        down, down_score = _pitches(_profiles(level, lefts, tops, size).swapaxes(0, 1), size)
        is_square = np.maximum(across / down, down / across) < _MOST_OBLONG
        scores = np.minimum(across_score, down_score) * is_square
        for row, column in zip(*np.nonzero(scores > _LEAST_REPEAT), strict=True):
            pitches = float(down[row, column]), float(across[row, column])
            guess = Guess(int(tops[row]), int(lefts[column]), size, *pitches)
            found.append((float(scores[row, column]), guess))
    return (guess for _, guess in sorted(found, reverse=True))


def softened(steps: Floats) -> Floats:
    """Map steps of brightness to 0 to 1, so that a faint chequer counts nearly as a frame does."""
    clear = np.maximum(steps - 1, 0)
    soft: Floats = clear / (clear + 6)
    return soft


def _edges(grey: Floats) -> Floats:
    """Return the strength of upright edges, in strips, summed from the top."""
    height = len(grey) // _STRIP * _STRIP
    strips = sum((grey[at:height:_STRIP] for at in range(1, _STRIP)), grey[:height:_STRIP]) / _STRIP
    edges = np.zeros((len(strips) + 1, grey.shape[1]), np.float32)
    edges[1:, 1:-1] = softened(np.abs(strips[:, 2:] - strips[:, :-2]))
    sums: Floats = edges.cumsum(axis=0)
    return sums


def _starts(length: int, size: int) -> Ints:
    room = max(length - size, 0)
    return np.linspace(0, room, -(-2 * room // size) + 1).astype(np.intp)


def _profiles(edges: Floats, tops: Ints, lefts: Ints, size: int) -> Floats:
    """Return, for each window, how much of an edge there is at each step across it."""
    first = tops // _STRIP
    last = np.minimum(first + size // _STRIP, len(edges) - 1)
    bands = (edges[last] - edges[first]) / (last - first)[:, None].astype(np.float32)
    windows = bands[:, lefts[:, None] + np.arange(min(size, edges.shape[1]))]
    windows -= windows.mean(axis=2, keepdims=True)
    windows = np.pad(windows, ((0, 0), (0, 0), (0, size - windows.shape[2])))
    pooled = max(size // _SAMPLES, 1)
    # A sum, since a thin line must not fade in a large window.
    profiles: Floats = windows.reshape(len(tops), len(lefts), -1, pooled).sum(axis=3)
    return profiles


def _pitches(profiles: Floats, size: int) -> tuple[Floats, Floats]:
    """Return each profile's pitch in pixels, and how well it repeats at that, up to 1."""
    length = profiles.shape[-1]
    power = np.abs(np.fft.rfft(profiles, 2 * length)) ** 2
    # Slow changes are no lattice. The fastest are damped, since a pitch can fall between samples.
    cycles = np.arange(length + 1) / 2
    power *= np.minimum(cycles / 3, 1) ** 4 * np.exp(-((cycles / length * 3.5) ** 2))
    lags = np.geomspace(6, length / 3.3, 120)
    comb = sum(
        weight * np.cos(2 * np.pi * np.outer(cycles, lags * times) / length)
        for times, weight in ((1, 0.5), (2, 0.45), (3, 0.25))
    )
    floor = 0.03**2 * length**2
    repeats = (power @ comb) / (power.sum(axis=-1, keepdims=True) + floor)
    # Whatever repeats at one pitch also does at twice that, so the first good peak is taken.
    inner = repeats[..., 1:-1]
    peaks = np.where((inner >= repeats[..., :-2]) & (inner >= repeats[..., 2:]), inner, 0)
    best = peaks.max(axis=-1)
    first = (peaks >= 0.75 * best[..., None]).argmax(axis=-1)
    return (lags[first + 1] * size / length).astype(np.float32), best.astype(np.float32)
