"""Writing a file in the format that a suffix names."""

from importlib import import_module

from demine.core.text import MAX_FILE_BYTES
from demine.core.words import quoted
from demine.formats.contents import Contents

_WRITERS = {
    ".evf": ("evf", "EVF replay"),
    ".rawvf": ("rawvf", "RAWVF replay"),
    ".mbf": ("mbf", "MBF board"),
    ".txt": ("layout", "Layout"),
    ".layout": ("layout", "Layout"),
    ".mine": ("mine", "Position"),
}
WRITABLE = {suffix: description for suffix, (_, description) in _WRITERS.items()}


def write(item: Contents, suffix: str) -> bytes:
    """Return a file's bytes. Raises ValueError if the format cannot hold `item`."""
    if suffix.lower() not in _WRITERS:
        cause = f"{quoted(suffix)} files cannot be written" if suffix else "the name has no suffix"
        raise ValueError(f"{cause}: choose from {', '.join(WRITABLE)}")
    module, _ = _WRITERS[suffix.lower()]
    data: bytes = import_module(f"demine.formats.{module}").write(item)
    if len(data) > MAX_FILE_BYTES:
        raise ValueError("the game is too large: its file would pass the limit of 16 MB")
    return data
