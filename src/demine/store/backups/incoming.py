"""A backup's rows, checked before any of them may enter the history."""

import re
from sqlite3 import Row
from typing import NamedTuple

from demine.core.errors import FormatError, InputError
from demine.core.game import Game
from demine.core.grid import Grid
from demine.core.history import Entry, Result
from demine.core.moves import Record
from demine.core.position import Position
from demine.core.rules import Rules
from demine.store import decisions, games, packing
from demine.store.practice import is_time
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
    is_whole: bool  # they can be replayed

    @property
    def soundness(self) -> tuple[bool, bool]:
        return self.is_whole, bool(self.parts)


def checked(game: Stored) -> Checked | None:
    """Return a game with only the parts that are whole, or None if its row makes no sense."""
    try:
        entry = entry_of(game.row)
        seed, moves, pointer = (
            whole_number_in(game.row, name) for name in ("seed", "moves", "pointer")
        )
    except FormatError:
        return None
    is_over = entry.result is not Result.UNFINISHED
    if not (entry.id and is_count(moves) and is_count(pointer)):
        return None
    if entry.solved_bbbv > entry.bbbv or (is_over and entry.in_progress):
        return None
    parts, is_whole = _best_parts(game.parts, entry, moves, pointer)
    if entry.in_progress and not is_whole:
        parts, moves, pointer = [], 0, 0  # so that any copy with moves counts as played further
    mark = game.row["fingerprint"]
    row = entry_row(entry) | {
        "seed": str(seed),
        "moves": moves,
        "pointer": pointer,
        "fingerprint": mark if isinstance(mark, str) and re.fullmatch(r"\w+", mark) else None,
        "reviewed": bool(game.row["reviewed"]),
    }
    return Checked(entry, row, moves, parts, is_whole)


def agrees_with_its_moves(game: Checked) -> bool:
    """Say whether a finished game's row describes its moves, which have a checksum."""
    try:
        played = Game.from_record(packing.unpack(game.entry.rules, 0, game.parts))
    except FormatError:
        return False
    mark = games.fingerprint(game.entry, played.grid)
    return (Result.of(played), mark) == (game.entry.result, game.row["fingerprint"])


def _best_parts(
    parts: list[bytes], entry: Entry, moves: int, pointer: int
) -> tuple[list[bytes], bool]:
    """Return the parts to keep, and whether they make this game's whole record."""
    # Among what was salvaged, a finished game's one part can lie beside older ones.
    for choice in [parts, *([part] for part in parts[::-1] if len(parts) > 1)]:
        if record := _record_in(choice, entry.rules):
            if (len(record.moves), len(record.pointer)) == (moves, pointer):
                return choice, True
        elif len(parts) == 1 and packing.is_intact(parts[0]):
            return parts, False  # it is the row that is damaged, and that may yet be mended
    return [], False


def _record_in(parts: list[bytes], rules: Rules) -> Record | None:
    try:
        record = packing.unpack(rules, 0, parts)
    except FormatError:
        return None
    layouts = [grid for grid in (record.grid, *record.laid.values()) if isinstance(grid, Grid)]
    return record if all(grid.get_num_bombs() == rules.mines for grid in layouts) else None


def is_setting(row: Row) -> bool:
    """Whether its value makes sense is for `app.settings` to say, each time that it is read."""
    return _is_name(row["name"]) and isinstance(row["value"], str)


def is_drill(row: Row) -> bool:
    try:
        Position.parse(str(row["position"]))
    except InputError:
        return False
    return _is_name(row["pattern"]) and is_count(row["streak"]) and is_time(row["due"])


def is_lapse(row: Row) -> bool:
    counts = is_count(row["number"]) and is_count(row["time_ms"]) and row["lost_game"] in (0, 1)
    return _is_name(row["pattern"]) and counts


def is_decision(row: Row) -> bool:
    is_known = row["matter"] in decisions.MATTERS and row["holds"] in (0, 1)
    return is_known and _is_name(row["game"]) and is_time(row["at"])


def _is_name(value: object) -> bool:
    return isinstance(value, str) and len(value) <= _LONGEST_NAME and value.isprintable()
