"""Naming what is drawn in a cell, with a small convolutional network.

`tools/train_glyphs.py` makes its weights, from cells that it draws in many fonts and styles.
"""

from functools import cache
from importlib.resources import files

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from demine.vision.tiles import Floats

# Glyphs 0 to 8 are the digits. A few skins write the 0.
PLAIN = 9  # nothing is drawn: the cell is blank or covered, which its picture alone cannot tell
PENNANT = 10
QUERY = 11
MINE = 12
CROSS = 13  # a flag that a lost game shows to be wrong
JUNK = 14  # not a cell at all
GLYPHS = 15

_BATCH = 32  # tiles at once, so that the layers stay in the processor's cache


def name_glyphs(tiles: Floats) -> Floats:
    """Return the logarithm of each glyph's chance, for each of a list of tiles."""
    batches = [_scores(tiles[at : at + _BATCH]) for at in range(0, len(tiles), _BATCH)]
    scores = np.concatenate(batches)
    scores -= scores.max(axis=1, keepdims=True)
    chances: Floats = scores - np.log(np.exp(scores).sum(axis=1, keepdims=True))
    return chances


def normalised(tiles: Floats) -> Floats:
    """Take away each tile's own colour and contrast, so that a faint digit looks like any."""
    middle = tiles[:, 3:-3:2, 3:-3:2].reshape(len(tiles), -1, 3)
    centred = tiles - np.median(middle, axis=1)[:, None, None]
    contrast = np.abs(centred[:, 5:-5, 5:-5]).reshape(len(tiles), -1).max(axis=1)
    scaled: Floats = (centred / (contrast + 30)[:, None, None, None]).clip(-2, 2)
    return scaled


def _scores(tiles: Floats) -> Floats:
    weights, layer = _weights(), normalised(tiles)
    for name in ("first", "second", "third"):
        layer = _pooled(_convolved(layer, weights[name])) + weights[f"{name}_bias"]
        layer = np.maximum(layer, 0)
    layer = np.maximum(layer.reshape(len(tiles), -1) @ weights["dense"] + weights["dense_bias"], 0)
    scores: Floats = layer @ weights["last"] + weights["last_bias"]
    return scores


def _convolved(layer: Floats, kernel: Floats) -> Floats:
    count, side, _, depth = layer.shape
    padded = np.zeros((count, side + 2, side + 2, depth), np.float32)
    padded[:, 1:-1, 1:-1] = layer
    patches = sliding_window_view(padded, (3, 3), axis=(1, 2)).transpose(0, 1, 2, 4, 5, 3)
    result: Floats = patches.reshape(-1, 9 * depth) @ kernel
    return result.reshape(count, side, side, -1)


def _pooled(layer: Floats) -> Floats:
    rows = np.maximum(layer[:, ::2], layer[:, 1::2])
    return np.maximum(rows[:, :, ::2], rows[:, :, 1::2])


@cache
def _weights() -> dict[str, Floats]:
    with files("demine.vision").joinpath("glyphs.npz").open("rb") as file, np.load(file) as saved:
        return {name: saved[name].astype(np.float32) for name in saved.files}
