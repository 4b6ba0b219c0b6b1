"""Modes, programs and dates as replay files hold them. A bad date never fails a replay."""

import re
from datetime import datetime

from demine.core.errors import FormatError
from demine.core.rules import Mode
from demine.formats.contents import Replay
from demine.formats.replays.names import read_name
from demine.language import tr

_YEAR_3000 = 32_503_680_000

# EVF's mode numbers, which format 2 of RMV shares. We write the first of each. Any number that is
# not here stands for a game with some help: 9 and 10, for one, rescue guesses that were not forced.
MODE_NUMBERS = {Mode.CLASSIC: (0, 3, 4), Mode.NO_GUESS: (5, 6), Mode.FAIR: (8, 7)}
KNOWN_BOARD = 1
_RECURSIVE_MODES = range(11, 17)


def mode_of(number: int) -> tuple[Mode, bool]:
    """Return the mode that a number stands for, and whether the player had help."""
    if number in _RECURSIVE_MODES:
        raise FormatError(
            tr("mode {mode} has recursive chords or flags, which demine cannot play", mode=number)
        )
    for mode, numbers in MODE_NUMBERS.items():
        if number in numbers:
            return mode, False
    return Mode.CLASSIC, True


def was_recorded_elsewhere(replay: Replay) -> bool:
    """A file that we wrote is still ours when it is read again. One that names nobody is not."""
    return (replay.program or replay.format).partition(" ")[0] != "demine"


def program_name(notice: bytes) -> str:
    """Return a program's name and version, without the copyright notice that may follow."""
    return read_name(re.split(rb"(?i)copyright|\(c\)", notice, maxsplit=1)[0].rstrip(b". "))


def unix_time(seconds: float) -> float | None:
    return seconds if 0 < seconds < _YEAR_3000 else None


def local_time(
    year: int, month: int, day: int, hour: int, minute: int, second: int
) -> float | None:
    """Take a time without a zone as this computer's."""
    try:
        return unix_time(datetime(year, month, day, hour, minute, second).timestamp())
    except (ValueError, OverflowError, OSError):
        return None


def written_time(stamp: bytes) -> float | None:
    """Read Arbiter's `17.4.2018.19:45:57:5503`, an ISO 8601 time, or Unix seconds."""
    if found := re.match(rb"(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)", stamp):
        day, month, year, hour, minute, second = map(int, found.groups())
        return local_time(year, month, day, hour, minute, second)
    if re.fullmatch(rb"\d{9,10}", stamp):
        return unix_time(int(stamp))
    try:
        return unix_time(datetime.fromisoformat(stamp[:40].decode()).timestamp())
    except (ValueError, OverflowError, OSError):
        return None
