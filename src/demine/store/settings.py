"""Settings as named JSON values, written one at a time so that two windows keep each other's."""

import json
from contextlib import suppress
from dataclasses import astuple
from sqlite3 import Connection


def load(db: Connection) -> dict[str, object]:
    values = {}
    for name, value in db.execute("SELECT name, value FROM settings"):
        with suppress(ValueError, TypeError):
            values[name] = json.loads(value)
    return values


def save(db: Connection, name: str, value: object) -> None:
    db.execute(
        "INSERT OR REPLACE INTO settings VALUES (?, ?)", [name, json.dumps(value, default=astuple)]
    )
