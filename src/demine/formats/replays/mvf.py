"""MVF, the replays of Minesweeper Clone. They hold samples of the mouse, not events."""

from math import cos, sin, sqrt

from demine.core.errors import FormatError
from demine.core.history import Result
from demine.formats.byte_reader import ByteReader, Field
from demine.formats.contents import Replay
from demine.formats.replays import events
from demine.formats.replays.events import MOVE, Recording
from demine.formats.replays.events_to_moves import replay_from_events
from demine.formats.replays.headers import local_time
from demine.formats.replays.names import read_name
from demine.language import tr

# By the last digit of the years in the opening text: where the data starts, and a sample's size.
_VERSIONS = {b"5": (74, 5), b"6": (71, 6), b"7": (71, 6), b"8": (74, 5)}
_HEADERLESS = (7, 5)
_PROGRAM = "Minesweeper Clone"
_ASSISTED_MODES = (3, 4)  # known board, cheat
_CHECKSUM_BYTES = 32
_OLD_NAME_BYTES = 100
_LONGEST_LAST_PRESS_MS = 60_000

# Each button's bit, with its press and its release, in the order in which changes count.
_LEFT = (4, events.LEFT_DOWN, events.LEFT_UP)
_RIGHT = (1, events.RIGHT_DOWN, events.RIGHT_UP)
_MIDDLE = (2, events.MIDDLE_DOWN, events.MIDDLE_UP)
_BUTTONS = (_LEFT, _RIGHT, _MIDDLE)


def read(data: bytes) -> Replay:
    if data.startswith(b"\0\0"):
        return _read_shuffled(data, *_HEADERLESS)
    if not data.startswith(b"\x11"):
        return _read_old(data)
    digit = ByteReader(data, 27).take(1, Field.HEADER)
    if digit not in _VERSIONS:
        raise FormatError(tr("it is from an unknown version of Minesweeper Clone"))
    return _read_shuffled(data, *_VERSIONS[digit])


def _read_shuffled(data: bytes, start: int, sample_size: int) -> Replay:
    """Read versions 0.97, 2006 and 2007."""
    reader = ByteReader(data, start)
    month, day = reader.take(2, Field.HEADER)
    year = reader.number(2, Field.HEADER)
    hour, minute, second, _, mode = reader.take(5, Field.HEADER)
    if sample_size == 5:
        time_ms = _stated_time(reader)
        reader.skip(10, Field.HEADER)  # counts, which the samples give again
    else:
        time_ms = reader.number(3, Field.HEADER)
    questions = reader.number(1, Field.HEADER) != 0
    grid = reader.board(first=1)
    player = read_name(reader.counted(1, Field.PLAYER))
    order = _bit_order(reader.number(2, Field.KEY), sample_size)
    samples = reader.take(reader.number(3, Field.SAMPLES) * sample_size, Field.SAMPLES)
    reader.skip(_CHECKSUM_BYTES, Field.CHECKSUM)
    recording = _unshuffle(samples, sample_size, order)
    return replay_from_events(
        "mvf",
        grid,
        recording,
        questions=questions,
        stated_ms=time_ms,
        player=player,
        program=_PROGRAM,
        started_at=local_time(year, month, day, hour, minute, second),
        assisted=mode in _ASSISTED_MODES,
    )


def _stated_time(reader: ByteReader) -> int:
    return reader.number(2, Field.GAME_TIME) * 1000 + reader.number(1, Field.GAME_TIME) * 10


def _bit_order(key: int, sample_size: int) -> bytes:
    """Return, for each bit of a plain sample, the bit of the stored one that holds it."""
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    values = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    digits = "".join([f"{round(abs(value) * 1e8) % 10**8:08}" for value in values[:sample_size]])
    return bytes(sorted(range(len(digits)), key=digits.__getitem__))


def _unshuffle(samples: bytes, sample_size: int, order: bytes) -> Recording:
    recording = Recording()
    raw, sources = samples, order
    at = down = 0
    while at + sample_size <= len(samples):
        stored = plain = 0
        for byte in range(sample_size - 1, -1, -1):
            stored = stored << 8 | raw[at + byte]
        for bit in range(8 * sample_size):
            plain |= (stored >> sources[bit] & 1) << bit
        if sample_size == 5:
            x, y = plain >> 12 & 511, plain >> 3 & 511
            time_ms = (plain >> 28 & 1023) * 1000 + (plain >> 21 & 127) * 10
        else:
            x, y = (plain >> 14 & 2047) - 32, (plain >> 3 & 2047) - 32
            time_ms = plain >> 25 & 4194303
        _add_sample(recording, time_ms, x, y, down, plain & 7)
        down = plain & 7
        at += sample_size
    return recording


def _read_old(data: bytes) -> Replay:
    """Read version 0.96 or earlier, whose parts are found by counting back from the end."""
    reader = ByteReader(data)
    grid = reader.board()
    questions = reader.take(2, Field.HEADER)[0] != 0
    size = len(data)
    if not (data[size - 1 :].isdigit() or data[size - 22 : size - 21].isdigit()):
        name_size, closing = _OLD_NAME_BYTES, 22
    else:
        name_size, closing = _OLD_NAME_BYTES if data[size - 13 : size - 10] == b"   " else 0, 10
    samples = reader.take(max(reader.remaining - 3 - name_size - closing, 0), Field.SAMPLES)
    time_ms = _stated_time(reader)
    name = reader.take(name_size, Field.PLAYER)
    recording, last_ms = _read_old_samples(samples, time_ms)
    # These files state no sizes, so the only sign of a cut is an ending that makes no sense.
    if 0 in name or time_ms - last_ms > _LONGEST_LAST_PRESS_MS:
        raise _cut_short()
    if closing == 10 and not data[size - 10 :].isdigit():
        raise _cut_short()
    replay = replay_from_events(
        "mvf",
        grid,
        recording,
        questions=questions,
        stated_ms=time_ms,
        player=read_name(name),
        program=_PROGRAM,
    )
    if replay.result == Result.UNFINISHED:
        raise _cut_short()
    return replay


def _cut_short() -> FormatError:
    return FormatError(tr("the file is cut short, or its ending is damaged"))


def _read_old_samples(samples: bytes, end_ms: int) -> tuple[Recording, int]:
    """Return the recording, and the time of its last stored sample."""
    recording = Recording()
    raw = samples
    at = last_ms = down = x = y = 0
    while at + 8 <= len(samples):
        time_ms = raw[at] * 1000 + raw[at + 1] * 10
        if not last_ms <= time_ms <= end_ms:
            break
        # Here the left button has the lowest bit and the right one the highest.
        buttons = (raw[at + 2] & 1) << 2 | raw[at + 2] & 2 | (raw[at + 2] & 4) >> 2
        x, y = raw[at + 3] << 8 | raw[at + 4], raw[at + 5] << 8 | raw[at + 6]
        _add_sample(recording, time_ms, x, y, down, buttons)
        last_ms, down = time_ms, buttons
        at += 8
    _add_sample(recording, end_ms, x, y, down, 0)  # the last release is not stored
    return recording, last_ms


def _add_sample(recording: Recording, time_ms: int, x: int, y: int, before: int, now: int) -> None:
    recording.add(time_ms, MOVE, x, y)
    if now != before:
        for bit, press, _ in _BUTTONS:
            if now & ~before & bit:
                recording.add(time_ms, press, x, y)
        for bit, _, release in _BUTTONS:
            if before & ~now & bit:
                recording.add(time_ms, release, x, y)
