"""Other programs' replays and boards. See docs/formats.md.

A format's module is loaded when a file needs it, so a plain layout costs no replay reader.
"""

from demine.formats.contents import BoardFile, Replay
from demine.formats.reading import READABLE_SUFFIXES, read, read_layout

__all__ = ["READABLE_SUFFIXES", "BoardFile", "Replay", "read", "read_layout"]
