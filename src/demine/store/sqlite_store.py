"""The port `app.ports.Store`, which says what each method is for, kept in one SQLite file."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import BinaryIO

from demine.core.errors import StoreError
from demine.core.history import Card, Cost, Entry, Merged, Rank, Snapshot, Standing, StoredGame, Win
from demine.core.rules import Rules
from demine.store import backup, drills, games, owners, settings, statistics
from demine.store.database import Database
from demine.store.folder import data_folder


class SqliteStore:
    def __init__(self, warn: Callable[[str], None] = print, folder: str | None = None) -> None:
        """It touches no file until it is asked for something."""
        self.database = Database(folder or data_folder(), warn)
        self.location = self.database.path
        self._owner = owners.Owner(self.database.folder)

    def warn_through(self, warn: Callable[[str], None]) -> None:
        self.database.warn = warn

    def close(self) -> None:
        self._owner.release()

    def settings(self) -> dict[str, object]:
        return self.database.read(settings.load)

    def save_setting(self, name: str, value: object) -> None:
        self.database.write(lambda db: settings.save(db, name, value))

    def save_game(self, snapshot: Snapshot) -> None:
        self.database.write(lambda db: games.save(db, snapshot, self._owner.hold()))

    def claim_saved_games(self, rules: Rules | None) -> Iterator[str]:
        saved = self.database.read(lambda db: games.owners_in_progress(db, rules))
        for game_id, owner in saved.items():
            if not owners.is_running(self.database.folder, owner) and self._claim(game_id, owner):
                yield game_id

    def give_up(self, game_id: str) -> None:
        self.database.write(lambda db: games.give_up(db, game_id))

    def load_game(self, game_id: str) -> StoredGame:
        return self.database.read(lambda db: games.load(db, game_id))

    def has_seed(self, rules: Rules, seed: int) -> bool:
        return self.database.read(lambda db: games.has_seed(db, rules, seed))

    def count_games(self) -> int:
        return self.database.read(games.total)

    def newest_games(self, limit: int = -1, offset: int = 0) -> list[Entry]:
        return self.database.read(lambda db: games.newest(db, limit, offset))

    def standings(self) -> list[Standing]:
        return self.database.read(statistics.standings)

    def rank(self, entry: Entry) -> Rank:
        return self.database.read(lambda db: statistics.rank(db, entry))

    def best_wins(self, rules: Rules, limit: int) -> list[Win]:
        return self.database.read(lambda db: statistics.best_wins(db, rules, limit))

    def latest_wins(self, rules: Rules, limit: int) -> list[Win]:
        return self.database.read(lambda db: statistics.latest_wins(db, rules, limit))

    def unreviewed_games(self, latest: int, max_cells: int) -> list[str]:
        return self.database.read(lambda db: drills.unreviewed(db, latest, max_cells))

    def note_review(self, game_id: str, costs: Sequence[Cost], cards: Sequence[Card]) -> None:
        self.database.write(lambda db: drills.note_review(db, game_id, costs, cards))

    def costs(self) -> list[Cost]:
        return self.database.read(drills.costs)

    def due_cards(self, now: float) -> list[Card]:
        return self.database.read(lambda db: drills.due(db, now))

    def save_card(self, card: Card) -> None:
        self.database.write(lambda db: drills.save(db, card))

    def add_imported(self, snapshots: Sequence[Snapshot]) -> int:
        return self.database.write(lambda db: sum(map(partial(games.add_imported, db), snapshots)))

    def is_backup(self, start: bytes) -> bool:
        return start.startswith(backup.SIGNATURE)

    def merge_backup(self, file: BinaryIO, progress: Callable[[float], None]) -> Merged:
        return backup.merge(self.database, file, progress)

    def write_backup(self, path: str) -> int:
        return backup.write_backup(self.database, path)

    def _claim(self, game_id: str, owner: str) -> bool:
        try:
            return self.database.write(
                lambda db: games.claim(db, game_id, owner, self._owner.hold())
            )
        except StoreError:
            return True  # nothing can be written, so nothing can be overwritten: play it anyway
