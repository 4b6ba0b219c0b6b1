"""Names, dates and modes as replay files hold them. A bad name or date never fails a replay."""

import re
from datetime import datetime

from demine.core.errors import FormatError
from demine.core.rules import Mode
from demine.core.text import printable
from demine.language import tr

_MAX_NAME_BYTES = 400
_YEAR_3000 = 32_503_680_000

# EVF's mode numbers, which RMV shares. We write the first of each. Any number that is not here
# stands for a game with some help.
MODE_NUMBERS = {Mode.CLASSIC: (0, 3, 4), Mode.NO_GUESS: (5, 6, 7, 8), Mode.FAIR: (10, 9)}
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


def player_name(raw: bytes) -> str:
    """Decode a name as one plain line. No file says whether it is UTF-8, GBK or Latin-1."""
    raw = raw.strip()[:_MAX_NAME_BYTES]
    for encoding in ("utf-8", "gbk"):
        try:
            return printable(raw.decode(encoding)).strip()
        except UnicodeDecodeError:
            continue
    return printable(raw.decode("latin-1")).strip()


def name_bytes(name: str) -> bytes:
    """Encode a name so that it cannot end its field, and `player_name` reads it back."""
    return printable(name).encode()[:_MAX_NAME_BYTES].decode(errors="ignore").encode()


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
