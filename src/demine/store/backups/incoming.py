"""A backup's rows, checked before any of them may enter the history."""

import re
from collections.abc import Iterator, Sequence
from math import isfinite
from sqlite3 import Connection, Row
from typing import NamedTuple

from demine.core.errors import FormatError, InputError
from demine.core.history import Entry
from demine.core.position import Position
from demine.store import games, packing
from demine.store.rows import ENTRY_COLUMNS, entry_of, entry_row, is_count, whole_number_in

# All but the number and the owner, which mean nothing in another database.
GAME_COLUMNS = f"{ENTRY_COLUMNS}, seed, moves, pointer, fingerprint, reviewed"

_LONGEST_NAME = 100


class Stored(NamedTuple):
    """A game as a database has it, unchecked."""

    row: Row
    parts: list[bytes]


class Checked(NamedTuple):
    entry: Entry
    row: dict[str, object]
    moves: int
    parts: list[bytes]  # none if its moves are lost; its result still counts


def stored_games(db: Connection) -> Iterator[Stored]:
    for row in db.execute(f"SELECT {GAME_COLUMNS}, number FROM games ORDER BY number"):
        yield Stored(row, games.stored_parts(db, row["number"]))


def checked(game: Stored) -> Checked | None:
    """Return a game with only the parts that are whole, or None if its row makes no sense."""
    try:
        entry = entry_of(game.row)
        seed, moves, pointer = (
            whole_number_in(game.row, name) for name in ("seed", "moves", "pointer")
        )
    except FormatError:
        return None
    if not (is_count(moves) and is_count(pointer)):
        return None
    # Among what was salvaged, a finished game's one part can lie beside older ones.
    choices = [game.parts, *([part] for part in game.parts[::-1] if len(game.parts) > 1)]
    parts = next((each for each in choices if _are_whole(each, entry, moves, pointer)), [])
    if not parts and entry.in_progress:
        moves = pointer = 0  # so that any copy with moves counts as played further
    mark = game.row["fingerprint"]
    row = entry_row(entry) | {
        "seed": str(seed),
        "moves": moves,
        "pointer": pointer,
        "fingerprint": mark if isinstance(mark, str) and re.fullmatch(r"\w+", mark) else None,
        "reviewed": bool(game.row["reviewed"]),
    }
    return Checked(entry, row, moves, parts)


def _are_whole(parts: Sequence[bytes], entry: Entry, moves: int, pointer: int) -> bool:
    try:
        record = packing.unpack(entry.rules, 0, parts)
    except FormatError:
        return False
    return (len(record.moves), len(record.pointer)) == (moves, pointer)


def is_setting(row: Row) -> bool:
    """Whether its value makes sense is for `app.settings` to say, each time that it is read."""
    return _is_name(row["name"]) and isinstance(row["value"], str)


def is_drill(row: Row) -> bool:
    try:
        Position.parse(str(row["position"]))
    except InputError:
        return False
    is_time = isinstance(row["due"], float) and isfinite(row["due"])
    return _is_name(row["pattern"]) and is_count(row["streak"]) and is_time


def is_lapse(row: Row) -> bool:
    counts = is_count(row["number"]) and is_count(row["time_ms"]) and row["lost_game"] in (0, 1)
    return _is_name(row["pattern"]) and counts


def _is_name(value: object) -> bool:
    return isinstance(value, str) and len(value) <= _LONGEST_NAME and value.isprintable()
