"""RMV, the replays of Viennasweeper, in formats 1 and 2."""

from demine.core.errors import FormatError
from demine.core.moves import POINTER_SCALE
from demine.core.rules import Mode
from demine.formats.byte_reader import ByteReader, Field, unknown_event
from demine.formats.contents import Replay
from demine.formats.replays.events import EARLY_FLAG, LEFT_DOWN, LEFT_UP, MOVE, Recording, to_signed
from demine.formats.replays.events_to_moves import replay_from_events
from demine.formats.replays.headers import mode_of, program_name, unix_time
from demine.formats.replays.names import read_name
from demine.language import number, tr

_SECTIONS = {
    1: (
        Field.RESULT,
        Field.VERSION,
        Field.PLAYER,
        Field.BOARD,
        Field.EARLY_FLAGS,
        Field.PROPERTIES,
    ),
    2: (
        Field.VERSION,
        Field.PLAYER,
        Field.BOARD,
        Field.EARLY_FLAGS,
        Field.PROPERTIES,
        Field.EXTENSIONS,
    ),
}
_BOARD_IN_WINDOW = {1: (12, 56), 2: (0, 0)}  # format 1 measures the pointer from the window
_UNAIDED_IN_FORMAT_1 = (0, 3)  # standard and density; its other two modes are known board and cheat


def read(data: bytes) -> Replay:
    version, sections, start, end = _split(data)
    board = sections[Field.BOARD]
    started_at = unix_time(board.number(4, Field.BOARD))
    grid = board.board()
    section = sections[Field.PROPERTIES]
    properties = section.take(4 if version == 1 else 7, Field.PROPERTIES)
    if version == 1:
        mode, assisted = Mode.CLASSIC, properties[2] not in _UNAIDED_IN_FORMAT_1
        cell_size = POINTER_SCALE
        utf8 = section.remaining > 0 and section.number(1, Field.PROPERTIES) == 1
    else:
        mode, assisted = mode_of(properties[2])
        cell_size, utf8 = properties[6], True
    recording = Recording(cell_size)
    flags = sections[Field.EARLY_FLAGS]
    for _ in range(flags.number(2, Field.EARLY_FLAGS) if flags.remaining else 0):
        column, row = flags.take(2, Field.EARLY_FLAGS)
        middle = cell_size // 2
        recording.add(0, EARLY_FLAG, column * cell_size + middle, row * cell_size + middle)
    left, top = _BOARD_IN_WINDOW[version]
    _read_events(data, start, end, left, top, recording)
    names, notice = sections[Field.PLAYER], sections[Field.VERSION]
    player = names.counted(1, Field.PLAYER) if names.number(2, Field.PLAYER) else b""
    return replay_from_events(
        "rmv",
        grid,
        recording,
        questions=properties[0] != 0,
        player=read_name(player, utf8=utf8),
        program=program_name(notice.take(notice.remaining, Field.VERSION)),
        started_at=started_at,
        mode=mode,
        assisted=assisted,
    )


def _split(data: bytes) -> tuple[int, dict[Field, ByteReader], int, int]:
    """Return the format's version, the small sections, and where the events start and end."""
    reader = ByteReader(data, 4)
    version = reader.number(2, Field.HEADER)
    if version not in _SECTIONS:
        raise FormatError(
            tr("format {version} is unknown: only 1 and 2 can be read", version=version)
        )
    reader.take(4 if version == 1 else 6, Field.HEADER)  # ends in a file size, which is often wrong
    sizes = {field: reader.number(2, Field.HEADER) for field in _SECTIONS[version]}
    events_size, checksum_size = reader.number(4, Field.HEADER), reader.number(2, Field.HEADER)
    sections = {field: reader.section(size, field) for field, size in sizes.items()}
    events = reader.section(events_size, Field.EVENTS)
    reader.take(checksum_size, Field.CHECKSUM)
    return version, sections, events.offset, events.offset + events_size


def _read_events(data: bytes, at: int, end: int, left: int, top: int, recording: Recording) -> None:
    raw, end = data, min(end, len(data))
    time_ms = x = y = 0
    is_first = True
    while at < end:
        code = raw[at]
        if 15 <= code <= 17:  # lost, won or abandoned
            return
        if 1 <= code <= 7:  # the same numbers as our kinds
            if at + 9 > end:
                break
            time_ms = raw[at + 1] << 16 | raw[at + 2] << 8 | raw[at + 3]
            x = to_signed(raw[at + 5] << 8 | raw[at + 6], 16) - left
            y = to_signed(raw[at + 7] << 8 | raw[at + 8], 16) - top
            if is_first and code == LEFT_UP:  # the press came before the recording
                recording.add(time_ms, LEFT_DOWN, x, y)
            is_first = False
            recording.add(time_ms, code, x, y)
            at += 9
        elif code == 28:  # a small step of the pointer
            if at + 3 > end:
                break
            time_ms += raw[at + 1]
            x += to_signed(raw[at + 2] >> 4, 4)
            y += to_signed(raw[at + 2] & 15, 4)
            recording.add(time_ms, MOVE, x, y)
            at += 3
        elif code == 0:  # the clock changed
            at += 5
        elif 9 <= code <= 27:  # a cell changed its look
            at += 3
        else:
            raise unknown_event(code, at)
    raise FormatError(
        tr("the events stop at byte {offset}, before the end of the game", offset=number(end))
    )
