"""RAWVF, the replays in text that many programs can write."""

import re
from datetime import UTC, datetime

from demine import __version__
from demine.core import text
from demine.core.errors import FormatError
from demine.core.grid import Grid
from demine.core.moves import POINTER_SCALE
from demine.core.rules import Mode
from demine.formats.checks import check_stated_mines, check_stated_size, stated_number
from demine.formats.contents import Contents, Replay, replay_in
from demine.formats.replays.events import Recording
from demine.formats.replays.events_to_moves import replay_from_events
from demine.formats.replays.headers import unix_time, was_recorded_elsewhere, written_time
from demine.formats.replays.moves_to_events import events_of
from demine.formats.replays.names import name_bytes, read_name
from demine.formats.replays.rawvf_events import KIND_NAMES, read_events
from demine.language import tr, tr_count

_MAX_HEADER_BYTES = 64 * 1024
_LEVELS = {(8, 8, 10): "Beginner", (16, 16, 40): "Intermediate", (16, 30, 99): "Expert"}
# Any other mode stands for a game with some help, such as UPK or LlamaSweeper's "Cheat (hinted)".
_UNAIDED_MODES = {
    "classic": Mode.CLASSIC,
    "density": Mode.CLASSIC,
    "classic ng": Mode.NO_GUESS,
}
_FROM_TEXT = bytes(letter == ord("*") for letter in range(256))
_LINE = re.compile(rb"\s*([^\n]*)")


def read(data: bytes) -> Replay:
    data = _plain_lines(data)
    board = re.search(rb"(?im)^[ \t]*board[ \t]*:", data[:_MAX_HEADER_BYTES])
    if not board:
        raise FormatError(
            tr("the line '{key}:' is missing, or the file ends before it", key="Board")
        )
    pairs = (line.partition(b":") for line in data[: board.start()].split(b"\n"))
    header = {key.strip().lower().decode("latin-1"): value.strip() for key, _, value in pairs}
    words = {key: value.lower().decode("latin-1") for key, value in header.items()}
    if words.get("level") == "marathon":
        raise FormatError(tr("the marathon level has other rules, which demine cannot play"))
    if words.get("mode") == "cheat":
        raise FormatError(tr("the cheat mode has other rules, which demine cannot play"))
    grid, start = _read_board(data, board.end(), words)
    recording = Recording(_number(words, "SquareSize") if "squaresize" in words else POINTER_SCALE)
    read_events(data, start, recording)
    if not recording.length:
        raise FormatError(tr("the events are missing, or the file ends before them"))
    questions = "on" in (words.get("marks"), words.get("questionmarks"))
    mode, assisted = _mode(words)
    program = header.get("program", b"") + b" " + header.get("version", b"")
    return replay_from_events(
        "rawvf",
        grid,
        recording,
        questions=questions,
        click_chords=words.get("superclick") == "on",
        player=read_name(header.get("player", b"")),
        program=read_name(header.get("convertedfrom", program)),
        started_at=written_time(header.get("timestamp", b"")),
        mode=mode,
        assisted=assisted,
    )


def _mode(words: dict[str, str]) -> tuple[Mode, bool]:
    """Return the mode that a header states, and whether the player had help."""
    stated = " ".join(words.get("mode", "").split()) or "classic"
    ours = next((mode for mode in Mode if mode == words.get("dealing")), None)
    return ours or _UNAIDED_MODES.get(stated, Mode.CLASSIC), stated not in _UNAIDED_MODES


def _plain_lines(data: bytes) -> bytes:
    """Undo what an editor may have done. It stays bytes, since a name can be in any encoding."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")) or 0 in data[:2]:
        data = text.decode(data).encode()
    data = data.removeprefix(b"\xef\xbb\xbf")
    return data if b"\n" in data[:_MAX_HEADER_BYTES] else data.replace(b"\r", b"\n")


def _number(words: dict[str, str], key: str) -> int:
    """Return the number on one line of the header. `key` is spelled as files have it."""
    return stated_number(key, words.get(key.lower()))


def _read_board(data: bytes, at: int, words: dict[str, str]) -> tuple[Grid, int]:
    """Return the layout that starts at `at`, and where it ends."""
    rows, columns, mines = (_number(words, key) for key in ("Height", "Width", "Mines"))
    check_stated_size(rows, columns)
    layout = bytearray()
    for row_number, line in zip(range(1, rows + 1), _LINE.finditer(data, at), strict=False):
        row, at = line[1].rstrip(), line.end()
        if len(row) != columns or b":" in row:
            if at == len(data):
                break
            raise FormatError(
                tr_count(
                    "row {row} of the board does not have the {count} cell stated",
                    "row {row} of the board does not have the {count} cells stated",
                    columns,
                    row=row_number,
                )
            )
        layout += row.translate(_FROM_TEXT)
    if len(layout) < rows * columns:
        raise FormatError(tr("the file ends inside the board"))
    grid = Grid.from_layout(rows, columns, layout)
    check_stated_mines(mines, grid)
    return grid, at


def write(contents: Contents) -> bytes:
    replay = replay_in(contents, "RAWVF")
    rules = replay.record.rules
    rows, columns, mines = rules.rows, rules.columns, rules.mines
    start = unix_time(replay.started_at or 0)
    origin = name_bytes(replay.program).decode() if was_recorded_elsewhere(replay) else None
    header = {
        "RawVF_Version": "Rev6",
        "Program": "demine",
        "Version": __version__,
        "ConvertedFrom": origin,  # our own key
        "Player": name_bytes(replay.player).decode(),
        "Timestamp": start and datetime.fromtimestamp(int(start), UTC).isoformat(),
        "Level": _LEVELS.get((rows, columns, mines), "Custom"),
        "Width": columns,
        "Height": rows,
        "Mines": mines,
        "Marks": "Off",
        "Time": _seconds(replay.time_ms),
        "BBBV": replay.metrics.bbbv,
        "Mode": "UPK" if replay.assisted else "Classic",
        "Dealing": None if replay.mode == Mode.CLASSIC else replay.mode,  # our own key
    }
    lines = [f"{key}: {value}" for key, value in header.items() if value is not None]
    lines += ["Board:", str(replay.grid).replace(".", "0"), "Events:", ""]
    written = bytearray("\n".join(lines).encode())
    for event in events_of(replay, early_clicks_on_flags=True):
        x, y = event.x, event.y
        cell = f"{x // POINTER_SCALE + 1} {y // POINTER_SCALE + 1}"
        written += f"{_seconds(event.time_ms)} {KIND_NAMES[event.kind]} {cell} ({x} {y})\n".encode()
        if len(written) > text.MAX_FILE_BYTES:
            break  # the caller refuses it
    return bytes(written)


def _seconds(time_ms: int) -> str:
    return f"{time_ms // 1000}.{time_ms % 1000:03}"
