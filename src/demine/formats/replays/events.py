"""Mouse events: what every replay format is read into, and written from."""

from array import array
from typing import NamedTuple

import cython

from demine.core.errors import FormatError
from demine.core.moves import POINTER_SCALE
from demine.language import number, tr, tr_count

# Kinds of event. Those up to MIDDLE_CHANGE have the numbers that EVF gives them.
MOVE = 1
LEFT_DOWN = 2
LEFT_UP = 3
RIGHT_DOWN = 4
RIGHT_UP = 5
MIDDLE_DOWN = 6
MIDDLE_UP = 7
EARLY_FLAG = 8  # a flag that was in place when the recording began
SECOND_DOWN = 9  # whichever of left and right was still up
LEFT_CHANGE = 10
RIGHT_CHANGE = 11
MIDDLE_CHANGE = 12
SHIFT_LEFT_DOWN = 13
SWITCH_QUESTIONS = 14

# Far beyond any real game. They bound the time and memory that a file can cost.
MAX_BUTTON_EVENTS = 250_000
MAX_TIME_MS = 10 * 24 * 60 * 60 * 1000

# Copied, so that the compiled module holds them as C integers.
_MOVE: int = MOVE
_MAX_TIME_MS: int = MAX_TIME_MS
_SCALE: int = POINTER_SCALE
_FAR: int = 30_000  # a pointer further out than this is off the largest board as well
_FAR_PIXELS: int = 1_000_000  # beyond _FAR at any cell size, and too small to overflow when scaled
_CHUNK = bytes(12 * 4096)


class Event(NamedTuple):
    """Not a dataclass: writing a long game makes a million of these. Read it by name."""

    time_ms: int
    kind: int
    x: int  # in sixteenths of a cell
    y: int


def to_signed(value: int, bits: int) -> int:
    """Read a coordinate or a step that is stored in two's complement."""
    return value - (1 << bits) if value >> (bits - 1) else value


class Recording:
    """A file's events, split into the few that matter to the rules and the pointer's long path."""

    def __init__(self, cell_size: int = POINTER_SCALE) -> None:
        if not 1 <= cell_size <= 255:
            raise FormatError(
                tr_count(
                    "a cell cannot be {count} pixel wide",
                    "a cell cannot be {count} pixels wide",
                    cell_size,
                )
            )
        # Each is an event's time, kind, x and y, and the length that the path had by then.
        self.buttons: list[tuple[int, int, int, int, int]] = []
        self.last_ms = 0
        self.length = 0
        self._cell_size = cell_size
        self._path = array("i")  # in the file's pixels, until it is handed over
        self._capacity = 0

    def add(self, time_ms: int, kind: int, x: int, y: int) -> None:
        """Add an event at a place given in the file's pixels."""
        if not self._cell_size:  # compiled code would divide by it
            raise ValueError("the recording was never initialised")
        if not -_MAX_TIME_MS <= time_ms <= _MAX_TIME_MS:
            raise FormatError(tr("an event's time is beyond the limit of 10 days"))
        self.last_ms = time_ms
        x, y, end = self._near(x), self._near(y), self.length
        if end == 0 or x != self._slots[end - 2] or y != self._slots[end - 1]:
            if end == self._capacity:
                self._grow()
            self._slots[end] = time_ms
            self._slots[end + 1] = x
            self._slots[end + 2] = y
            self.length = end + 3
        if kind != _MOVE:
            if len(self.buttons) == MAX_BUTTON_EVENTS:
                raise FormatError(
                    tr(
                        "more button events than the limit of {most}",
                        most=number(MAX_BUTTON_EVENTS),
                    )
                )
            self.buttons.append((time_ms, kind, self._scaled(x), self._scaled(y), self.length))

    def distance(self, first: int, end: int, rows: int, columns: int) -> float:
        """Measure a stretch of the path as `core.scores.distances` does, but to the pixel."""
        width, height = columns * self._cell_size, rows * self._cell_size
        at, end, last, gone = max(first, 0), min(end, self.length), -1, 0.0
        while at < end:
            if 0 <= self._slots[at + 1] < width and 0 <= self._slots[at + 2] < height:
                if last >= 0:
                    across = self._slots[at + 1] - self._slots[last + 1]
                    down = self._slots[at + 2] - self._slots[last + 2]
                    gone += (across * across + down * down) ** 0.5
                last = at
            at += 3
        return gone * _SCALE / max(self._cell_size, 1)

    def take_path(self, first: int, end: int, start_ms: int, time_ms: int) -> "array[int]":
        """Hand over the path from `first` to `end`, leaving this recording without one.

        Its times then count from `start_ms`, never go back, and stop at `time_ms`.
        """
        first, end = max(first, 0), max(min(end, self.length), 0)
        clock, at, kept = 0, first, 0
        while at < end:
            clock = min(max(clock, self._slots[at] - start_ms), time_ms)
            x, y = self._scaled(self._slots[at + 1]), self._scaled(self._slots[at + 2])
            if kept == 0 or x != self._slots[kept - 2] or y != self._slots[kept - 1]:
                self._slots[kept] = clock
                self._slots[kept + 1] = x
                self._slots[kept + 2] = y
                kept += 3
            at += 3
        path, self._path = self._path, array("i")
        self.length = self._capacity = 0
        del path[kept:]  # in place, as it can take 60 MB
        return path

    def _near(self, pixels: int) -> int:
        return max(min(pixels, _FAR_PIXELS), -_FAR_PIXELS)

    def _scaled(self, pixels: int) -> int:
        # Rounded down on both sides of zero, so that a place stays in its cell.
        if pixels >= 0:
            return min(pixels * _SCALE // self._cell_size, _FAR)
        return -min((-pixels * _SCALE - 1) // self._cell_size + 1, _FAR)

    def _grow(self) -> None:
        self._path.frombytes(_CHUNK)
        self._capacity = len(self._path)
        # Compiled, `_slots` is a bare pointer: a memoryview would add seconds to the build of
        # every reader.
        if cython.compiled:
            address = cython.cast(cython.size_t, self._path.buffer_info()[0])
            self._slots = cython.cast(cython.p_int, address)
        else:
            self._slots = self._path
