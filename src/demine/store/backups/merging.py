"""Adds to the history whatever a backup has that it lacks. Doing so twice changes nothing."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from sqlite3 import Connection

from demine.core.history import Merged, Result
from demine.core.progress import Progress, unwatched
from demine.store import decisions, games
from demine.store.backups import incoming, tables
from demine.store.backups.incoming import GAME_COLUMNS, Checked, Stored
from demine.store.database import Database
from demine.store.rows import insertion

_BATCH = 1000  # games a transaction, so that a running game's saves get their turn
_FIND = f"SELECT {GAME_COLUMNS}, number, owner, NULL AS day FROM games WHERE"


class Gain(Enum):
    """What a backup's copy of a game would bring to the history."""

    NOTHING = auto()
    NEW = auto()
    FURTHER = auto()  # it was played further
    MENDS = auto()  # it is whole, and the history's is damaged
    ORIGINAL = auto()  # the history has only a replay of it, which knows less


_ANY_GAIN = frozenset(Gain) - {Gain.NOTHING}


class Merger:
    """Raises StoreError if the history cannot be read or written.

    A `trusted` backup is one of this very history, which was damaged since. Where the two differ
    on a game that has not been played since, the backup is right.
    """

    def __init__(self, history: Database, backup: Connection, *, trusted: bool = False) -> None:
        self._history = history
        self._backup = backup
        self._trusted = trusted

    def merge(self, progress: Progress) -> Merged:
        """Add the games, and all else that is not here."""
        tables.merge_ahead_of_the_games(self._history, self._backup)
        merged = self.add_games(progress)
        tables.merge_the_rest(self._history, self._backup)
        return merged

    def add_games(self, progress: Progress, wanted: Collection[Gain] = _ANY_GAIN) -> Merged:
        tally: Counter[str] = Counter()
        for batch, unreadable in self._differing(progress):
            tally["unreadable"] += unreadable
            if batch:
                tally += self._history.write(partial(self._add, batch, wanted))
        added, unreadable = tally["added"], tally["unreadable"]
        duplicates = max(games.kept(self._backup) - added - unreadable, 0)
        return Merged(added, duplicates, unreadable, tally["without moves"])

    def gains(self) -> Counter[Gain]:
        """Count what a merge would bring, without making it."""

        def judge(batch: list[Checked], db: Connection) -> list[Gain]:
            return [self._gain(db, game, self._counterpart(db, game)) for game in batch]

        batches = self._differing(unwatched)
        return Counter(
            gain for batch, _ in batches for gain in self._history.read(partial(judge, batch))
        )

    def _differing(self, progress: Progress) -> Iterator[tuple[list[Checked], int]]:
        """Yield batches of the games that are not here as they stand, and how many are unreadable.

        Checking a game is the slow part, so it is done only for those, and with no lock held.
        """
        here = self._history.read(lambda db: {digest for _, digest in _digests(db)})
        numbers = sorted(
            {number for number, digest in _digests(self._backup) if digest not in here}
        )
        for start in range(0, len(numbers), _BATCH):
            wanted, batch = numbers[start : start + _BATCH], []
            for done, number in enumerate(wanted, start):
                progress(done / len(numbers))
                stored = _find(self._backup, "number = ?", number)
                if stored and (game := incoming.checked(stored)):
                    batch.append(game)
            yield batch, len(wanted) - len(batch)

    def _add(self, batch: list[Checked], wanted: Collection[Gain], db: Connection) -> Counter[str]:
        tally: Counter[str] = Counter()
        for game in batch:
            here = self._counterpart(db, game)
            gain = self._gain(db, game, here)
            if gain in wanted and not (here and self._is_being_played(here)):
                _put(db, game, here)
                is_in_sight = not decisions.is_removed(db, game.entry.id)
                tally["added"] += is_in_sight and gain is not Gain.ORIGINAL
                tally["without moves"] += not game.is_whole
            elif here and game.entry.own and not here.row["own"]:
                db.execute("UPDATE games SET own = 1 WHERE number = ?", [here.row["number"]])
        decisions.apply_ownership(db)  # the backup may be from before a game was disowned
        return tally

    def _is_being_played(self, game: Stored) -> bool:
        row = game.row
        return bool(row["in_progress"]) and self._history.owner.is_running(row["owner"])

    def _counterpart(self, db: Connection, game: Checked) -> Stored | None:
        """Return the history's copy of a game, which may have come through a replay."""
        mark = game.row["fingerprint"]
        if here := _find(db, "id = ?", game.entry.id):
            return here
        # An imported replay has its fingerprint for an id. Two games that were both played here
        # stay two, even with one fingerprint: the same board can be won twice by one click.
        if game.entry.id == mark:
            return _find(db, "fingerprint = ? AND source = ''", mark)
        if not game.entry.source and (here := _find(db, "id = ? AND source != ''", mark)):
            return here
        if self._trusted:  # the damage may be in the id itself
            here = _find(db, "started_at = ? AND +fingerprint = ?", game.entry.started_at, mark)
            query = "SELECT 1 FROM games WHERE id = ?"
            if here and not self._backup.execute(query, [here.row["id"]]).fetchone():
                return here
        return None

    def _gain(self, db: Connection, game: Checked, stored: Stored | None) -> Gain:
        if stored is None:
            is_gone = decisions.is_removed(db, game.entry.id, for_good=True)
            return Gain.NOTHING if is_gone else Gain.NEW
        if stored.row["id"] != game.entry.id and decisions.is_removed(db, stored.row["id"]):
            return Gain.NOTHING  # it would come back under its other id
        if (here := incoming.checked(stored)) is None:
            return Gain.MENDS
        theirs, ours = game.entry, here.entry
        is_open = ours.result is Result.UNFINISHED
        if bool(theirs.source) != bool(ours.source) and theirs.id != ours.id:
            if game.soundness > here.soundness:
                return Gain.MENDS
            return Gain.ORIGINAL if ours.source and game.is_whole else Gain.NOTHING
        if game.soundness > here.soundness and (is_open or not theirs.in_progress):
            return Gain.MENDS
        if is_open and (game.moves, not theirs.in_progress) > (here.moves, not ours.in_progress):
            return Gain.FURTHER
        is_unplayed = game.parts == here.parts and not theirs.in_progress
        if is_unplayed and replace(theirs, own=ours.own) != ours:
            agrees = incoming.agrees_with_its_moves
            if self._trusted or (agrees(game) and not agrees(here)):
                return Gain.MENDS
        return Gain.NOTHING


def _find(db: Connection, condition: str, *values: object) -> Stored | None:
    row = db.execute(f"{_FIND} {condition} LIMIT 1", values).fetchone()
    return Stored(row, games.stored_parts(db, row["number"])) if row else None


def _digests(db: Connection) -> Iterator[tuple[int, int]]:
    """Yield a game's number once for each of its parts, with a hash of that part and the row."""
    row = " || ".join(f"quote({column}) || ' '" for column in GAME_COLUMNS.split(", "))
    query = f"SELECT number, CAST({row} AS BLOB), data FROM games LEFT JOIN parts ON game = number"
    return ((number, hash((line, part))) for number, line, part in db.execute(query))


def _put(db: Connection, game: Checked, here: Stored | None) -> None:
    row = game.row
    if here:
        row = row | {"own": game.entry.own or bool(here.row["own"])}
        for table in ("parts", "traits"):
            db.execute(f"DELETE FROM {table} WHERE game = ?", [here.row["number"]])
        db.execute("DELETE FROM games WHERE number = ?", [here.row["number"]])
        if here.row["id"] != game.entry.id:
            db.execute("DELETE FROM lapses WHERE game = ?", [here.row["id"]])
    number = db.execute(f"INSERT {insertion('games', row)}", row).lastrowid
    db.executemany(
        "INSERT INTO parts (game, data) VALUES (?, ?)", [(number, part) for part in game.parts]
    )
