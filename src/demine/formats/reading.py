"""Reading a file of any format. Every command, and pasting and dropping, come through here."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module

from demine.core.cells import NO_CELL, check_mines
from demine.core.errors import FormatError
from demine.core.grid import Grid
from demine.core.position import Position
from demine.core.signatures import picture_format
from demine.core.text import check_file_size, printable
from demine.formats.checks import MinesNeededError, NotThisFormatError, several_boards
from demine.formats.contents import BoardFile, Contents, grid_of, no_layout
from demine.formats.detection import LINKS, candidates
from demine.language import Text, about, later_in, number, tr, tr_count

Note = Callable[[str], object]

# For file dialogs and for searching folders. Reading itself never looks at a suffix.
READABLE_SUFFIXES = (
    ".avf", ".rmv", ".mvf", ".evf", ".rawvf",
    ".mbf", ".abf", ".mine", ".board", ".mgb", ".layout", ".txt", ".csv", ".tsv", ".json",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class _Reader:
    module: str
    title: Text | None  # what its complaints start with
    function: str = "read"


_READERS = {
    "avf": _Reader("replays.avf", later_in("kind of file", "AVF replay")),
    "rmv": _Reader("replays.rmv", later_in("kind of file", "RMV replay")),
    "mvf": _Reader("replays.mvf", later_in("kind of file", "MVF replay")),
    "evf": _Reader("replays.evf", later_in("kind of file", "EVF replay")),
    "rawvf": _Reader("replays.rawvf", later_in("kind of file", "RAWVF replay")),
    "mbf": _Reader("boards.mbf", later_in("kind of file", "MBF board")),
    "mbf-hex": _Reader("boards.mbf", later_in("kind of file", "MBF board in hex"), "read_hex"),
    "pttacg": _Reader("boards.pttacg", later_in("kind of file", "PTTACG board")),
    "tatham": _Reader("boards.tatham", later_in("kind of file", "Tatham game id")),
    "analysis": _Reader("boards.analysis", later_in("kind of file", "JSMinesweeper link")),
    "board": _Reader("boards.metasweeper", later_in("kind of file", "Metasweeper board")),
    "json": _Reader("boards.in_json", later_in("kind of file", "board in JSON")),
    "code": _Reader("boards.layout", later_in("kind of file", "board code"), "read_code"),
    "grid": _Reader("grids.reader", None),
}
# The formats that a reader of several can turn out to have read.
_OTHER_TITLES = {
    "mine": later_in("kind of file", "position"),
    "layout": later_in("kind of file", "layout"),
    "mgb": later_in("kind of file", "Minegauler board"),
}


def read(data: bytes, mines: int | None = None, note: Note = str) -> Contents:
    """Read a replay, a board or a position, telling its format from its content.

    `mines` is the total, for a position that states none. `note` is told of any symbol that was
    read in an unusual way. Raises FormatError, with the cause in one line: MinesNeededError, if
    the total is all that is missing.

    >>> read(b"?b=53&m=20h").grid
    <Grid 3 × 5, 3 bombs>
    """
    if picture_format(data):
        raise FormatError(tr("this is a picture: `demine scan` reads the position in a screenshot"))
    check_file_size(len(data))
    if not data:
        raise FormatError(tr("the file is empty"))
    notes: list[str] = []  # held back, so that a refusal is one line
    contents = _read_likeliest(data, None if mines is None else check_mines(mines), notes.append)
    found = contents.mines if isinstance(contents, Position) else contents.grid.get_num_bombs()
    if mines not in (None, found):
        raise FormatError(
            tr_count(
                "it has {count} mine, not the {given} that were given",
                "it has {count} mines, not the {given} that were given",
                found,
                given=number(mines),
            )
        )
    for each in notes:
        note(each)
    return contents


def read_layout(data: bytes, mines: int | None = None, note: Note = str) -> tuple[Grid, int]:
    """Return the layout of any board or replay, and the cell to start from (or NO_CELL).

    `mines` serves only a position that states no total: its flags may then be all the mines.
    """
    try:
        contents = read(data, note=note)
    except MinesNeededError:
        if mines is None:
            raise no_layout() from None
        contents = read(data, mines, note)
    return grid_of(contents), contents.start if isinstance(contents, BoardFile) else NO_CELL


def title_of(name: str) -> str:
    """Name a format for people, such as "AVF replay"."""
    return str(_OTHER_TITLES.get(name) or _READERS[name].title)


def _read_likeliest(data: bytes, mines: int | None, note: Note) -> Contents:
    # Most formats have no signature, so a file may resemble several. If none of them can read
    # it, the complaint of the likeliest is the one to show.
    complaint = ""
    for name, is_likely in candidates(data):
        try:
            contents = _read_as(name, data, *((mines, note) if name == "grid" else ()))
        except MinesNeededError:
            raise
        except FormatError as error:
            if is_likely and not isinstance(error, NotThisFormatError):
                title, cause = _READERS[name].title, printable(str(error))  # it may quote the file
                complaint = complaint or (about(title, cause) if title else cause)
                if name in ("code", "analysis"):
                    break  # a damaged one must not be passed over for rows that stand near it
        else:
            if name in LINKS:
                _check_no_other_board(data, contents)
            return contents
    raise FormatError(complaint or tr("not a replay, a board or a position: its format is unknown"))


def _read_as(name: str, data: bytes, *more: object) -> Contents:
    reader = _READERS[name]
    module = import_module(f"demine.formats.{reader.module}")
    contents: Contents = getattr(module, reader.function)(data, *more)
    return contents


def _check_no_other_board(data: bytes, linked: Contents) -> None:
    """A code may stand beside its own rows, as `demine generate` prints it, but not others."""
    drawn = None
    if b"*" in data:  # with no star, what looks like rows is more likely a wrapped link
        with suppress(FormatError):
            drawn = _read_as("grid", data)
    if isinstance(drawn, BoardFile) and drawn.grid != getattr(linked, "grid", drawn.grid):
        raise several_boards()
