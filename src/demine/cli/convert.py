"""`demine convert`: write a replay, a board or a position in another format."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from demine.cli.output import naming, print_json
from demine.core.files import is_same_file, write_file
from demine.core.text import read_file
from demine.core.words import printable
from demine.formats import WRITABLE, read, write


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("source", metavar="IN", help="a replay, board or position, or -")
    parser.add_argument("target", metavar="OUT", help=f"ends in one of {', '.join(WRITABLE)}")


def run(args: Namespace) -> int:
    with naming(args.source):
        contents = read(read_file(args.source))
    if args.target == "-":
        raise ValueError("OUT must be a file, as its suffix chooses the format")
    suffix = Path(args.target).suffix.lower()
    with naming(args.target):
        data = write(contents, suffix)
        if args.source != "-" and is_same_file(args.source, args.target):
            # Even the same format loses something, such as the checksum that proves a record.
            raise ValueError("that is the input itself: choose another name")
        write_file(args.target, data)
    if args.json:
        print_json({"file": args.target})
    else:
        print(f"Wrote {printable(args.target)} ({WRITABLE[suffix]}).")
    return 0
