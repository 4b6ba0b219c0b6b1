"""A game's record as compressed parts. A game in progress grows by one part a save."""

import json
import zlib
from array import array
from collections.abc import Iterable

from demine.core.cells import NO_CELL
from demine.core.errors import FormatError
from demine.core.grid import Grid
from demine.core.layouts import from_bitmap, to_bitmap
from demine.core.moves import Action, Move, Record
from demine.core.rules import Rules
from demine.language import tr

_BEFORE_ANY_MOVE = -1
_MAX_BYTES = 256 * 1024 * 1024
_ACTIONS = {action.value: action for action in Action}
_WITHOUT_A_CELL = (Action.UNDO, Action.MISS, Action.AUTO_FLAG)


def pack(record: Record, moves: range, pointer: range) -> bytes:
    """Return the part that holds these stretches of a record's moves and pointer numbers."""
    laid = {number: record.laid[number] for number in moves if number in record.laid}
    if moves.start == 0 and record.grid is not None:
        laid[_BEFORE_ANY_MOVE] = record.grid
    part = {
        "moves": [
            value
            for move in record.moves[moves.start : moves.stop]
            for value in (move.action, move.cell, move.time_ms)
        ],
        "laid": {number: to_bitmap(grid).hex() for number, grid in laid.items()},
        "pointer": list(record.pointer[pointer.start : pointer.stop]),
    }
    return zlib.compress(json.dumps(part, separators=(",", ":")).encode())


def unpack(rules: Rules, seed: int, parts: Iterable[bytes]) -> Record:
    """Join a game's parts. Raises FormatError if one is damaged."""
    numbers, pointer = array("q"), array("i")
    laid: dict[int, Grid] = {}
    try:
        for data in parts:
            part = json.loads(zlib.decompressobj().decompress(data, _MAX_BYTES))
            numbers.extend(part["moves"])
            pointer.extend(part["pointer"])
            for number, bitmap in part["laid"].items():
                laid[int(number)] = from_bitmap(rules.rows, rules.columns, bytes.fromhex(bitmap))
        moves = [
            Move(action=_ACTIONS[action], cell=cell, time_ms=time_ms)
            for action, cell, time_ms in zip(
                numbers[::3], numbers[1::3], numbers[2::3], strict=True
            )
        ]
    except (zlib.error, ValueError, LookupError, TypeError, AttributeError, OverflowError) as error:
        raise FormatError(tr("the moves of this game are damaged")) from error
    cells = rules.rows * rules.columns
    if not laid or not all(
        0 <= move.cell < cells or (move.cell == NO_CELL and move.action in _WITHOUT_A_CELL)
        for move in moves
    ):
        raise FormatError(tr("the board of this game is damaged"))
    return Record(rules, seed, laid.pop(_BEFORE_ANY_MOVE, None), moves, laid, pointer)
