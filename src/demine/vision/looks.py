"""Which cells look alike. A skin draws each value one way, so those cells have one value."""

from typing import NamedTuple

import numpy as np

from demine.vision.glyphs import PLAIN, name_glyphs
from demine.vision.tiles import SIDE, Bytes, Floats, Ints, Lattice, Mask, cut, shrunk

_ALIKE = 0.14  # two glyphs are the same if they differ by less than this share of their contrast
_MOST_GROUPS = 500  # after that many the rest stay single, since a photograph has no end of them
_MOST_EXAMPLES = 300
_AT_ONCE = 1200  # cells, which bounds the memory and the comparisons of a huge board

_RIM = np.ones((SIDE // 2, SIDE // 2), bool)
_RIM[2:-2, 2:-2] = False
_RIM[1, 4:-4] = _RIM[-2, 4:-4] = False  # a tall digit reaches in here


class Looks(NamedTuple):
    """What each cell of a lattice looks like, in reading order."""

    faces: Floats  # the whole cell, coarsely, as a flat list of colours
    rims: Floats  # the part of that around the glyph
    groups: Ints  # cells with the same number here look the same
    chances: Floats  # the logarithm of each glyph's chance

    @property
    def glyphs(self) -> Ints:
        found: Ints = self.chances.argmax(axis=1)
        return found

    @property
    def is_clear(self) -> Mask:
        clear: Mask = self.chances.max(axis=1) > np.log(0.95)
        return clear

    @property
    def is_digit(self) -> Mask:
        return self.is_clear & (self.glyphs > 0) & (self.glyphs < PLAIN)

    @property
    def middles(self) -> Floats:
        """The part of each face that holds the glyph, as a list of pixels."""
        square = self.faces.reshape(len(self.faces), SIDE // 2, SIDE // 2, 3)
        return square[:, 2:-2, 2:-2].reshape(len(square), -1, 3)

    def only(self, cells: Ints) -> "Looks":
        return Looks(self.faces[cells], self.rims[cells], self.groups[cells], self.chances[cells])


def looks_of(picture: Bytes, lattice: Lattice) -> Looks:
    down, across = lattice
    step = max(_AT_ONCE // across.cells, 1)
    parts = []
    for top in range(0, down.cells, step):
        band = Lattice(down.part(top, min(step, down.cells - top)), across)
        tiles = cut(picture, band).reshape(-1, SIDE, SIDE, 3)
        groups, typical = _grouped(tiles)
        faces = shrunk(tiles)
        flat, rims = faces.reshape(len(faces), -1), faces[:, _RIM].reshape(len(faces), -1)
        parts.append((flat, rims, groups + top * across.cells, name_glyphs(typical)[groups]))
    return Looks(*map(np.concatenate, zip(*parts, strict=True)))


def nearest(some: Floats, examples: Floats) -> Floats:
    """Return how far each look is from the nearest example, in levels of brightness."""
    if not len(examples):
        return np.full(len(some), np.inf, np.float32)
    if len(examples) > _MOST_EXAMPLES:
        # Copies are dropped first, so that a rare look is not lost among them.
        _, firsts = np.unique(examples.sum(axis=1).round(), return_index=True)
        examples = examples[firsts[:: len(firsts) // _MOST_EXAMPLES + 1]]
    least: Floats = distances(some, examples).min(axis=1)
    return least


def distances(some: Floats, others: Floats) -> Floats:
    """Return the root mean square difference of each pair."""
    middle = others.mean(axis=0)  # smaller numbers lose less to rounding
    some, others = some - middle, others - middle
    squares = some @ (-2 * others.T)
    squares += np.einsum("ij,ij->i", some, some)[:, None] + np.einsum("ij,ij->i", others, others)
    apart: Floats = np.sqrt(squares.clip(0) / some.shape[1])
    return apart


def _grouped(tiles: Floats) -> tuple[Ints, Floats]:
    """Return each tile's group, and each group's mean tile, which has less noise than any."""
    middles = tiles[:, 3:-3, 3:-3].reshape(len(tiles), -1) - 128
    coarse = tiles[:, 5:-5:2, 5:-5:2].reshape(len(tiles), -1, 3)
    contrast = np.sqrt(coarse.var(axis=1).mean(axis=1))
    limits = (_ALIKE * contrast + 1.2) ** 2 * middles.shape[1]
    sizes = np.einsum("ij,ij->i", middles, middles)
    groups = np.full(len(tiles), -1)
    typical: list[Floats] = []
    for first in range(len(tiles)):
        if groups[first] >= 0:
            continue
        members = np.array([first])
        if len(typical) < _MOST_GROUPS:
            apart = sizes[first:] + sizes[first] - 2 * (middles[first:] @ middles[first])
            is_like = (apart < np.minimum(limits[first:], limits[first])) & (groups[first:] < 0)
            is_like[0] = True
            members = first + np.flatnonzero(is_like)
        groups[members] = len(typical)
        typical.append(tiles[members].mean(axis=0))
    return groups, np.array(typical)
