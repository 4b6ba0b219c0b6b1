"""The best wins of a kind of board, and why its games were lost.

Both need a trait of each game that only its moves can tell. The table `traits` remembers it, and
can always be filled again, so backups and rescues leave it out.
"""

from collections import Counter
from collections.abc import Mapping
from sqlite3 import Connection

from demine.core.errors import FormatError
from demine.core.game import Game
from demine.core.history import Win
from demine.core.rules import Rules
from demine.core.selection import Contest, LossCause, Order
from demine.store import games
from demine.store.listing import SORT_KEYS
from demine.store.rows import rules_row
from demine.store.statistics import COUNTS_FOR_THE_KIND, OF_KIND, RANKED

_WINS = f"FROM games INDEXED BY games_by_figures WHERE {COUNTS_FOR_THE_KIND} AND {RANKED}"
_HAS_NO_TRAIT = "NOT EXISTS (SELECT 1 FROM traits WHERE game = number)"
_LATEST_LOSSES = (
    f"SELECT number {OF_KIND} AND result = 'lost' ORDER BY started_at DESC LIMIT :latest"
)


def best(db: Connection, contest: Contest, limit: int) -> list[Win]:
    """Of two equal wins, the earlier is the better."""
    key, way = SORT_KEYS[contest.order], "ASC" if contest.order is Order.TIME else "DESC"
    flagless = "AND (SELECT trait FROM traits WHERE game = number) = :trait"
    order = f"ORDER BY {key} {way}, started_at"
    query = f"""
        SELECT CAST(started_at AS REAL), CAST(time_ms AS INTEGER), CAST(id AS TEXT),
            CAST(bbbv AS INTEGER), CAST(clicks AS INTEGER)
        FROM games WHERE number IN (
            SELECT number {_WINS} AND bbbv >= :least AND {key} IS NOT NULL
            {flagless if contest.flagless else ""} {order} LIMIT :limit
        ) {order}
    """
    values = {"least": contest.least_bbbv, "trait": games.FLAGLESS, "limit": limit}
    return [Win(*row) for row in db.execute(query, rules_row(contest.rules) | values)]


def wins_without_traits(db: Connection, rules: Rules) -> list[str]:
    """These came from a backup or an earlier release: a win gets its trait when it is saved."""
    query = f"SELECT id {_WINS} AND {_HAS_NO_TRAIT}"
    return [row["id"] for row in db.execute(query, rules_row(rules))]


def trait_of_a_win(db: Connection, game_id: str) -> str:
    try:
        record = games.load(db, game_id).record
        grid = Game.from_record(record).grid if record.laid else record.grid
        return games.trait_of_a_win(record, grid)
    except FormatError:
        return LossCause.UNKNOWN


def losses_without_traits(db: Connection, rules: Rules, latest: int) -> list[str]:
    query = f"SELECT id FROM games WHERE number IN ({_LATEST_LOSSES}) AND {_HAS_NO_TRAIT}"
    return [row["id"] for row in db.execute(query, rules_row(rules) | {"latest": latest})]


def note_traits(db: Connection, result: str, traits: Mapping[str, str]) -> None:
    """A loss may have been taken back since it was looked at, so the result must still stand."""
    query = "INSERT OR REPLACE INTO traits SELECT number, ? FROM games WHERE id = ? AND result = ?"
    db.executemany(query, [(trait, game_id, result) for game_id, trait in traits.items()])


def loss_causes(db: Connection, rules: Rules, latest: int) -> Counter[LossCause]:
    query = f"SELECT trait FROM traits WHERE game IN ({_LATEST_LOSSES})"
    traits = Counter(row[0] for row in db.execute(query, rules_row(rules) | {"latest": latest}))
    return Counter({cause: traits[cause] for cause in LossCause if traits[cause]})
