"""`demine watch`: open a replay in the window."""

from argparse import ArgumentParser, Namespace

from demine import formats
from demine.app.session import Launch
from demine.cli.display import why_no_window
from demine.cli.output import naming
from demine.core.text import read_file


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a replay; a position or a board opens too")


def run(args: Namespace) -> int:
    with naming(args.file):
        contents = formats.read(read_file(args.file))
    if obstacle := why_no_window():
        raise ValueError(f"{obstacle}; `demine review` needs no window")
    from demine.gui.start import run as run_window

    return run_window(Launch(resume=False), lambda window: window.extras.files.show(contents))
