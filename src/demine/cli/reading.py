"""The one way in which commands read a replay, a board or a position."""

from argparse import ArgumentParser

from demine import formats
from demine.cli.output import UsageError, complain, name_of
from demine.language import about, tr


def add_mines_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--mines", type=int, metavar="N", help=tr("the total, for a position that states none")
    )


def contents_of(path: str, data: bytes, mines: int | None) -> formats.Contents:
    """Read a file, and tell standard error of any symbol that was read in an unusual way."""
    try:
        return formats.read(data, mines, lambda note: complain(about(name_of(path), note)))
    except formats.MinesNeededError as error:
        raise UsageError(
            tr("the position does not say how many mines there are: give the total with --mines N")
        ) from error
