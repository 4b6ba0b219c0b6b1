"""A game's record as compressed parts. A game in progress grows by one part a save."""

import json
import zlib
from array import array
from collections.abc import Iterable, Sequence

from demine.core.cells import NO_CELL
from demine.core.errors import FormatError
from demine.core.grid import Grid
from demine.core.layouts import from_bitmap, to_bitmap
from demine.core.moves import MISSES, Action, Laid, Move, Record
from demine.core.rules import Rules
from demine.language import tr

_BEFORE_ANY_MOVE = -1
_MAX_BYTES = 256 * 1024 * 1024
_LONGEST_PATH = 1e15
_ACTIONS = {action.value: action for action in Action}
_WITHOUT_A_CELL = (Action.UNDO, Action.AUTO_FLAG, *MISSES)
_SIGNS_OF_DAMAGE = (
    zlib.error,
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    OverflowError,
    RecursionError,
)


def pack(record: Record, moves: range, pointer: range) -> bytes:
    """Return the part that holds these stretches of a record's moves and pointer numbers."""
    laid = {number: record.laid[number] for number in moves if number in record.laid}
    if moves.start == 0 and record.grid is not None:
        laid[_BEFORE_ANY_MOVE] = record.grid
    part: dict[str, object] = {
        "moves": [
            value
            for move in record.moves[moves.start : moves.stop]
            for value in (move.action, move.cell, move.time_ms)
        ],
        "laid": {at: to_bitmap(new).hex() for at, new in laid.items() if isinstance(new, Grid)},
        "pointer": list(record.pointer[pointer.start : pointer.stop]),
    }
    if moved := {at: list(new) for at, new in laid.items() if not isinstance(new, Grid)}:
        part["moved"] = moved
    if record.path is not None:
        part["path"] = record.path
    return zlib.compress(json.dumps(part, separators=(",", ":")).encode())


def is_intact(part: bytes) -> bool:
    """Say whether a part still has its checksum, whatever it holds."""
    stream = zlib.decompressobj()
    try:
        stream.decompress(part, _MAX_BYTES)
    except (zlib.error, TypeError):
        return False
    return stream.eof


def unpack(rules: Rules, seed: int, parts: Iterable[bytes]) -> Record:
    """Join a game's parts. Raises FormatError if one is damaged."""
    numbers, pointer = array("q"), array("i")
    grids: dict[int, Grid] = {}
    moved: dict[int, Sequence[int]] = {}
    cells, path = rules.rows * rules.columns, None
    try:
        for data in parts:
            part = json.loads(zlib.decompressobj().decompress(data, _MAX_BYTES))
            numbers.extend(part["moves"])
            pointer.extend(part["pointer"])
            if 0 <= part.get("path", -1) < _LONGEST_PATH:
                path = float(part["path"])
            for number, bitmap in part["laid"].items():
                grids[int(number)] = from_bitmap(rules.rows, rules.columns, bytes.fromhex(bitmap))
            for number, flipped in part.get("moved", {}).items():
                moved[int(number)] = array("i", flipped)
        moves = [
            Move(action=_ACTIONS[action], cell=cell, time_ms=time_ms)
            for action, cell, time_ms in zip(
                numbers[::3], numbers[1::3], numbers[2::3], strict=True
            )
        ]
    except _SIGNS_OF_DAMAGE as error:
        raise FormatError(tr("the moves of this game are damaged")) from error
    on_the_board = all(
        0 <= move.cell < cells or (move.cell == NO_CELL and move.action in _WITHOUT_A_CELL)
        for move in moves
    )
    if not (grids and on_the_board and _can_follow(moved, grids, cells)):
        raise FormatError(tr("the board of this game is damaged"))
    first = grids.pop(_BEFORE_ANY_MOVE, None)
    laid: dict[int, Laid] = {**grids, **moved}
    return Record(rules, seed, first, moves, laid, pointer, path)


def _can_follow(moved: dict[int, Sequence[int]], grids: dict[int, Grid], cells: int) -> bool:
    """Say whether each list comes after a layout, and holds pairs of different cells."""
    earliest = max(min(grids) + 1, 0)
    return all(
        number >= earliest
        and number not in grids
        and len(set(flipped)) == len(flipped)
        and len(flipped) % 2 == 0
        and all(0 <= cell < cells for cell in flipped)
        for number, flipped in moved.items()
    )
