"""`demine history`: every stored game, newest first."""

import sys
from argparse import ArgumentParser, Namespace

from demine.app import tables
from demine.cli.output import complain, print_json, print_table
from demine.store import games
from demine.store.database import Database


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--csv", action="store_true", help="print CSV, for a spreadsheet")


def run(args: Namespace) -> int:
    if args.csv and args.json:
        raise ValueError("choose one of --csv and --json")
    entries = Database(warn=complain).read(games.newest)
    if args.csv:
        tables.write_csv(entries, sys.stdout)
    elif args.json:
        for entry in entries:
            print_json(tables.history_fields(entry))
    else:
        print_table(tables.HISTORY_HEADINGS, map(tables.history_row, entries), "No games yet.")
    return 0
