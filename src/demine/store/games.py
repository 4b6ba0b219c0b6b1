"""Writing games to the history, and reading them back."""

from contextlib import suppress
from dataclasses import astuple
from sqlite3 import Connection
from typing import NamedTuple

from demine.core.grid import Grid
from demine.core.moves import Record
from demine.core.rules import Rules
from demine.store import parts
from demine.store.entries import COLUMNS, RULES, SELECTED, Entry, from_row, to_row

_UPSERT = f"""
    INSERT INTO games ({SELECTED}, seed, moves, pointer, fingerprint, owner)
    VALUES ({", ".join("?" * (len(COLUMNS) + 5))})
    ON CONFLICT (id) DO UPDATE SET reviewed = 0, {
    ", ".join(
        f"{name} = excluded.{name}"
        for name in (*COLUMNS, "moves", "pointer", "fingerprint", "owner")
    )
}
"""


class Snapshot(NamedTuple):
    """A game at one moment. The record may still be growing: only the stated lengths count."""

    entry: Entry
    record: Record
    moves: int
    pointer: int
    grid: Grid | None  # the layout as it lies at that moment


def fingerprint(entry: Entry, grid: Grid | None) -> str | None:
    """Return what two copies of a finished game share, whichever format they came through."""
    if grid is None or entry.in_progress:
        return None
    from hashlib import sha256

    facts = (
        f"{entry.rules.columns} {entry.start} {entry.time_ms} {entry.solved_bbbv} {entry.player}"
    )
    return sha256(grid.layout + facts.encode(errors="replace")).hexdigest()[:32]


def save(db: Connection, snapshot: Snapshot, owner: str = "") -> None:
    """Append whatever the database lacks of this game, so a failed save heals at the next."""
    entry, record, moves, pointer, grid = snapshot
    find = "SELECT number, moves, pointer FROM games WHERE id = ?"
    _, saved_moves, saved_pointer = db.execute(find, [entry.id]).fetchone() or (0, 0, 0)
    extras = (str(record.seed), moves, pointer, fingerprint(entry, grid), owner)
    db.execute(_UPSERT, (*to_row(entry), *extras))
    number = db.execute(find, [entry.id]).fetchone()[0]
    if not entry.in_progress or saved_moves == 0:  # a finished game is one part: it packs better
        db.execute("DELETE FROM parts WHERE game = ?", [number])
        saved_moves = saved_pointer = 0
    elif (saved_moves, saved_pointer) == (moves, pointer):
        return
    part = parts.encode(record, range(saved_moves, moves), range(saved_pointer, pointer))
    db.execute("INSERT INTO parts VALUES (?, ?)", [number, part])


def add_imported(db: Connection, snapshot: Snapshot) -> bool:
    """Add a game unless a copy of it is there already. Returns whether it was new."""
    mark = fingerprint(snapshot.entry, snapshot.grid)
    if db.execute("SELECT 1 FROM games WHERE fingerprint = ?", [mark]).fetchone():
        if snapshot.entry.own:
            db.execute("UPDATE games SET own = 1 WHERE fingerprint = ?", [mark])
        return False
    # The id comes from the game too, so that two machines that import it merge into one.
    save(db, snapshot._replace(entry=snapshot.entry._replace(id=str(mark))))
    return True


def load(db: Connection, game_id: str) -> tuple[Entry, Record]:
    """Raises ValueError if the game is missing or damaged."""
    query = f"SELECT number, seed, {SELECTED} FROM games WHERE id = ?"
    if not (row := db.execute(query, [game_id]).fetchone()):
        raise ValueError("that game is not in the history")
    entry = from_row(row[2:])
    return entry, parts.decode(entry.rules, int(row[1]), stored_parts(db, row[0]))


def stored_parts(db: Connection, number: int) -> list[bytes]:
    query = "SELECT data FROM parts WHERE game = ? ORDER BY rowid"
    return [data for (data,) in db.execute(query, [number])]


def total(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM games").fetchone()[0])


def newest(db: Connection, limit: int = -1, offset: int = 0) -> list[Entry]:
    """Return a page of the history, newest first, without any line that cannot be read."""
    query = f"SELECT {SELECTED} FROM games ORDER BY started_at DESC, number DESC LIMIT ? OFFSET ?"
    entries = []
    for row in db.execute(query, [limit, offset]):
        with suppress(ValueError):
            entries.append(from_row(row))
    return entries


def has_seed(db: Connection, rules: Rules, seed: int) -> bool:
    query = "SELECT 1 FROM games WHERE seed = ? AND rows = ? AND columns = ? LIMIT 1"
    return db.execute(query, [str(seed), rules.rows, rules.columns]).fetchone() is not None


def in_progress(db: Connection, rules: Rules | None) -> list[tuple[str, str]]:
    """Return the id and owner of each unfinished game (with these rules), newest first."""
    query = f"""
        SELECT id, owner, {", ".join(RULES)} FROM games INDEXED BY games_in_progress
        WHERE in_progress ORDER BY started_at DESC
    """
    return [row[:2] for row in db.execute(query) if rules is None or row[2:] == astuple(rules)]


def claim(db: Connection, game_id: str, former_owner: str, owner: str) -> bool:
    query = "UPDATE games SET owner = ? WHERE id = ? AND owner = ? AND in_progress"
    return db.execute(query, [owner, game_id, former_owner]).rowcount == 1


def give_up(db: Connection, game_id: str) -> None:
    db.execute("UPDATE games SET in_progress = 0 WHERE id = ?", [game_id])
