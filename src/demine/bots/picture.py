"""Draws an observation as pixels, with no toolkit."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from demine.core.cells import HIDDEN

MINE = HIDDEN + 1  # in an observation, the mine that was hit

_TILE = 16  # pixels; a glyph's dots are two each
_GAP, _OPEN, _COVERED, _HIT, _INK = "D9DFE9", "FFFFFF", "6F86A6", "C8202A", "1B2029"
_GLYPHS = """
    ..#.. .###. .###. .#.#. .###. .###. .###. .###. ..#..
    .##.. ...#. ...#. .#.#. .#... .#... ...#. .#.#. .###.
    ..#.. .###. ..##. .###. .###. .###. ..#.. .###. #####
    ..#.. .#... ...#. ...#. ...#. .#.#. ..#.. .#.#. .###.
    .###. .###. .###. ...#. .###. .###. ..#.. .###. ..#..
"""


def draw_board(observation: NDArray[np.int8]) -> NDArray[np.uint8]:
    rows, columns = observation.shape
    return _tiles()[observation].swapaxes(1, 2).reshape(rows * _TILE, columns * _TILE, 3)


@cache
def _tiles() -> NDArray[np.uint8]:
    tiles = np.full((MINE + 1, _TILE, _TILE, 3), _rgb(_GAP), np.uint8)
    tiles[:, 1:, 1:] = _rgb(_OPEN)
    tiles[HIDDEN, 1:, 1:] = _rgb(_COVERED)
    tiles[MINE, 1:, 1:] = _rgb(_HIT)
    lines = [line.split() for line in _GLYPHS.strip().splitlines()]
    for column, value in enumerate([*range(1, HIDDEN), MINE]):
        dots = np.array([[dot == "#" for dot in line[column]] for line in lines])
        tiles[value, 3:13, 3:13][dots.repeat(2, 0).repeat(2, 1)] = _rgb(_INK)
    return tiles


def _rgb(colour: str) -> list[int]:
    return list(bytes.fromhex(colour))
