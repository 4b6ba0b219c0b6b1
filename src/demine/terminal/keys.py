"""Textual's keys, in the terms of the command table."""

from collections.abc import Mapping

from textual import events

from demine.app.commands.keys import commands_by_key
from demine.app.commands.table import COMMANDS

# Where Qt's name for a key, in lower case, is not Textual's.
_KEY_NAMES = {
    "return": "enter",
    "pgup": "pageup",
    "pgdown": "pagedown",
    "del": "delete",
    "ins": "insert",
}


def command_for(event: events.Key, chosen: Mapping[str, object]) -> str | None:
    for key, command in commands_by_key(chosen).items():
        name = _KEY_NAMES.get(key.lower(), key.lower())
        if name in (event.key.lower(), event.character) and not COMMANDS[command].window_only:
            return command
    return None
