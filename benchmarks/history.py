"""Statistics and the history list, with 100,000 games stored."""

import random
import tempfile
from functools import partial
from sqlite3 import Connection

from benchmarks.report import report, seconds
from demine import new_game
from demine.app.attempt import Attempt
from demine.core.rules import PRESETS
from demine.store import games, statistics
from demine.store.database import Database


def fill_history(folder: str, count: int) -> None:
    """Store made-up results, all with the same short record."""
    chance, game = random.Random(1), new_game("expert", seed=1)
    game.open(8, 15)
    snapshot = Attempt(game).snapshot(abandoned=True)

    def fill(db: Connection) -> None:
        for number in range(count):
            entry = snapshot.entry._replace(
                rules=chance.choice(list(PRESETS.values())),
                id=chance.randbytes(16).hex(),
                started_at=1.7e9 + 600 * number,
                start=0,
                result=chance.choice(["won", "lost"]),
                time_ms=chance.randrange(5000, 300_000),
            )
            games.save(db, snapshot._replace(entry=entry))

    if count:
        Database(print, folder).write(fill)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        fill_history(folder, 100_000)
        database = Database(print, folder)
        entry = database.read(partial(games.newest, limit=1))[0]
        for name, query in {
            "statistics of every kind": statistics.standings,
            "a win's rank": partial(statistics.rank, entry=entry),
            "the last page of the history": partial(games.newest, limit=200, offset=99_800),
        }.items():
            best = min(seconds(partial(database.read, query)) for _ in range(5))
            report(f"100,000 games: {name}", best * 1000, "ms")


if __name__ == "__main__":
    main()
