"""Arrays for the hot loops: bare C pointers when compiled, and `array`s when not."""

# Without each `else`, Cython would warn of unreachable code.
# ruff: noqa: RET505

from array import array
from typing import Any

import cython

if cython.compiled:
    from cython.cimports.libc.stdlib import calloc, free, malloc, realloc  # type: ignore


class Arena:
    """Hands out arrays, which live as long as it does. They start as zeros if `zeroed` is true.

    The `more_` methods lengthen an array, and need no GIL. The array may move, so its owner must
    take the one that is returned. It keeps its values, but the new entries are not zeroed.

    Compiled, each array is a block of its own from C's allocator. That leaves the pages of a large
    one untouched until they are used, grows it without a copy, and shows AddressSanitizer its ends.
    """

    def __init__(self, zeroed: bool = True) -> None:
        self._zeroed = bool(zeroed)  # which takes time when C's allocator reuses a large block
        self.grown = 0  # bytes that the `more_` methods have added

    def octets(self, size: int) -> Any:
        """Return unsigned 8-bit integers."""
        if cython.compiled:
            return cython.cast(cython.p_uchar, self._allocate(size))
        else:
            return array("B", [0]) * size

    def ints(self, size: int) -> Any:
        if cython.compiled:
            return cython.cast(cython.p_int, self._allocate(4 * size))
        else:
            return array("i", [0]) * size

    def words(self, size: int) -> Any:
        """Return unsigned 64-bit integers."""
        if cython.compiled:
            return cython.cast(cython.p_ulonglong, self._allocate(8 * size))
        else:
            return array("Q", [0]) * size

    def floats(self, size: int) -> Any:
        if cython.compiled:
            return cython.cast(cython.p_double, self._allocate(8 * size))
        else:
            return array("d", [0]) * size

    def more_octets(self, old: Any, size: int) -> Any:
        if cython.compiled:
            return cython.cast(cython.p_uchar, self._reallocate(old, size))
        else:
            return self._extend(old, size)

    def more_ints(self, old: Any, size: int) -> Any:
        if cython.compiled:
            return cython.cast(cython.p_int, self._reallocate(old, 4 * size))
        else:
            return self._extend(old, size)

    def more_words(self, old: Any, size: int) -> Any:
        if cython.compiled:
            return cython.cast(cython.p_ulonglong, self._reallocate(old, 8 * size))
        else:
            return self._extend(old, size)

    def more_floats(self, old: Any, size: int) -> Any:
        if cython.compiled:
            return cython.cast(cython.p_double, self._reallocate(old, 8 * size))
        else:
            return self._extend(old, size)

    def _extend(self, old: Any, size: int) -> Any:
        added = (size - len(old)) * old.itemsize
        old.frombytes(bytes(added))
        self.grown += added
        return old

    # The rest runs only when compiled. Its attributes start as zeros, and are in arena.pxd.

    def _allocate(self: Any, length: int) -> Any:
        if self._count == cython.sizeof(self._blocks) // cython.sizeof(cython.p_void):
            raise RuntimeError("the arena has no place for another array")
        block = calloc(max(length, 1), 1) if self._zeroed else malloc(max(length, 1))
        if not block:
            raise MemoryError
        self._blocks[self._count], self._lengths[self._count] = block, length
        self._count += 1
        return block

    def _reallocate(self: Any, old: Any, length: int) -> Any:
        entry = 0
        while self._blocks[entry] != old:
            entry += 1
        block = realloc(old, max(length, 1))
        if not block:
            raise MemoryError
        self.grown += length - self._lengths[entry]
        self._blocks[entry], self._lengths[entry] = block, length
        return block

    def __dealloc__(self: Any) -> None:
        for entry in range(self._count):
            free(self._blocks[entry])
