"""Every command that has a key, for both front ends and their help pages."""

from collections.abc import Mapping
from typing import NamedTuple

from demine.core.words import tr


class Binding(NamedTuple):
    key: str  # as Qt writes it
    does: str
    window_only: bool = False


BINDINGS = {
    "open": Binding("Space", "Open the cell, or chord on a number"),
    "flag": Binding("F", "Set or remove a flag"),
    "up": Binding("Up", "Move up"),
    "down": Binding("Down", "Move down"),
    "left": Binding("Left", "Move left"),
    "right": Binding("Right", "Move right"),
    "left_edge": Binding("Home", "Jump to the left edge"),
    "right_edge": Binding("End", "Jump to the right edge"),
    "top_edge": Binding("PgUp", "Jump to the top edge"),
    "bottom_edge": Binding("PgDown", "Jump to the bottom edge"),
    "next_covered": Binding("N", "Jump to the next covered cell"),
    "previous_covered": Binding("B", "Jump back to the previous covered cell"),
    "next_number": Binding("J", "Jump to the next unfinished number"),
    "previous_number": Binding("K", "Jump back to the previous unfinished number"),
    "around": Binding("A", "Read the cells around the cursor"),
    "status": Binding("S", "Read the board's size, the mines left and the time"),
    "hint": Binding("H", "Hint; again for more"),
    "odds": Binding("O", "Show or hide the odds"),
    "flag_mode": Binding("M", "Flag mode on or off"),
    "pause": Binding("P", "Pause or resume"),
    "undo": Binding("Ctrl+Z", "Undo"),
    "new": Binding("F2", "New game"),
    "retry": Binding("Ctrl+R", "Play this board again"),
    "choose": Binding("F3", "Choose a size and a mode"),
    "help": Binding("F1", "Help"),
    "review": Binding("V", "Review the finished game", window_only=True),
    "zoom_in": Binding("Ctrl++", "Zoom in", window_only=True),
    "zoom_out": Binding("Ctrl+-", "Zoom out", window_only=True),
    "fit": Binding("Ctrl+0", "Fit the board to the window", window_only=True),
    "copy_code": Binding("Ctrl+C", "Copy the board's code", window_only=True),
    "paste": Binding("Ctrl+V", "Paste a board code or a position", window_only=True),
    "open_file": Binding("Ctrl+O", "Open a replay, a board or a position", window_only=True),
    "quit": Binding("Ctrl+Q", "Quit; the game is kept"),
}

# Second keys that work wherever the player has not given them to something else.
_SPARE_KEYS = {"Return": "open", "Enter": "open", "U": "undo", "Ctrl+=": "zoom_in"}


def bound_keys(chosen: Mapping[str, object]) -> dict[str, str]:
    """Return each command's key: the player's choice, else the default."""
    keys = {command: binding.key for command, binding in BINDINGS.items()}
    return keys | {
        name: key for name, key in chosen.items() if name in keys and isinstance(key, str)
    }


def commands_by_key(chosen: Mapping[str, object]) -> dict[str, str]:
    return _SPARE_KEYS | {key: command for command, key in bound_keys(chosen).items() if key}


def rebound(chosen: Mapping[str, object], command: str, key: str) -> dict[str, str]:
    """Return the player's choices with this one added. Raises ValueError if the key is taken."""
    keys = bound_keys(chosen)
    if key in ("", "Esc", "Tab", "Backtab"):
        raise ValueError(tr("that key cannot be used"))
    for other, taken in keys.items():
        if taken == key and other != command:
            problem = tr("{key} is already the key for: {does}")
            raise ValueError(problem.format(key=key, does=tr(BINDINGS[other].does)))
    keys[command] = key
    return {name: key for name, key in keys.items() if key != BINDINGS[name].key}
