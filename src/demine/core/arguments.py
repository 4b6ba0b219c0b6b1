"""Checks on what Python hands to compiled code, which itself checks no index, size or None.

Every public function of a compiled module takes plain objects and passes them through these.
Cython's own conversions would raise other errors than the uncompiled source does.
"""

from operator import index as whole_number
from typing import TypeVar

_Kind = TypeVar("_Kind")

LARGEST_INT = 2**31 - 1  # of C


def checked_index(value: int, size: int) -> int:
    """Return the number of a cell on a board of `size` cells, or raise IndexError."""
    number = value if type(value) is int else whole_number(value)
    if not 0 <= number < size:
        raise IndexError(f"cell number {number} is off the board")
    return number


def checked_int(value: int, least: int, most: int, name: str) -> int:
    """Return a whole number from `least` to `most`, or raise ValueError."""
    number = value if type(value) is int else whole_number(value)
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def checked_cells(value: bytes, size: int) -> bytes:
    """Return bytes that hold one value for each cell of a board of `size` cells."""
    if type(value) is not bytes:
        raise TypeError(f"expected bytes, not {type(value).__name__}")
    if len(value) != size:
        raise ValueError(f"{len(value)} cells do not make a board of {size}")
    return value


def checked_kind(value: _Kind, kind: type[_Kind]) -> _Kind:
    if not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}, not {type(value).__name__}")
    return value
