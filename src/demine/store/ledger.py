"""The port `app.store_parts.Ledger`: what the Stats page asks of the history."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from sqlite3 import Connection

from demine.core.history import Entry, Result, Win
from demine.core.progress import Progress
from demine.core.rules import BoardSpec, Rules
from demine.core.selection import Contest, LossCause, Selection
from demine.store import decisions, listing, records
from demine.store.database import Database

_BATCH = 200  # games a transaction, so that a running game's saves get their turn


class SqliteLedger:
    kept_days = decisions.KEPT_DAYS

    def __init__(self, database: Database) -> None:
        self._read, self._write = database.read, database.write

    def count(self, selection: Selection) -> int:
        return self._read(lambda db: listing.count(db, selection))

    def page(self, selection: Selection, limit: int, offset: int) -> list[Entry]:
        return self._read(lambda db: listing.page(db, selection, limit, offset))

    def boards(self) -> list[BoardSpec]:
        return self._read(listing.boards)

    def ids_starting(self, start: str, *, removed: bool) -> list[str]:
        return self._read(lambda db: listing.ids_starting(db, start, removed=removed))

    def is_imported(self, game_id: str) -> bool:
        query = "SELECT 1 FROM games WHERE id = ? AND source != ''"
        return self._read(lambda db: db.execute(query, [game_id]).fetchone()) is not None

    def imported_like(self, entry: Entry) -> list[str]:
        return self._read(lambda db: listing.imported_like(db, entry))

    def set_removed(self, game_ids: Sequence[str], removed: bool) -> None:
        self._write(lambda db: decisions.decide(db, decisions.REMOVED, game_ids, holds=removed))

    def set_own(self, game_ids: Sequence[str], own: bool) -> None:
        self._write(lambda db: decisions.decide(db, decisions.OWN, game_ids, holds=own))

    def best(self, contest: Contest, limit: int) -> list[Win]:
        return self._read(lambda db: records.best(db, contest, limit))

    def find_flagless_wins(self, rules: Rules, progress: Progress) -> None:
        def look_at(batch: list[str], db: Connection) -> dict[str, str]:
            return {game_id: records.trait_of_a_win(db, game_id) for game_id in batch}

        waiting = self._read(lambda db: records.wins_without_traits(db, rules))
        for start in range(0, len(waiting), _BATCH):
            progress(start / len(waiting))
            traits = self._read(partial(look_at, waiting[start : start + _BATCH]))
            self._write(partial(records.note_traits, result=Result.WON, traits=traits))

    def unjudged_losses(self, rules: Rules, latest: int) -> list[str]:
        return self._read(lambda db: records.losses_without_traits(db, rules, latest))

    def note_losses(self, causes: Mapping[str, LossCause]) -> None:
        self._write(lambda db: records.note_traits(db, Result.LOST, causes))

    def loss_causes(self, rules: Rules, latest: int) -> Counter[LossCause]:
        return self._read(lambda db: records.loss_causes(db, rules, latest))
