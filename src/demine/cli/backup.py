"""`demine backup`: write the whole history to one file."""

import os
import shutil
import sys
import tempfile
from argparse import ArgumentParser, Namespace

from demine.cli.output import complain, naming, print_json
from demine.core.words import count, printable
from demine.store.backup import write_backup
from demine.store.database import Database


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="where to write it, or - for standard output")


def run(args: Namespace) -> int:
    database = Database(warn=complain)
    if args.file == "-":
        if sys.stdout.isatty():
            raise ValueError("a backup is not text: name a file, or send the output to one")
        with tempfile.TemporaryDirectory() as folder:
            write_backup(database, path := os.path.join(folder, "backup"))
            with open(path, "rb") as file:
                shutil.copyfileobj(file, sys.stdout.buffer)
        return 0
    with naming(args.file):
        games = write_backup(database, args.file)
    if args.json:
        print_json({"file": args.file, "games": games})
    else:
        print(f"Wrote {count(games, 'game')} to {printable(args.file)}.")
    return 0
