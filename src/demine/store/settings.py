"""Settings as named JSON values, written one at a time so that two windows keep each other's."""

import json
from contextlib import suppress
from sqlite3 import Connection


def load(db: Connection) -> dict[str, object]:
    values = {}
    for row in db.execute("SELECT name, value FROM settings"):
        with suppress(ValueError, TypeError, RecursionError):  # a bad one falls back alone
            values[row["name"]] = json.loads(row["value"])
    return values


def any_stored(db: Connection) -> bool:
    return db.execute("SELECT 1 FROM settings").fetchone() is not None


def save(db: Connection, name: str, value: object) -> None:
    query = "INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)"
    db.execute(query, [name, json.dumps(value)])
