"""Random numbers that come out the same on every machine, compiled or not."""

import os
from array import array
from collections.abc import Iterable
from operator import index as whole_number

from demine.core.arguments import LARGEST_INT, checked_index, checked_int, checked_kind
from demine.core.cells import MAX_SIDE, is_whole
from demine.core.errors import RulesError
from demine.language import tr


class RandomStream:
    """A SplitMix64 stream. Different `stream` numbers give unrelated streams of one seed."""

    def __init__(self, seed: int, stream: int = 0) -> None:
        self._state = whole_number(seed) & 0xFFFFFFFFFFFFFFFF
        self._state = self.bits() ^ (whole_number(stream) & 0xFFFFFFFFFFFFFFFF)
        self._state = self.bits()

    def bits(self) -> int:
        """Return 64 random bits."""
        # Typed locals, so that C does the sums in 64 bits. The masks do the same for Python.
        mask = 0xFFFFFFFFFFFFFFFF
        step, first, second = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB
        self._state = mixed = (self._state + step) & mask
        mixed = ((mixed ^ (mixed >> 30)) * first) & mask
        mixed = ((mixed ^ (mixed >> 27)) * second) & mask
        return mixed ^ (mixed >> 31)

    def below(self, limit: int) -> int:
        """Return 0 to `limit - 1`. On the largest board the bias is under 1 in 10**13."""
        return self.unchecked_below(checked_int(limit, 1, LARGEST_INT, "the limit"))

    def unchecked_below(self, limit: int) -> int:
        """Do the same for compiled code, which knows its limit to be positive."""
        return self.bits() % limit

    def fraction(self) -> float:
        """Return a number from 0 up to, but not including, 1."""
        return (self.bits() >> 11) / 9007199254740992.0


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(8)) >> 1


def chosen_seed(seed: int | None) -> int:
    """Return the seed that was given, or a fresh one."""
    if seed is None:
        return fresh_seed()
    if not is_whole(seed):
        raise RulesError(tr("the seed must be a whole number, not {value}", value=repr(seed)))
    return whole_number(seed)


def scatter(cells: int, mines: int, stream: RandomStream, spared: Iterable[int] = ()) -> bytes:
    """Return a layout (1 for a mine) with none on `spared`, each such layout equally likely."""
    size = checked_int(cells, 0, MAX_SIDE * MAX_SIDE, "the number of cells")
    source = checked_kind(stream, RandomStream)
    layout = bytearray(size)
    laid = layout
    for cell in spared:
        laid[checked_index(cell, size)] = 1
    free = array("i", [0]) * size
    room = 0
    for index in range(size):
        if laid[index]:
            laid[index] = 0
        else:
            free[room] = index
            room += 1
    wanted = checked_int(mines, 0, room, "the number of mines")
    # A Fisher-Yates shuffle that stops once the mines are drawn: no retries at any density.
    for drawn in range(wanted):
        pick = drawn + source.unchecked_below(room - drawn)
        laid[free[pick]] = 1
        free[pick] = free[drawn]
    return bytes(layout)
