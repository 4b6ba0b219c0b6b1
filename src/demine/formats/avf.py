"""AVF, the replays of Minesweeper Arbiter."""

import re

from demine.core.grid import Grid
from demine.formats import events
from demine.formats.contents import Replay
from demine.formats.cursor import Cursor, ends_inside, unknown_event
from demine.formats.events import Recording
from demine.formats.headers import player_name, written_time
from demine.formats.playback import play_back

_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (16, 30, 99)}
_QUESTIONS_ON = 17
_FREESWEEPER = 0  # in place of a version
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
    cursor = Cursor(data)
    grid = _read_board(cursor)
    # The block before the summary is opaque, and may hold a lone bracket.
    summary = re.compile(rb"\[\d\|([^\]]{0,200})\]").search(
        data, cursor.offset, cursor.offset + 1200
    )
    if not summary:
        raise ValueError("the summary is missing, or the file ends before it")
    start = _first_event(data, summary.end(), grid.get_num_columns())
    end = _end_of_events(data, start)
    cursor.offset = data.find(b"cs=", end)
    if cursor.offset < 0:
        raise ValueError("the file ends before its checksum")
    cursor.take(3, "checksum")
    fine_times = cursor.take((end - start) // 8, "times") if data[0] == _FREESWEEPER else b""
    cursor.take(_CHECKSUM_BYTES, "checksum")
    player = _read_player(data[cursor.offset : cursor.offset + 2000])
    recording = _read_events(data, start, end, fine_times)
    replay = play_back("avf", grid, recording, questions=data[summary.start() - 2] == _QUESTIONS_ON)
    stamp = re.sub(rb"^W\w+\|", b"", summary[1])  # a custom board's size comes first
    return replay._replace(player=player, started_at=written_time(stamp))


def _read_board(cursor: Cursor) -> Grid:
    level = cursor.take(6, "header")[5]
    if level in _LEVELS:
        rows, columns, mines = _LEVELS[level]
    else:
        columns, rows = cursor.number(1, "header") + 1, cursor.number(1, "header") + 1
        mines = cursor.number(2, "header")
    return cursor.mine_list(rows, columns, mines, first=1, row_first=True)


def _first_event(data: bytes, start: int, columns: int) -> int:
    """Step over the filler, to the first record that is in second 1 and near the board."""
    for at in range(start, min(start + 64, len(data) - 2)):
        if _KINDS[data[at]] and data[at + 1] <= max(1, columns // 16) and data[at + 2] == 1:
            return at
    raise ValueError("the events are missing, or the file ends before them")


def _end_of_events(data: bytes, at: int) -> int:
    raw, size = data, len(data)
    while at + 8 <= size:
        if raw[at + 2] == 0 and raw[at + 6] == 0:  # seconds count from 1
            return at
        at += 8
    raise ends_inside("events", size)


def _read_events(data: bytes, at: int, end: int, fine_times: bytes) -> Recording:
    recording = Recording()
    raw, kinds, number = data, _KINDS, 0
    while at < end:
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


def _read_player(tail: bytes) -> str:
    lines = tail.rstrip(b"\r\n").split(b"\r")
    if len(lines) < (4 if tail.startswith(b"RealTime") else 2):
        raise ValueError("the file ends inside its closing lines")
    return player_name(lines[len(lines) - 2])
