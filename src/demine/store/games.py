"""Writing games to the history, and reading them back."""

from dataclasses import replace
from datetime import date
from sqlite3 import Connection

from demine.core.errors import FormatError
from demine.core.grid import Grid
from demine.core.history import Entry, Snapshot, StoredGame
from demine.core.moves import Record
from demine.core.rules import Rules
from demine.core.scores import is_flagless
from demine.language import tr
from demine.store import decisions, packing
from demine.store.rows import (
    ENTRY_AND_DAY,
    entry_of,
    entry_row,
    insertion,
    rules_row,
    whole_number_in,
)

FLAGLESS = "no flags"  # the trait of such a win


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
    _save_what_goes_with(db, snapshot, number)
    if not entry.in_progress or saved_moves == 0:  # a finished game is one part: it packs better
        db.execute("DELETE FROM parts WHERE game = ?", [number])
        saved_moves = saved_pointer = 0
    elif (saved_moves, saved_pointer) == (moves, pointer):
        return
    part = packing.pack(snapshot.record, range(saved_moves, moves), range(saved_pointer, pointer))
    db.execute("INSERT INTO parts (game, data) VALUES (?, ?)", [number, part])


def _save_what_goes_with(db: Connection, snapshot: Snapshot, number: int) -> None:
    entry = snapshot.entry
    decisions.reverse(db, decisions.REMOVED, entry.id, to=False)  # it is played on, or imported
    db.execute("DELETE FROM traits WHERE game = ?", [number])
    if entry.ranked:
        trait = trait_of_a_win(snapshot.record, snapshot.grid)
        db.execute("INSERT INTO traits (game, trait) VALUES (?, ?)", [number, trait])
    if entry.day:
        late = date.fromtimestamp(entry.started_at) - date.fromisoformat(entry.day)
        query = """
            INSERT INTO tries (game, day, started_at, days_late, result, time_ms, assisted)
            VALUES (:id, :day, :started_at, :late, :result, :time_ms, :assisted)
            ON CONFLICT (game) DO UPDATE
            SET result = :result, time_ms = :time_ms, assisted = :assisted
        """
        db.execute(query, entry_row(entry) | {"day": entry.day, "late": late.days})


def trait_of_a_win(record: Record, grid: Grid | None) -> str:
    return FLAGLESS if grid and is_flagless(record, grid) else "flags"


def add_imported(db: Connection, snapshot: Snapshot) -> bool:
    """Add a game unless a copy of it is there already. Returns whether it was new, or removed."""
    entry, mark = snapshot.entry, fingerprint(snapshot.entry, snapshot.grid)
    # Release 1.0 took some accented names for Chinese, and stored their games under those.
    misread = entry.player.encode("latin-1", "replace").decode("gbk", "replace")
    former = fingerprint(replace(entry, player=misread), snapshot.grid)
    copies = "fingerprint IN (:mark, :former)"
    values = entry_row(entry) | {"mark": mark, "former": former}
    if not db.execute(f"UPDATE games SET own = own OR :own WHERE {copies}", values).rowcount:
        # The id comes from the game too, so that two machines that import it merge into one.
        decisions.reverse(db, decisions.OWN, str(mark), to=entry.own)
        save(db, snapshot._replace(entry=replace(entry, id=str(mark))))
        return True
    # It misread some modes as well. Reading the same kind of file again mends both.
    changes = "player = :player, fingerprint = :mark, mode = :mode, assisted = assisted | :assisted"
    db.execute(f"UPDATE games SET {changes} WHERE {copies} AND source = :source", values)
    was_removed = False
    for (game_id,) in db.execute(f"SELECT id FROM games WHERE {copies}", values).fetchall():
        was_removed |= decisions.reverse(db, decisions.REMOVED, game_id, to=False)
        if entry.own:
            decisions.reverse(db, decisions.OWN, game_id, to=True)
    return was_removed


def load(db: Connection, game_id: str) -> StoredGame:
    """Raises FormatError if the game is missing or damaged."""
    query = f"SELECT number, seed, {ENTRY_AND_DAY} FROM games WHERE id = ?"
    if not (row := db.execute(query, [game_id]).fetchone()):
        raise FormatError(tr("that game is not in the history"))
    entry, seed = entry_of(row), whole_number_in(row, "seed")
    return StoredGame(entry, packing.unpack(entry.rules, seed, stored_parts(db, row["number"])))


def stored_parts(db: Connection, number: int) -> list[bytes]:
    query = "SELECT data FROM parts WHERE game = ? ORDER BY rowid"
    return [row["data"] for row in db.execute(query, [number])]


def total(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM games").fetchone()[0])


def kept(db: Connection) -> int:
    """Count the games that are not removed."""
    query = f"SELECT count(*) FROM ({decisions.REMOVED_NUMBERS})"
    return total(db) - int(db.execute(query).fetchone()[0])


def any_but(db: Connection, owner: str) -> bool:
    return (
        db.execute("SELECT 1 FROM games WHERE owner != ? LIMIT 1", [owner]).fetchone() is not None
    )


def without_moves(db: Connection) -> int:
    query = "SELECT count(*) FROM games WHERE number NOT IN (SELECT game FROM parts)"
    return int(db.execute(query).fetchone()[0])


def has_seed(db: Connection, rules: Rules, seed: int) -> bool:
    query = "SELECT 1 FROM games WHERE seed = ? AND rows = ? AND columns = ? LIMIT 1"
    return db.execute(query, [str(seed), rules.rows, rules.columns]).fetchone() is not None


def owners_in_progress(db: Connection, rules: Rules | None, day: str) -> dict[str, str]:
    """Return the owner of each unfinished game (with these rules) by its id, newest first."""
    wanted = rules_row(rules) if rules else {}
    query = f"""
        SELECT id, owner FROM games INDEXED BY games_in_progress
        WHERE in_progress {" ".join(f"AND {column} = :{column}" for column in wanted)}
            AND {decisions.IS_KEPT} AND ifnull((SELECT day FROM tries WHERE game = id), '') = :day
        ORDER BY started_at DESC
    """
    return {row["id"]: row["owner"] for row in db.execute(query, wanted | {"day": day})}


def claim(db: Connection, game_id: str, former_owner: str, owner: str) -> bool:
    query = "UPDATE games SET owner = ? WHERE id = ? AND owner = ? AND in_progress"
    return db.execute(query, [owner, game_id, former_owner]).rowcount == 1


def forget(db: Connection, game_id: str) -> None:
    for table in ("parts", "traits"):
        query = f"DELETE FROM {table} WHERE game IN (SELECT number FROM games WHERE id = ?)"
        db.execute(query, [game_id])
    db.execute("DELETE FROM lapses WHERE game = ?", [game_id])
    db.execute("DELETE FROM games WHERE id = ?", [game_id])


def give_up(db: Connection, game_id: str) -> None:
    db.execute("UPDATE games SET in_progress = 0 WHERE id = ?", [game_id])
