"""Writing games to the history, and reading them back."""

from contextlib import suppress
from dataclasses import replace
from sqlite3 import Connection

from demine.core.errors import FormatError
from demine.core.grid import Grid
from demine.core.history import Entry, Snapshot, StoredGame
from demine.core.rules import Rules
from demine.language import tr
from demine.store import packing
from demine.store.rows import (
    ENTRY_COLUMNS,
    entry_of,
    entry_row,
    insertion,
    rules_row,
    whole_number_in,
)


def fingerprint(entry: Entry, grid: Grid | None) -> str | None:
    """Return what two copies of a finished game share, whichever format they came through."""
    if grid is None or entry.in_progress:
        return None
    from hashlib import sha256  # only here: it loads OpenSSL, which costs a start 5 MB

    facts = (
        f"{entry.rules.columns} {entry.start} {entry.time_ms} {entry.solved_bbbv} {entry.player}"
    )
    return sha256(grid.layout + facts.encode(errors="replace")).hexdigest()[:32]


def save(db: Connection, snapshot: Snapshot, owner: str = "") -> None:
    """Append whatever the database lacks of this game, so a failed save heals at the next."""
    entry, moves, pointer = snapshot.entry, snapshot.moves, snapshot.pointer
    find = "SELECT number, moves, pointer FROM games WHERE id = ?"
    saved = db.execute(find, [entry.id]).fetchone()
    saved_moves, saved_pointer = (saved["moves"], saved["pointer"]) if saved else (0, 0)
    row = entry_row(entry) | {
        "seed": str(snapshot.record.seed),
        "moves": moves,
        "pointer": pointer,
        "fingerprint": fingerprint(entry, snapshot.grid),
        "owner": owner,
        "reviewed": False,
    }
    changes = ", ".join(f"{column} = excluded.{column}" for column in row)
    db.execute(f"INSERT {insertion('games', row)} ON CONFLICT (id) DO UPDATE SET {changes}", row)
    number = db.execute(find, [entry.id]).fetchone()["number"]
    if not entry.in_progress or saved_moves == 0:  # a finished game is one part: it packs better
        db.execute("DELETE FROM parts WHERE game = ?", [number])
        saved_moves = saved_pointer = 0
    elif (saved_moves, saved_pointer) == (moves, pointer):
        return
    part = packing.pack(snapshot.record, range(saved_moves, moves), range(saved_pointer, pointer))
    db.execute("INSERT INTO parts (game, data) VALUES (?, ?)", [number, part])


def add_imported(db: Connection, snapshot: Snapshot) -> bool:
    """Add a game unless a copy of it is there already. Returns whether it was new."""
    entry, mark = snapshot.entry, fingerprint(snapshot.entry, snapshot.grid)
    # Release 1.0 took some accented names for Chinese, and stored their games under those.
    misread = entry.player.encode("latin-1", "replace").decode("gbk", "replace")
    former = fingerprint(replace(entry, player=misread), snapshot.grid)
    copies = "fingerprint IN (:mark, :former)"
    values = entry_row(entry) | {"mark": mark, "former": former}
    if not db.execute(f"UPDATE games SET own = own OR :own WHERE {copies}", values).rowcount:
        # The id comes from the game too, so that two machines that import it merge into one.
        save(db, snapshot._replace(entry=replace(entry, id=str(mark))))
        return True
    # It misread some modes as well. Reading the same kind of file again mends both.
    changes = "player = :player, fingerprint = :mark, mode = :mode, assisted = assisted | :assisted"
    db.execute(f"UPDATE games SET {changes} WHERE {copies} AND source = :source", values)
    return False


def load(db: Connection, game_id: str) -> StoredGame:
    """Raises FormatError if the game is missing or damaged."""
    query = f"SELECT number, seed, {ENTRY_COLUMNS} FROM games WHERE id = ?"
    if not (row := db.execute(query, [game_id]).fetchone()):
        raise FormatError(tr("that game is not in the history"))
    entry, seed = entry_of(row), whole_number_in(row, "seed")
    return StoredGame(entry, packing.unpack(entry.rules, seed, stored_parts(db, row["number"])))


def stored_parts(db: Connection, number: int) -> list[bytes]:
    query = "SELECT data FROM parts WHERE game = ? ORDER BY rowid"
    return [row["data"] for row in db.execute(query, [number])]


def total(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM games").fetchone()[0])


def any_but(db: Connection, owner: str) -> bool:
    return (
        db.execute("SELECT 1 FROM games WHERE owner != ? LIMIT 1", [owner]).fetchone() is not None
    )


def without_moves(db: Connection) -> int:
    query = "SELECT count(*) FROM games WHERE number NOT IN (SELECT game FROM parts)"
    return int(db.execute(query).fetchone()[0])


def newest(db: Connection, limit: int = -1, offset: int = 0) -> list[Entry]:
    """Return a page of the history, newest first, without any line that cannot be read."""
    query = f"""
        SELECT {ENTRY_COLUMNS} FROM games ORDER BY started_at DESC, number DESC LIMIT ? OFFSET ?
    """
    entries = []
    for row in db.execute(query, [limit, offset]):
        with suppress(FormatError):
            entries.append(entry_of(row))
    return entries


def has_seed(db: Connection, rules: Rules, seed: int) -> bool:
    query = "SELECT 1 FROM games WHERE seed = ? AND rows = ? AND columns = ? LIMIT 1"
    return db.execute(query, [str(seed), rules.rows, rules.columns]).fetchone() is not None


def owners_in_progress(db: Connection, rules: Rules | None) -> dict[str, str]:
    """Return the owner of each unfinished game (with these rules) by its id, newest first."""
    wanted = rules_row(rules) if rules else {}
    query = f"""
        SELECT id, owner FROM games INDEXED BY games_in_progress
        WHERE in_progress {" ".join(f"AND {column} = :{column}" for column in wanted)}
        ORDER BY started_at DESC
    """
    return {row["id"]: row["owner"] for row in db.execute(query, wanted)}


def claim(db: Connection, game_id: str, former_owner: str, owner: str) -> bool:
    query = "UPDATE games SET owner = ? WHERE id = ? AND owner = ? AND in_progress"
    return db.execute(query, [owner, game_id, former_owner]).rowcount == 1


def forget(db: Connection, game_id: str) -> None:
    db.execute("DELETE FROM parts WHERE game IN (SELECT number FROM games WHERE id = ?)", [game_id])
    db.execute("DELETE FROM lapses WHERE game = ?", [game_id])
    db.execute("DELETE FROM games WHERE id = ?", [game_id])


def give_up(db: Connection, game_id: str) -> None:
    db.execute("UPDATE games SET in_progress = 0 WHERE id = ?", [game_id])
