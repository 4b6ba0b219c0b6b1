"""The tables, and the steps from each released version of them to the next."""

import sqlite3

APPLICATION_ID = int.from_bytes(b"dmin")
TABLES = {"games", "parts", "settings", "drills", "lapses"}

# Step N takes a database from version N to N + 1. A released step never changes: add another.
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
    """
]


def version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection) -> None:
    """Bring a database up to date, wholly or not at all."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        # Read under the lock: another window may have just done the same.
        for done, step in list(enumerate(MIGRATIONS))[version(db) :]:
            for statement in step.split(";"):
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {done + 1}")
