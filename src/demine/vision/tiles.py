"""Cutting a picture into cells, each resampled to one small size."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Bytes = NDArray[np.uint8]
Ints = NDArray[np.intp]
Mask = NDArray[np.bool_]

SIDE = 24  # of a tile, in samples


class Axis(NamedTuple):
    """A row or a column of equal cells, in pixels. The pitch is seldom a whole number."""

    start: float
    pitch: float
    cells: int

    @property
    def end(self) -> float:
        return self.start + self.pitch * self.cells

    def part(self, first: int, cells: int) -> "Axis":
        """Return some cells on the same lines. They may lie beyond either end."""
        return Axis(self.start + first * self.pitch, self.pitch, cells)


class Lattice(NamedTuple):
    down: Axis
    across: Axis

    @property
    def shape(self) -> tuple[int, int]:
        return self.down.cells, self.across.cells


class Screen(NamedTuple):
    """A picture, and its brightness at a size that is quick to search."""

    picture: Bytes
    grey: Floats
    scale: int  # the picture's pixels to one of `grey`

    def enlarged(self, lattice: Lattice) -> Lattice:
        """Turn a lattice on `grey` into one on the picture."""
        scale = self.scale
        return Lattice(*(Axis(a.start * scale, a.pitch * scale, a.cells) for a in lattice))


def cut(picture: Bytes, lattice: Lattice, side: int = SIDE) -> Floats:
    """Return tiles by row, column, y, x and colour. Past the picture, its edge is repeated."""
    down, across = lattice
    left = min(max(int(across.start) - 1, 0), picture.shape[1] - 1)
    band = picture[:, left : max(int(across.end) + 2, left + 1)]
    rows = np.ascontiguousarray(_resampled(band, down, side).swapaxes(0, 1))
    both = _resampled(rows, across._replace(start=across.start - left), side)
    tiles = both.reshape(across.cells, side, down.cells, side, 3)
    return np.ascontiguousarray(tiles.transpose(2, 0, 3, 1, 4))


def shrunk(tiles: Floats) -> Floats:
    """Halve the side of tiles, which hides most of the differences that resampling makes."""
    rows = tiles[..., ::2, :, :] + tiles[..., 1::2, :, :]
    return (rows[..., ::2, :] + rows[..., 1::2, :]) * np.float32(0.25)


def _resampled(lines: Bytes | Floats, axis: Axis, side: int) -> Floats:
    """Average the lines under each sample. One that is under a pixel wide blends two lines."""
    step = axis.pitch / side
    width = max(step, 1.0)
    starts = axis.start + (np.arange(axis.cells * side) + 0.5) * step - width / 2
    total = np.zeros((len(starts), *lines.shape[1:]), np.float32)
    for offset in range(int(np.ceil(width)) + 1):
        line = np.floor(starts) + offset
        overlap = np.minimum(line + 1, starts + width) - np.maximum(line, starts)
        weight = (overlap.clip(0) / width).astype(np.float32)
        total += lines[line.clip(0, len(lines) - 1).astype(np.intp)] * weight[:, None, None]
    return total
