"""Reading a file of any format."""

from importlib import import_module

from demine.core.cells import NO_CELL
from demine.core.grid import Grid
from demine.core.text import check_file_size
from demine.formats.contents import BoardFile, Contents, Replay, grid_of, with_its_mode
from demine.formats.detection import candidates

# For file dialogs and for searching folders. Reading itself never looks at a suffix.
READABLE_SUFFIXES = (
    ".avf", ".rmv", ".mvf", ".evf", ".rawvf", ".mbf", ".abf", ".mine", ".layout", ".txt",
)  # fmt: skip

# Each format's module, its reader there, and its name in a message.
_READERS = {
    "avf": ("avf", "read", "AVF replay"),
    "rmv": ("rmv", "read", "RMV replay"),
    "mvf": ("mvf", "read", "MVF replay"),
    "evf": ("evf", "read", "EVF replay"),
    "rawvf": ("rawvf", "read", "RAWVF replay"),
    "mbf": ("mbf", "read", "MBF board"),
    "mbf-hex": ("mbf", "read_hex", "MBF board in hex"),
    "pttacg": ("pttacg", "read", "PTTACG board"),
    "tatham": ("tatham", "read", "Tatham game id"),
    "mine": ("mine", "read", "position"),
    "layout": ("layout", "read", "layout"),
    "code": ("layout", "read_code", "board code"),
}


def read(data: bytes) -> Contents:
    """Read a replay, a board or a position, telling its format from its content.

    Raises ValueError, with the cause in one line.

    >>> read(b"?b=53&m=20h").grid
    <Grid 3 × 5, 3 bombs>
    """
    check_file_size(len(data))
    if not data:
        raise ValueError("the file is empty")
    complaint = ""
    # Most formats have no signature, so a file may resemble several. The likeliest explains.
    for name in candidates(data):
        module, reader, title = _READERS[name]
        try:
            contents: Contents = getattr(import_module(f"demine.formats.{module}"), reader)(data)
        except ValueError as error:
            complaint = complaint or f"{title}: {error}"
        else:
            return with_its_mode(contents) if isinstance(contents, Replay) else contents
    raise ValueError(complaint or "not a replay, a board or a position in any known format")


def read_layout(data: bytes) -> tuple[Grid, int]:
    """Return the layout of any board or replay, and the cell to start from (or NO_CELL)."""
    contents = read(data)
    return grid_of(contents), contents.start if isinstance(contents, BoardFile) else NO_CELL


def title_of(name: str) -> str:
    """Name a format for people, such as "AVF replay"."""
    return _READERS[name][2]
