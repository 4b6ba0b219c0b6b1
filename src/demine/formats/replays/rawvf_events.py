"""The event lines of RAWVF, such as `0.450 mv 3 3 (40 41)`, scanned a byte at a time.

A regular expression takes over a second on the million lines that a file may have.
"""

from demine.core.errors import FormatError
from demine.formats.replays import events
from demine.formats.replays.events import Recording
from demine.language import number, tr

KIND_NAMES = {
    events.MOVE: "mv",
    events.LEFT_DOWN: "lc",
    events.LEFT_UP: "lr",
    events.RIGHT_DOWN: "rc",
    events.RIGHT_UP: "rr",
    events.MIDDLE_DOWN: "mc",
    events.MIDDLE_UP: "mr",
    events.SHIFT_LEFT_DOWN: "sc",
    events.SWITCH_QUESTIONS: "mt",
}
_KINDS = {int.from_bytes(name.encode()): kind for kind, name in KIND_NAMES.items()}
_TOO_LARGE: int = 10**12  # numbers stop growing here, well inside 64 bits


def read_events(data: bytes, start: int, recording: Recording) -> None:
    """Add each mouse line from `start` on, and skip every other line."""
    if recording is None:  # compiled code checks for every other type, but lets None through
        raise TypeError("the events need a recording to go into")
    scanner = _Scanner(data, start)
    while scanner.next_line():
        time_ms = scanner.time_ms()
        kind = scanner.kind() if scanner.well_formed else 0
        if not kind:
            # The line has a time, and the file has no room left for the event's name.
            if scanner.well_formed and scanner.at + 2 > scanner.size:
                raise FormatError(
                    tr("the file ends inside line {line}", line=number(scanner.line_number()))
                )
            continue
        scanner.skip_past(ord("("))
        x, y = scanner.number(), scanner.number()
        if not (scanner.well_formed and scanner.accept(ord(")"))):
            raise FormatError(
                tr(
                    "line {line} is cut short or damaged: "
                    "a mouse event needs its place, such as (40 41)",
                    line=number(scanner.line_number()),
                )
            )
        recording.add(time_ms, kind, x, y)


class _Scanner:
    """Reads the words of one line after another.

    `well_formed` turns false when the line does not hold what was asked of it.
    """

    def __init__(self, data: bytes, start: int) -> None:
        # Every scan stops at a line's end, and `kind` looks two bytes further: none can run off.
        self._data = data + b"\n\n\n"
        self._raw = self._data
        self.size = len(data)
        self.at = min(max(start, 0), self.size)
        self.well_formed = True

    def line_number(self) -> int:
        return self._data.count(b"\n", 0, self.at) + 1

    def next_line(self) -> bool:
        while self._raw[self.at] != ord("\n"):
            self.at += 1
        self.at += 1
        self.well_formed = True
        return self.at < self.size

    def accept(self, letter: int) -> bool:
        self._skip_spaces()
        found = self._raw[self.at] == letter
        self.at += found
        return found

    def skip_past(self, letter: int) -> None:
        while self._raw[self.at] != letter and self._raw[self.at] != ord("\n"):
            self.at += 1
        self.well_formed &= self.accept(letter)

    def number(self) -> int:
        self.accept(ord(","))
        return -self._digits() if self.accept(ord("-")) else self._digits()

    def time_ms(self) -> int:
        """Read seconds by their digits, so that no float can round them."""
        negative = self.accept(ord("-"))
        tenths_of_ms, worth = self._digits() * 10_000, 1000
        if self._raw[self.at] == ord(".") or self._raw[self.at] == ord(","):
            self.at += 1
            while self._at_digit():
                tenths_of_ms += (self._raw[self.at] - ord("0")) * worth
                worth //= 10
                self.at += 1
        time_ms = (tenths_of_ms + 5) // 10
        return -time_ms if negative else time_ms

    def kind(self) -> int:
        """Read a mouse event's name, or return 0 for any other word."""
        self._skip_spaces()
        raw, at = self._raw, self.at
        if raw[at + 2] >= ord("A"):
            return 0
        kind: int = _KINDS.get((raw[at] | 32) << 8 | raw[at + 1] | 32, 0)  # in either case
        return kind

    def _skip_spaces(self) -> None:
        while self._raw[self.at] == ord(" ") or self._raw[self.at] == ord("\t"):
            self.at += 1

    def _at_digit(self) -> bool:
        return ord("0") <= self._raw[self.at] <= ord("9")

    def _digits(self) -> int:
        self.well_formed &= self._at_digit()
        value = 0
        while self._at_digit():
            value = min(value * 10 + self._raw[self.at] - ord("0"), _TOO_LARGE)
            self.at += 1
        return value
