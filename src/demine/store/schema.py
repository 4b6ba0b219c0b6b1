"""The tables, and the steps from each released version of them to the next."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

APPLICATION_ID = int.from_bytes(b"dmin")

# Step N takes a database from version N to N + 1. A released step never changes: add another.
# Each must change a table or an index: that is how a newer file is told from a damaged number.
MIGRATIONS = [
    f"""
    PRAGMA application_id = {APPLICATION_ID};
    CREATE TABLE games (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        started_at REAL NOT NULL,
        result TEXT NOT NULL,
        in_progress INTEGER NOT NULL,
        time_ms INTEGER NOT NULL,
        bbbv INTEGER NOT NULL,
        solved_bbbv INTEGER NOT NULL,
        clicks INTEGER NOT NULL,
        assisted INTEGER NOT NULL,
        known_board INTEGER NOT NULL,
        one_click INTEGER NOT NULL,
        start INTEGER NOT NULL,
        source TEXT NOT NULL,
        player TEXT NOT NULL,
        own INTEGER NOT NULL,
        rows INTEGER NOT NULL,
        columns INTEGER NOT NULL,
        mines INTEGER NOT NULL,
        first_click TEXT NOT NULL,
        mode TEXT NOT NULL,
        logic TEXT NOT NULL,
        classroom INTEGER NOT NULL,
        seed TEXT NOT NULL DEFAULT '0',
        moves INTEGER NOT NULL DEFAULT 0,
        pointer INTEGER NOT NULL DEFAULT 0,
        fingerprint TEXT,
        owner TEXT NOT NULL DEFAULT '',
        reviewed INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX games_by_date ON games (started_at);
    CREATE INDEX games_by_fingerprint ON games (fingerprint);
    CREATE INDEX games_in_progress ON games (started_at) WHERE in_progress;
    CREATE INDEX games_by_kind ON games (
        own, in_progress, rows, columns, mines, mode, logic,
        started_at, result, time_ms, assisted, known_board, one_click
    );
    CREATE TABLE parts (game INTEGER NOT NULL, data BLOB NOT NULL);
    CREATE INDEX parts_by_game ON parts (game);
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE drills (
        position TEXT PRIMARY KEY,
        pattern TEXT NOT NULL,
        streak INTEGER NOT NULL,
        due REAL NOT NULL
    );
    CREATE TABLE lapses (
        game TEXT NOT NULL,
        number INTEGER NOT NULL,
        pattern TEXT NOT NULL,
        lost_game INTEGER NOT NULL,
        time_ms INTEGER NOT NULL,
        PRIMARY KEY (game, number)
    )
    """,
    # From here on, a part may also hold a fair rescue as the mines that it moved.
    "CREATE TABLE rescues (file TEXT NOT NULL)",
    # From here on, a miss says which button it was. No table may have the column types of another:
    # a rescue tells their rows apart by those.
    """
    CREATE TABLE tries (
        game TEXT PRIMARY KEY,
        day TEXT NOT NULL,
        started_at REAL NOT NULL,
        days_late INTEGER NOT NULL,
        result TEXT NOT NULL,
        time_ms INTEGER NOT NULL,
        assisted INTEGER NOT NULL
    );
    CREATE TABLE answers (
        id TEXT PRIMARY KEY, at REAL NOT NULL, rating INTEGER NOT NULL, solved INTEGER NOT NULL
    );
    CREATE TABLE rushes (id TEXT PRIMARY KEY, at REAL NOT NULL, score INTEGER NOT NULL);
    CREATE TABLE lessons (name TEXT PRIMARY KEY, at REAL NOT NULL);
    CREATE TABLE decisions (
        game TEXT NOT NULL,
        holds INTEGER NOT NULL,
        matter TEXT NOT NULL,
        at REAL NOT NULL,
        PRIMARY KEY (matter, game)
    );
    CREATE TABLE traits (game INTEGER PRIMARY KEY, trait TEXT NOT NULL);
    CREATE INDEX games_by_figures ON games (
        rows, columns, mines, result, time_ms, bbbv, solved_bbbv, clicks,
        started_at, in_progress, own, mode, logic, assisted, known_board, one_click
    )
    """,
]


def latest() -> int:
    return len(MIGRATIONS)


def version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


@contextmanager
def model(wanted: int) -> Iterator[sqlite3.Connection]:
    """Yield an empty database of some version, to compare a file with."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        migrate(db, wanted)
        yield db


def migrate(db: sqlite3.Connection, wanted: int | None = None) -> None:
    """Bring a database up to date, wholly or not at all."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        # Read under the lock: another window may have just done the same.
        for done, step in list(enumerate(MIGRATIONS))[version(db) : wanted]:
            for statement in step.split(";"):
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {done + 1}")
