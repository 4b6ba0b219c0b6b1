"""AVF, the replays of Minesweeper Arbiter."""

import re

from demine.core.errors import FormatError
from demine.core.grid import Grid
from demine.formats.byte_reader import ByteReader, Field, ends_inside, unknown_event
from demine.formats.contents import Replay
from demine.formats.replays import events
from demine.formats.replays.events import Recording
from demine.formats.replays.events_to_moves import replay_from_events
from demine.formats.replays.headers import program_name, written_time
from demine.formats.replays.names import read_name
from demine.language import tr

_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (16, 30, 99)}
_QUESTIONS_ON = 17
_FREESWEEPER = 0  # FreeSweeper writes this where Arbiter writes its version
_CHECKSUM_BYTES = 17
_CODES = {
    1: events.MOVE,
    3: events.LEFT_DOWN,
    5: events.LEFT_UP,
    9: events.RIGHT_DOWN,
    11: events.SHIFT_LEFT_DOWN,
    17: events.RIGHT_UP,
    21: events.LEFT_UP,
    33: events.MIDDLE_DOWN,
    65: events.MIDDLE_UP,
    145: events.RIGHT_UP,
    193: events.MIDDLE_UP,
}
_KINDS = bytes([_CODES.get(code, 0) for code in range(256)])


def read(data: bytes) -> Replay:
    reader = ByteReader(data)
    grid = _read_board(reader)
    # Undocumented bytes come before the summary, and one of them may be a bracket.
    summary = re.compile(rb"\[\d\|([^\]]{0,200})\]").search(
        data, reader.offset, reader.offset + 1200
    )
    if not summary:
        raise FormatError(tr("the summary is missing, or the file ends before it"))
    start = _first_event(data, summary.end(), grid.get_num_columns())
    end = _end_of_events(data, start)
    reader.offset = data.find(b"cs=", end)
    if reader.offset < 0:
        raise FormatError(tr("the file ends before its checksum"))
    reader.take(3, Field.CHECKSUM)
    fine_times = reader.take((end - start) // 8, Field.TIMES) if data[0] == _FREESWEEPER else b""
    reader.take(_CHECKSUM_BYTES, Field.CHECKSUM)
    player, program = _read_names(data[reader.offset : reader.offset + 2000])
    recording = _read_events(data, start, end, fine_times)
    stamp = re.sub(rb"^W\w+\|", b"", summary[1])  # a custom board's size comes first
    return replay_from_events(
        "avf",
        grid,
        recording,
        questions=data[summary.start() - 2] == _QUESTIONS_ON,
        player=player,
        program=program,
        started_at=written_time(stamp),
    )


def _read_board(reader: ByteReader) -> Grid:
    level = reader.take(6, Field.HEADER)[5]
    if level in _LEVELS:
        rows, columns, mines = _LEVELS[level]
    else:
        columns, rows = reader.number(1, Field.HEADER) + 1, reader.number(1, Field.HEADER) + 1
        mines = reader.number(2, Field.HEADER)
    return reader.mine_list(rows, columns, mines, first=1, row_first=True)


def _first_event(data: bytes, start: int, columns: int) -> int:
    """Skip some bytes of unknown length, to the first event: in second 1, and near the board."""
    for at in range(start, min(start + 64, len(data) - 2)):
        if _KINDS[data[at]] and data[at + 1] <= max(1, columns // 16) and data[at + 2] == 1:
            return at
    raise FormatError(tr("the events are missing, or the file ends before them"))


def _end_of_events(data: bytes, at: int) -> int:
    raw, size = data, len(data)
    while at + 8 <= size:
        if raw[at + 2] == 0 and raw[at + 6] == 0:  # seconds count from 1, so 0 marks the end
            return at
        at += 8
    raise ends_inside(Field.EVENTS, size)


def _read_events(data: bytes, at: int, end: int, fine_times: bytes) -> Recording:
    recording = Recording()
    raw, kinds, number = data, _KINDS, 0
    while at + 8 <= end <= len(data):
        kind = kinds[raw[at]]
        if not kind:
            raise unknown_event(raw[at], at)
        time_ms = (raw[at + 6] * 256 + raw[at + 2] - 1) * 1000 + raw[at + 4] * 10
        if number < len(fine_times):
            time_ms += fine_times[number] & 15
        recording.add(
            time_ms, kind, raw[at + 1] * 256 + raw[at + 3], raw[at + 5] * 256 + raw[at + 7]
        )
        at += 8
        number += 1
    return recording


def _read_names(tail: bytes) -> tuple[str, str]:
    """Return the player and the program, from the last two lines."""
    lines = tail.rstrip(b"\r\n").split(b"\r")
    if len(lines) < (4 if tail.startswith(b"RealTime") else 2):
        raise FormatError(tr("the file ends inside its closing lines"))
    return read_name(lines[len(lines) - 2]), program_name(lines[len(lines) - 1])
