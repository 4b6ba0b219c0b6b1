"""The port `app.ports.Store`, which says what each method is for, kept in one SQLite file."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from demine.core.errors import StoreError
from demine.core.files import is_same_file
from demine.core.history import Card, Cost, Entry, Merged, Rank, Snapshot, Standing, StoredGame, Win
from demine.core.progress import Progress, unwatched
from demine.core.rules import Rules
from demine.store import drills, games, log, owners, settings, statistics
from demine.store.database import Database
from demine.store.folder import data_folder

if TYPE_CHECKING:
    from demine.store.backups.keeper import Keeper
    from demine.store.ledger import SqliteLedger
    from demine.store.practice import SqlitePractice


class SqliteStore:
    def __init__(self, warn: Callable[[str], None] = print, folder: str | None = None) -> None:
        """It touches no file until it is asked for something."""
        self.database = Database(folder or data_folder(), lambda: self.rescue(unwatched))
        self.location = self.database.path
        self._warn = warn

    # These two load on first use: the window starts without them.
    @cached_property
    def ledger(self) -> "SqliteLedger":
        from demine.store.ledger import SqliteLedger

        return SqliteLedger(self.database)

    @cached_property
    def practice(self) -> "SqlitePractice":
        from demine.store.practice import SqlitePractice

        return SqlitePractice(self.database)

    def report_to(self, warn: Callable[[str], None], damaged: Callable[[], object]) -> None:
        self._warn, self.database.damaged = warn, damaged

    def close(self) -> None:
        self._owner.release()

    def settings(self) -> dict[str, object]:
        return self.database.read(settings.load)

    def save_setting(self, name: str, value: object) -> None:
        self.database.write(lambda db: settings.save(db, name, value))

    def save_game(self, snapshot: Snapshot) -> None:
        self.database.write(lambda db: games.save(db, snapshot, self._owner.hold()))

    def forget_game(self, game_id: str) -> None:
        self.database.write(lambda db: games.forget(db, game_id))

    def is_blank(self) -> bool:
        owner = self._owner.name
        is_used = self.database.read(lambda db: games.any_but(db, owner) or settings.any_stored(db))
        return not (is_used or self.needs_rescue())

    def claim_saved_games(
        self, rules: Rules | None, day: str = "", first: str = ""
    ) -> Iterator[str]:
        saved = self.database.read(lambda db: games.owners_in_progress(db, rules, day))
        for game_id, owner in sorted(saved.items(), key=lambda each: each[0] != first):
            if not self._owner.is_running(owner) and self._claim(game_id, owner):
                yield game_id

    def give_up(self, game_id: str) -> None:
        self.database.write(lambda db: games.give_up(db, game_id))

    def load_game(self, game_id: str) -> StoredGame:
        return self.database.read(lambda db: games.load(db, game_id))

    def has_seed(self, rules: Rules, seed: int) -> bool:
        return self.database.read(lambda db: games.has_seed(db, rules, seed))

    def count_games(self) -> int:
        return self.database.read(games.kept)

    def newest_games(self, limit: int = -1, offset: int = 0) -> list[Entry]:
        from demine.core.selection import Selection

        return self.ledger.page(Selection(), limit, offset)

    def standings(self) -> list[Standing]:
        return self.database.read(statistics.standings)

    def streak(self, rules: Rules) -> int:
        return self.database.read(lambda db: statistics.streak(db, rules))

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

    def outdated_reviews(self) -> list[str]:
        return self.database.read(drills.outdated)

    def withdraw_review(self, game_id: str, cards: Sequence[Card]) -> None:
        self.database.write(lambda db: drills.withdraw_review(db, game_id, cards))

    def costs(self) -> list[Cost]:
        return self.database.read(drills.costs)

    def due_cards(self, now: float) -> list[Card]:
        return self.database.read(lambda db: drills.due(db, now))

    def save_card(self, card: Card) -> None:
        self.database.write(lambda db: drills.save(db, card))

    def add_imported(self, snapshots: Sequence[Snapshot]) -> int:
        return self.database.write(lambda db: sum(map(partial(games.add_imported, db), snapshots)))

    def is_history(self, path: str) -> bool:
        return is_same_file(path, self.location)

    def is_housekeeping(self, path: str) -> bool:
        folder, name = os.path.split(os.path.realpath(path))
        home = self.database.folder
        if is_same_file(folder, os.path.join(home, owners.FOLDER_NAME)):
            return True
        is_a_log = name.startswith(log.FILE_NAME) and is_same_file(folder, home)
        return is_a_log or (self.database.owns(path) and not self.is_history(path))

    def is_backup(self, start: bytes) -> bool:
        from demine.store.backups.salvage import is_database

        return is_database(start)

    def merge_backup(self, chunks: Iterable[bytes], progress: Progress) -> Merged:
        return self._keeper.merge(chunks, progress)

    def write_backup(self, path: str) -> int:
        return self._keeper.write_backup(path)

    def needs_rescue(self) -> bool:
        return bool(self.database.unrescued())

    def rescue(self, progress: Progress) -> None:
        self._keeper.rescue(progress)

    def look_after(self, *, at_start: bool) -> None:
        self._keeper.look_after(at_start=at_start)

    @property
    def _owner(self) -> owners.Owner:
        return self.database.owner

    @cached_property
    def _keeper(self) -> "Keeper":
        from demine.store.backups.keeper import Keeper  # only now: the window starts without it

        return Keeper(self.database, lambda text: self._warn(text))

    def _claim(self, game_id: str, owner: str) -> bool:
        try:
            return self.database.write(
                lambda db: games.claim(db, game_id, owner, self._owner.hold())
            )
        except StoreError:
            return True  # nothing can be written, so nothing can be overwritten: play it anyway
