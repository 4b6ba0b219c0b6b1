"""Writing a file in the format that a suffix names."""

from dataclasses import dataclass
from importlib import import_module

from demine.core.errors import FormatError
from demine.core.text import MAX_FILE_BYTES, quoted
from demine.formats.contents import Contents
from demine.language import Text, commas, later_in, tr


@dataclass(frozen=True, slots=True)
class _Writer:
    module: str
    title: Text


_WRITERS = {
    ".evf": _Writer("replays.evf", later_in("kind of file", "EVF replay")),
    ".rawvf": _Writer("replays.rawvf", later_in("kind of file", "RAWVF replay")),
    ".mbf": _Writer("boards.mbf", later_in("kind of file", "MBF board")),
    ".board": _Writer("boards.metasweeper", later_in("kind of file", "Metasweeper board")),
    ".txt": _Writer("boards.layout", later_in("kind of file", "Layout")),
    ".layout": _Writer("boards.layout", later_in("kind of file", "Layout")),
    ".mine": _Writer("boards.mine", later_in("kind of file", "Position")),
}
WRITABLE = {suffix: writer.title for suffix, writer in _WRITERS.items()}


def write(item: Contents, suffix: str) -> bytes:
    """Return a file's bytes. Raises FormatError if the format cannot hold `item`."""
    if not suffix:
        raise FormatError(
            tr("the name has no suffix: choose from {choices}", choices=commas(WRITABLE))
        )
    writer = _WRITERS.get(suffix.lower())
    if writer is None:
        raise FormatError(
            tr(
                "{suffix} files cannot be written: choose from {choices}",
                suffix=quoted(suffix),
                choices=commas(WRITABLE),
            )
        )
    data: bytes = import_module(f"demine.formats.{writer.module}").write(item)
    if len(data) > MAX_FILE_BYTES:
        raise FormatError(tr("the game is too large: its file would pass the limit of 16 MB"))
    return data
