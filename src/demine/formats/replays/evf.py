"""EVF, the replays of Metasweeper. Versions 0 to 4 are read, and version 4 is written."""

import struct

from demine import __version__
from demine.core.grid import Grid
from demine.core.history import Result
from demine.core.layouts import from_bitmap, to_bitmap
from demine.core.moves import POINTER_SCALE
from demine.core.rules import Mode
from demine.core.scores import is_flagless
from demine.formats.byte_reader import ByteReader, Field, ends_inside, unknown_event
from demine.formats.checks import check_sides_fit_a_byte, check_stated_mines, check_stated_size
from demine.formats.contents import Contents, Replay, replay_in
from demine.formats.replays import headers
from demine.formats.replays.events import Recording, to_signed
from demine.formats.replays.events_to_moves import replay_from_events
from demine.formats.replays.moves_to_events import events_of
from demine.formats.replays.names import name_bytes, read_name
from demine.language import later

# Bits of the summary byte, and one of the settings.
_WON = 0x80
_NO_FLAGS = 0x10
_CONVERTED = 0x08
_QUESTIONS_OFF = 0x80

_MICROSECONDS = 1_000_000
_PAUSE = 255
_END = 0

# This release wrote its fair games as mode 10, which from anyone else is a game with help.
_OUR_OLD_FAIR = (b"demine 1.0.0", 10)

_TOO_LARGE = later(
    "a board of {rows} × {columns} is too large for EVF, which holds "
    "at most 255 rows and columns: write RAWVF instead"
)


def read(data: bytes) -> Replay:
    reader = ByteReader(data)
    version, summary = reader.take(2, Field.HEADER)
    reader.skip(version >= 3, Field.HEADER)  # settings
    rows, columns = reader.take(2, Field.HEADER)
    mines = reader.number(2, Field.HEADER)
    recording = Recording(reader.number(1, Field.HEADER))
    mode_number = reader.number(2, Field.HEADER)
    reader.skip(6 if version == 4 else 5, Field.HEADER)  # 3BV and time, which the events give again
    if version == 4:
        converted = summary & _CONVERTED != 0
        program, player, start = _read_texts(reader, converted)
        grid = _read_bitmap(reader, rows, columns, mines)
        for _ in range(reader.number(2, Field.STATISTICS)):
            reader.terminated(Field.STATISTICS)
        reader.offset = _read_events(data, reader.offset, recording)
        reader.counted(2, Field.CHECKSUM)
    else:
        texts = [reader.terminated(Field.HEADER) for _ in range(8 if version >= 2 else 7)]
        program, player, stamp = texts[0], texts[1], texts[4][:20]
        converted = not stamp.isdigit()  # a game writes microseconds; a converter, any text
        start = 0 if converted else int(stamp)
        grid = _read_bitmap(reader, rows, columns, mines)
        reader.offset = _read_old_events(data, reader.offset, recording)
        if reader.number(1, Field.EVENTS) == _END:
            reader.skip(32, Field.CHECKSUM)
    mode, assisted = headers.mode_of(mode_number)
    if (program, mode_number) == _OUR_OLD_FAIR:
        mode, assisted = Mode.FAIR, False
    # The setting for question marks is ignored: real files say that they are on, and have none.
    return replay_from_events(
        "evf",
        grid,
        recording,
        questions=False,
        player=read_name(player, utf8=not converted),  # a converter may have copied the bytes
        program=read_name(program),
        started_at=headers.unix_time(start / _MICROSECONDS),
        mode=mode,
        assisted=assisted,
    )


def _read_texts(reader: ByteReader, converted: bool) -> tuple[bytes, bytes, int]:
    """Return the program, the player and the start time from the rest of a version 4 header."""
    reader.skip(2, Field.HEADER)  # country
    start = reader.number(8, Field.HEADER)
    reader.skip(8, Field.HEADER)  # end
    program = reader.terminated(Field.HEADER)
    for _ in range(2 if converted else 0):  # the converter, and the first file's encoding
        reader.terminated(Field.HEADER)
    player = reader.terminated(Field.PLAYER)
    for _ in range(2):  # a tournament's id, and the player's
        reader.terminated(Field.HEADER)
    reader.counted(2, Field.HEADER)  # the device's id
    return program, player, start


def _read_bitmap(reader: ByteReader, rows: int, columns: int, mines: int) -> Grid:
    check_stated_size(rows, columns)
    grid = from_bitmap(rows, columns, reader.take((rows * columns + 7) // 8, Field.BOARD))
    check_stated_mines(mines, grid)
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
    raise ends_inside(Field.EVENTS, size)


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
    raise ends_inside(Field.EVENTS, size)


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
    check_sides_fit_a_byte(grid, _TOO_LARGE)
    start = round((headers.unix_time(replay.started_at or 0) or 0) * _MICROSECONDS)
    events = _write_events(replay)
    converted = headers.was_recorded_elsewhere(replay)
    summary = _WON * (replay.result == Result.WON) | _CONVERTED * converted
    header = struct.pack(
        ">5BHBHHI2sQQ",
        4,
        summary | _NO_FLAGS if is_flagless(replay.record, replay.grid) else summary,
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
    us = f"demine {__version__}"
    origin = [replay.program, us, ""] if converted else [us]  # "" is the first file's encoding
    ids = ["", ""]  # a tournament's, and the player's
    texts = b"".join([name_bytes(text) + b"\0" for text in [*origin, replay.player, *ids]])
    nothing = bytes(2)  # the length of the device's id, of the statistics, and of the checksum
    return b"".join([header, texts, nothing, to_bitmap(grid), nothing, events, nothing])


def _write_events(replay: Replay) -> bytearray:
    width = replay.grid.get_num_columns() * POINTER_SCALE
    height = replay.grid.get_num_rows() * POINTER_SCALE
    written = bytearray()
    last_ms = last_x = last_y = 0
    for event in events_of(replay):
        time_ms, x, y = event.time_ms, event.x, event.y
        if not (0 <= x < width and 0 <= y < height):
            x, y = width, height  # the format's one place for everything off the board
        gap = time_ms - last_ms
        while gap > 255:
            pause = min(gap, 65535)
            written += struct.pack(">BH", _PAUSE, pause)
            gap -= pause
        written += struct.pack(">BBhh", event.kind, gap, x - last_x, y - last_y)
        last_ms, last_x, last_y = time_ms, x, y
    written.append(_END)
    return written
