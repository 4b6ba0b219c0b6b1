"""The key map: the table's keys, with the player's changes."""

from collections.abc import Mapping

from demine.app.commands.table import COMMANDS
from demine.app.settings import Settings
from demine.core.errors import InputError
from demine.language import tr

_DEFAULTS = {name: command.keys[0] for name, command in COMMANDS.items() if command.keys}
# These work wherever the player has not given them to something else.
_SPARE_KEYS = {key: name for name, command in COMMANDS.items() for key in command.keys[1:]}


def bound_keys(chosen: Mapping[str, object]) -> dict[str, str]:
    """Return each command's key: the player's choice, else the default."""
    return _DEFAULTS | {
        name: key for name, key in chosen.items() if name in _DEFAULTS and isinstance(key, str)
    }


def key_of(settings: Settings, command: str) -> str:
    """Return the key to name for a command. "yes" and "no" answer whether to play again."""
    return (bound_keys(settings.keys) | {"yes": "Enter", "no": "Q"}).get(command, "")


def commands_by_key(chosen: Mapping[str, object]) -> dict[str, str]:
    return _SPARE_KEYS | {key: command for command, key in bound_keys(chosen).items() if key}


def rebound(chosen: Mapping[str, object], command: str, key: str) -> dict[str, str]:
    """Return the player's choices with this one added. Raises InputError if the key is taken."""
    keys = bound_keys(chosen)
    if key in ("", "Esc", "Tab", "Backtab"):
        raise InputError(tr("that key cannot be used"))
    for other, taken in keys.items():
        if taken == key and other != command:
            does = COMMANDS[other].does
            raise InputError(tr("{key} is already the key for: {does}", key=key, does=does))
    keys[command] = key
    return {name: key for name, key in keys.items() if key != _DEFAULTS[name]}
