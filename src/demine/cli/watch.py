"""`demine watch`: open a replay in the window."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from demine.app.play.choice.launch import Launch
from demine.app.study.position.scanning import sketch_of
from demine.cli.display import why_no_window
from demine.cli.output import UsageError, naming
from demine.cli.reading import add_mines_option, contents_of
from demine.core.text import read_file
from demine.language import tr, tr_in
from demine.vision.pictures import is_picture

if TYPE_CHECKING:
    from demine.gui.main_window import MainWindow


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar=tr_in("placeholder", "FILE"),
        help=tr("a replay; a position, a screenshot or a board opens too"),
    )
    add_mines_option(parser)


def run(args: Namespace) -> int:
    with naming(args.file):
        data = read_file(args.file)
        contents = (
            sketch_of(data, args.mines)
            if is_picture(data)
            else contents_of(args.file, data, args.mines)
        )
    if obstacle := why_no_window():
        raise UsageError(tr("{obstacle}; `demine review` needs no window", obstacle=obstacle))
    from demine.gui.start import run as run_window  # Qt is known to load only now

    def show(window: "MainWindow") -> None:
        window.files.opener.show(contents)
        window.show()

    return run_window(Launch(resume=False), show)
