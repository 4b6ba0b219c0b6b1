"""Statistics, the history list, backups and a rescue, with 100,000 games stored."""

import os
import random
import tempfile
from functools import partial
from sqlite3 import Connection

from benchmarks.report import report, seconds
from demine import new_game
from demine.core.history import Entry, Result, Snapshot
from demine.core.rules import PRESETS
from demine.store import games
from demine.store.sqlite_store import SqliteStore


def fill_history(folder: str, count: int) -> None:
    """Store made-up results, with one short record for each preset."""
    dice, begun = random.Random(1), [new_game(preset, seed=1) for preset in PRESETS]
    for game in begun:
        game.open(0, 0)

    def fill(db: Connection) -> None:
        for number in range(count):
            game = dice.choice(begun)
            entry = Entry(
                rules=game.rules,
                id=dice.randbytes(16).hex(),
                started_at=1.7e9 + 600 * number,
                start=0,
                result=dice.choice([Result.WON, Result.LOST]),
                time_ms=dice.randrange(5000, 300_000),
            )
            games.save(db, Snapshot(entry, game.record(), moves=1, pointer=0, grid=game.grid))

    if count:
        SqliteStore(folder=folder).database.write(fill)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        fill_history(folder, 100_000)
        store = SqliteStore(warn=str, folder=folder)
        for name, query in {
            "statistics of every kind": store.standings,
            "a win's rank": partial(store.rank, store.newest_games(limit=1)[0]),
            "the last page of the history": partial(store.newest_games, 200, 99_800),
        }.items():
            best = min(seconds(query) for _ in range(5))
            report(f"100,000 games: {name}", best * 1000, "ms")
        backup = os.path.join(folder, "backup")
        for name, work in {
            "a check and an automatic backup": partial(store.look_after, at_start=True),
            "a backup": partial(store.write_backup, backup),
            "a backup in place of that one": partial(store.write_backup, backup),
            "a rescue, with the automatic backup": partial(rescue, store),
        }.items():
            report(f"100,000 games: {name}", seconds(work), "s")


def rescue(store: SqliteStore) -> None:
    with open(store.location, "r+b") as file:
        file.write(bytes(4096))
    if store.count_games() != 100_000:
        raise RuntimeError("the rescue lost games")


if __name__ == "__main__":
    main()
