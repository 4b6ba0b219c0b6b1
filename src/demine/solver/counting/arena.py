"""Memory that is reserved once, so that the hot loops never allocate."""

import mmap
from typing import Any

import cython

_MAPPED_FROM = 1 << 16


class Arena:
    """Hands out zeroed arrays, which live as long as it does. Compiled, they are bare pointers.

    This is the only module of the solver with typed memoryviews, which are slow to compile.
    """

    def __init__(self) -> None:
        self._blocks: list[Any] = []

    def ints(self, size: int) -> Any:
        view = self._reserve(4 * size).cast("i")
        return cython.address(view[0]) if cython.compiled else view

    def words(self, size: int) -> Any:
        """Return unsigned 64-bit integers."""
        view = self._reserve(8 * size).cast("Q")
        return cython.address(view[0]) if cython.compiled else view

    def floats(self, size: int) -> Any:
        view = self._reserve(8 * size).cast("d")
        return cython.address(view[0]) if cython.compiled else view

    def _reserve(self, size: int) -> Any:
        # Mapped pages cost nothing until touched, and few positions touch much of the budget.
        mapped = size >= _MAPPED_FROM
        block = mmap.mmap(-1, size, access=mmap.ACCESS_COPY) if mapped else bytearray(size)
        self._blocks.append(block)
        return memoryview(block)
