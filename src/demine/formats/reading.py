"""Reading a file of any format."""

from dataclasses import dataclass
from importlib import import_module

from demine.core.cells import NO_CELL
from demine.core.errors import FormatError
from demine.core.grid import Grid
from demine.core.text import check_file_size, printable
from demine.formats.contents import BoardFile, Contents, grid_of
from demine.formats.detection import candidates
from demine.language import Text, about, later_in, tr

# For file dialogs and for searching folders. Reading itself never looks at a suffix.
READABLE_SUFFIXES = (
    ".avf", ".rmv", ".mvf", ".evf", ".rawvf", ".mbf", ".abf", ".mine", ".layout", ".txt",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class _Reader:
    module: str
    title: Text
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
    "mine": _Reader("boards.mine", later_in("kind of file", "position")),
    "layout": _Reader("boards.layout", later_in("kind of file", "layout")),
    "code": _Reader("boards.layout", later_in("kind of file", "board code"), "read_code"),
}


def read(data: bytes) -> Contents:
    """Read a replay, a board or a position, telling its format from its content.

    Raises FormatError, with the cause in one line.

    >>> read(b"?b=53&m=20h").grid
    <Grid 3 × 5, 3 bombs>
    """
    check_file_size(len(data))
    if not data:
        raise FormatError(tr("the file is empty"))
    complaint = ""
    # Most formats have no signature, so a file may resemble several. If none of them can read
    # it, the complaint of the likeliest is the one to show.
    for name in candidates(data):
        reader = _READERS[name]
        module = import_module(f"demine.formats.{reader.module}")
        try:
            contents: Contents = getattr(module, reader.function)(data)
        except FormatError as error:
            cause = printable(str(error))  # it may quote the file
            complaint = complaint or about(reader.title, cause)
        else:
            return contents
    raise FormatError(complaint or tr("not a replay, a board or a position in any known format"))


def read_layout(data: bytes) -> tuple[Grid, int]:
    """Return the layout of any board or replay, and the cell to start from (or NO_CELL)."""
    contents = read(data)
    return grid_of(contents), contents.start if isinstance(contents, BoardFile) else NO_CELL


def title_of(name: str) -> str:
    """Name a format for people, such as "AVF replay"."""
    return str(_READERS[name].title)
