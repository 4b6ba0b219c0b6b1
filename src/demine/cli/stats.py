"""`demine stats`: records, per kind of board."""

from argparse import ArgumentParser, Namespace

from demine.app import tables
from demine.cli.output import complain, print_json, print_table
from demine.store import drills, statistics
from demine.store.database import Database


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--patterns", action="store_true", help="show which patterns cost the most games and time"
    )


def run(args: Namespace) -> int:
    database = Database(warn=complain)
    if args.patterns:
        return _patterns(database, args.json)
    standings = database.read(statistics.standings)
    if not args.json:
        rows = map(tables.standing_row, standings)
        print_table(tables.STANDING_HEADINGS, rows, "No finished games yet.")
        return 0
    for rules, played, won, best_ms, average_ms, streak, best_streak in standings:
        print_json(
            {
                "preset": rules.preset,
                "rows": rules.rows,
                "columns": rules.columns,
                "mines": rules.mines,
                "mode": rules.mode,
                "logic": rules.logic,
                "played": played,
                "won": won,
                "best_ms": best_ms,
                "average_ms": average_ms,
                "streak": streak,
                "best_streak": best_streak,
            }
        )
    return 0


def _patterns(database: Database, as_json: bool) -> int:
    from demine.app.practice import review_new_games
    from demine.app.tasks import Job

    review_new_games(database, Job())
    costs = database.read(drills.costs)
    if as_json:
        for cost in costs:
            print_json({"pattern": cost.pattern, "games_lost": cost.games, "time_ms": cost.time_ms})
    else:
        print_table(tables.COST_HEADINGS, map(tables.cost_row, costs), "No lapses found yet.")
    return 0
