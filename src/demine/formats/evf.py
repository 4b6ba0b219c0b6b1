"""EVF, the replays of Metasweeper. Versions 0 to 4 are read, and version 4 is written."""

import struct

from demine import __version__
from demine.core.grid import Grid
from demine.core.layouts import from_bitmap, to_bitmap
from demine.core.moves import POINTER_SCALE
from demine.formats import headers
from demine.formats.contents import Contents, Replay, check_sides, replay_in
from demine.formats.cursor import Cursor, ends_inside, unknown_event
from demine.formats.events import Recording, to_signed
from demine.formats.export import events_of
from demine.formats.playback import play_back

# Bits of the summary byte, and one of the settings.
_WON = 0x80
_NO_FLAGS = 0x10
_CONVERTED = 0x08
_QUESTIONS_OFF = 0x80

_MICROSECONDS = 1_000_000
_PAUSE = 255
_END = 0


def read(data: bytes) -> Replay:
    cursor = Cursor(data)
    version, summary = cursor.take(2, "header")
    cursor.skip(version >= 3, "header")  # settings
    rows, columns = cursor.take(2, "header")
    mines = cursor.number(2, "header")
    recording = Recording(cursor.number(1, "header"))
    mode_number = cursor.number(2, "header")
    cursor.skip(6 if version == 4 else 5, "header")  # 3BV and time, which the events give again
    if version == 4:
        player, start = _read_texts(cursor, summary & _CONVERTED != 0)
        grid = _read_bitmap(cursor, rows, columns, mines)
        for _ in range(cursor.number(2, "statistics")):
            cursor.terminated("statistics")
        cursor.offset = _read_events(data, cursor.offset, recording)
        cursor.counted(2, "checksum")
    else:
        texts = [cursor.terminated("header") for _ in range(8 if version >= 2 else 7)]
        player, stamp = texts[1], texts[4][:20]
        start = int(stamp) if stamp.isdigit() else 0
        grid = _read_bitmap(cursor, rows, columns, mines)
        cursor.offset = _read_old_events(data, cursor.offset, recording)
        if cursor.number(1, "events") == _END:
            cursor.skip(32, "checksum")
    mode, assisted = headers.mode_of(mode_number)
    # Real files leave the setting that turns question marks off clear, though they have none.
    return play_back("evf", grid, recording, questions=False)._replace(
        player=headers.player_name(player),
        started_at=headers.unix_time(start / _MICROSECONDS),
        mode=mode,
        assisted=assisted,
    )


def _read_texts(cursor: Cursor, converted: bool) -> tuple[bytes, int]:
    """Return the player and the start time from the rest of a version 4 header."""
    cursor.skip(2, "header")  # country
    start = cursor.number(8, "header")
    cursor.skip(8, "header")  # end
    for _ in range(3 if converted else 1):  # the programs, and an encoding
        cursor.terminated("header")
    player = cursor.terminated("player's name")
    for _ in range(2):  # a tournament's id, and the player's
        cursor.terminated("header")
    cursor.counted(2, "header")  # the device's id
    return player, start


def _read_bitmap(cursor: Cursor, rows: int, columns: int, mines: int) -> Grid:
    grid = from_bitmap(rows, columns, cursor.take((rows * columns + 7) // 8, "board"))
    if grid.get_num_bombs() != mines:
        raise ValueError(
            f"the header states {mines} mines, but the board has {grid.get_num_bombs()}"
        )
    return grid


def _read_old_events(data: bytes, at: int, recording: Recording) -> int:
    """Read the events of versions 0 to 3, and return where they end."""
    raw, size = data, len(data)
    while at < size:
        code = raw[at]
        if code == 0 or code == 255:
            return at
        if code > 12:
            raise unknown_event(code, at)
        if at + 8 > size:
            break
        time_ms = raw[at + 1] << 16 | raw[at + 2] << 8 | raw[at + 3]
        recording.add(time_ms, code, raw[at + 4] << 8 | raw[at + 5], raw[at + 6] << 8 | raw[at + 7])
        at += 8
    raise ends_inside("events", size)


def _read_events(data: bytes, at: int, recording: Recording) -> int:
    """Read the events of version 4, each a step from the last, and return where they end."""
    raw, size = data, len(data)
    time_ms = x = y = 0
    while at < size:
        code = raw[at]
        if code == 0:
            return at + 1
        end = _end_of_event(data, at, code)
        if end > size:
            break
        time_ms += raw[at + 1] << 8 | raw[at + 2] if code == 255 else raw[at + 1]
        if code <= 12:  # the same numbers as our kinds
            x += to_signed(raw[at + 2] << 8 | raw[at + 3], 16)
            y += to_signed(raw[at + 4] << 8 | raw[at + 5], 16)
            recording.add(time_ms, code, x, y)
        at = end
    raise ends_inside("events", size)


def _end_of_event(data: bytes, at: int, code: int) -> int:
    if code <= 12:  # the mouse
        return at + 6
    if code == 255:  # a pause
        return at + 3
    if 81 <= code <= 83 or code == 99:  # the game's state
        return at + 2
    if 100 <= code <= 199:  # a cell's look
        return at + 4
    if code == 200:  # a statistic's number
        return at + 12
    if code == 201:  # a statistic's text
        at += 4
        while at < len(data) and data[at]:
            at += 1
        return at + 1
    raise unknown_event(code, at)


def write(contents: Contents) -> bytes:
    replay = replay_in(contents, "EVF")
    grid = replay.grid
    check_sides(grid, "EVF", "RAWVF")
    start = round((headers.unix_time(replay.started_at or 0) or 0) * _MICROSECONDS)
    events = _write_events(replay)
    header = struct.pack(
        ">5BHBHHI2sQQ",
        4,
        _WON * (replay.result == "won") | _NO_FLAGS * (replay.right == 0),
        _QUESTIONS_OFF,
        grid.get_num_rows(),
        grid.get_num_columns(),
        grid.get_num_bombs(),
        POINTER_SCALE,
        headers.KNOWN_BOARD if replay.assisted else headers.MODE_NUMBERS[replay.mode][0],
        replay.metrics.bbbv,
        replay.time_ms,
        b"XX",
        start,
        start + replay.time_ms * 1000,
    )
    texts = b"demine %b\0%b\0\0\0" % (__version__.encode(), headers.name_bytes(replay.player))
    nothing = bytes(2)  # the length of the device's id, of the statistics, and of the checksum
    return b"".join([header, texts, nothing, to_bitmap(grid), nothing, events, nothing])


def _write_events(replay: Replay) -> bytearray:
    width = replay.grid.get_num_columns() * POINTER_SCALE
    height = replay.grid.get_num_rows() * POINTER_SCALE
    written = bytearray()
    last_ms = last_x = last_y = 0
    for time_ms, kind, x, y in events_of(replay):
        if not (0 <= x < width and 0 <= y < height):
            x, y = width, height  # the format's one place for everything off the board
        gap = time_ms - last_ms
        while gap > 255:
            pause = min(gap, 65535)
            written += struct.pack(">BH", _PAUSE, pause)
            gap -= pause
        written += struct.pack(">BBhh", kind, gap, x - last_x, y - last_y)
        last_ms, last_x, last_y = time_ms, x, y
    written.append(_END)
    return written
