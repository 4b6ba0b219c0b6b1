"""Which Latin key lies where a key of another script was pressed."""

import sys

from PySide6.QtGui import QKeyEvent

from demine.app.commands.layouts import is_of_another_script, likely_position

# The rows of an American keyboard, each by its first scan code on a PC.
_PC_ROWS = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'`", 43: "\\ZXCVBNM,./"}
_PC = {first + at: key for first, row in _PC_ROWS.items() for at, key in enumerate(row)}
_XKB_OFFSET = 8  # which X11 and Wayland add
# macOS gives no scan code, but its virtual key is a position too.
_MAC = dict(enumerate("ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.  `"))
# Greek and Hebrew have signs in these two places, which no common Latin layout has there.
_SIGNS_ON_LETTERS = {("Q", ";"), ("Q", ":"), ("Q", "/"), ("W", "'")}


def latin_key(event: QKeyEvent) -> str:
    """Return nothing for a Latin layout, which goes by its own letters."""
    if not 0 < event.key() <= sys.maxunicode:
        return ""
    character, position = chr(event.key()), _position(event, sys.platform)
    if is_of_another_script(character):
        return position or likely_position(character) or ""
    return position if (position, character) in _SIGNS_ON_LETTERS else ""


def _position(event: QKeyEvent, platform: str) -> str:
    if platform == "darwin":
        return _MAC.get(event.nativeVirtualKey(), "").strip()
    return _PC.get(event.nativeScanCode() - (0 if platform == "win32" else _XKB_OFFSET), "")
