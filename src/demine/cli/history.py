"""`demine history`: every stored game, newest first."""

import sys
from argparse import ArgumentParser, Namespace

from demine.app.stats import export, tables
from demine.cli.output import UsageError, print_json, print_table
from demine.cli.storage import open_store
from demine.language import tr


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--csv", action="store_true", help=tr("print CSV, for a spreadsheet"))


def run(args: Namespace) -> int:
    if args.csv and args.json:
        raise UsageError(tr("choose one of --csv and --json"))
    entries = open_store().newest_games()
    if args.csv:
        export.write_csv(entries, sys.stdout)
    elif args.json:
        for entry in entries:
            print_json(export.history_fields(entry))
    else:
        headings = [column.name for column in tables.history_columns()]
        print_table(headings, map(tables.history_row, entries), tr("No games yet."))
    return 0
