"""A stretch of a game's record as bytes. A game in progress grows by appending these."""

import json
import zlib
from array import array
from collections.abc import Iterable
from itertools import chain

from demine.core.grid import Grid
from demine.core.layouts import from_bitmap, to_bitmap
from demine.core.moves import Action, Move, Record
from demine.core.rules import Rules

_BEFORE_ANY_MOVE = -1
_MAX_BYTES = 256 * 1024 * 1024


def encode(record: Record, moves: range, pointer: range) -> bytes:
    laid = {number: record.laid[number] for number in moves if number in record.laid}
    if moves.start == 0 and record.grid is not None:
        laid[_BEFORE_ANY_MOVE] = record.grid
    part = {
        "moves": list(chain.from_iterable(record.moves[moves.start : moves.stop])),
        "laid": {number: to_bitmap(grid).hex() for number, grid in laid.items()},
        "pointer": list(record.pointer[pointer.start : pointer.stop]),
    }
    return zlib.compress(json.dumps(part, separators=(",", ":")).encode())


def decode(rules: Rules, seed: int, parts: Iterable[bytes]) -> Record:
    """Join a game's parts. Raises ValueError if one is damaged."""
    numbers, pointer = array("q"), array("i")
    laid: dict[int, Grid] = {}
    try:
        for data in parts:
            part = json.loads(zlib.decompressobj().decompress(data, _MAX_BYTES))
            numbers.extend(part["moves"])
            pointer.extend(part["pointer"])
            for number, bitmap in part["laid"].items():
                laid[int(number)] = from_bitmap(rules.rows, rules.columns, bytes.fromhex(bitmap))
        actions = map({action.value: action for action in Action}.__getitem__, numbers[0::3])
        moves = list(map(Move._make, zip(actions, numbers[1::3], numbers[2::3], strict=True)))
    except (zlib.error, ValueError, LookupError, TypeError, AttributeError, OverflowError) as error:
        raise ValueError("the moves of this game are damaged") from error
    if not laid or max(numbers[1::3], default=0) >= rules.rows * rules.columns:
        raise ValueError("the board of this game is damaged")
    return Record(rules, seed, laid.pop(_BEFORE_ANY_MOVE, None), moves, laid, pointer)
