"""The one way in which commands read a replay, a board, a position or a screenshot."""

from argparse import ArgumentParser
from itertools import islice

from demine import formats
from demine.cli.output import UsageError, complain, name_of
from demine.language import about, number, place, tr, tr_count
from demine.vision.pictures import Scan, is_picture

_MOST_NAMED = 8  # doubtful cells, each on a line of its own


def add_mines_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--mines", type=int, metavar="N", help=tr("the total, for a position that states none")
    )


def contents_of(path: str, data: bytes, mines: int | None) -> formats.Contents:
    """Read a file, and tell standard error of anything in it that may have been misread."""
    if is_picture(data):
        scan = scan_of(data, mines)
        if scan.mines is None:
            raise _total_needed()
        tell_doubts(path, scan)
        return scan.position
    try:
        return formats.read(data, mines, lambda note: tell(path, note))
    except formats.MinesNeededError as error:
        raise _total_needed() from error


def scan_of(data: bytes, mines: int | None) -> Scan:
    # Pillow and numpy are slow to load, and only a picture needs them.
    from demine.vision.decoding import decode

    pixels = decode(data)
    from demine.vision.scanning import scan

    return scan(pixels, mines)


def tell(path: str, note: str) -> None:
    complain(about(name_of(path), note))


def tell_doubts(path: str, scan: Scan) -> None:
    if scan.is_assumed and scan.mines is not None:
        usual = tr(
            "the mine total is assumed to be {total}, as is usual for this size",
            total=number(scan.mines),
        )
        tell(path, usual)
    for cell in islice(scan.doubtful, _MOST_NAMED):
        where = place(divmod(cell, scan.columns))
        tell(path, tr("check the cell at {place}: it may be misread", place=where))
    if (more := len(scan.doubtful) - _MOST_NAMED) > 0:
        others = tr_count(
            "{count} more cell is doubtful: check that the whole board is in the picture",
            "{count} more cells are doubtful: check that the whole board is in the picture",
            more,
        )
        tell(path, others)


def _total_needed() -> UsageError:
    return UsageError(
        tr("the position does not say how many mines there are: give the total with --mines N")
    )
