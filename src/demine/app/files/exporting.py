"""A game of the history as a file, with its player's name and a name of its own."""

import os
import re
from datetime import date

from demine import formats
from demine.app.ports import Store
from demine.core.errors import InputError
from demine.core.files import write_file
from demine.core.history import Entry
from demine.language import tr

USUAL_SUFFIX = ".evf"
_LONGEST_NAME = 30  # of the player, in a file's name


def export_stored(store: Store, game_id: str, path: str, own_name: str) -> str:
    """Write a game to a file, or into a folder under its `file_name`. Returns the file's path."""
    entry, record = store.load_game(game_id)
    if entry.in_progress:
        raise InputError(tr("that game is still in progress, and a file would give its mines away"))
    if os.path.isdir(path):
        path = os.path.join(path, file_name(entry, own_name) + USUAL_SUFFIX)
    if store.is_history(path):
        raise InputError(tr("that is the history itself: choose another file"))
    replay = formats.replay_of(
        record,
        entry.time_ms,
        player_of(entry, own_name),
        entry.started_at or None,
        assisted=entry.assisted or entry.known_board,
    )
    write_file(path, formats.write(replay, os.path.splitext(path)[1]))
    return path


def player_of(entry: Entry, own_name: str) -> str:
    """An imported game keeps the name that it came with, and a stranger's never gets ours."""
    return entry.player or (own_name if entry.own else "")


def file_name(entry: Entry, own_name: str) -> str:
    """Return a name such as expert-won-71s432-3bv168-2026-12-24-Ada, without a suffix.

    It is English in every language, as such files travel.
    """
    rules = entry.rules
    board = rules.preset or f"{rules.rows}x{rules.columns}x{rules.mines}"
    parts = [
        f"daily-{entry.day}" if entry.day else board,
        rules.mode if rules.mode != "classic" else "",
        entry.result,
        # Not a point: a file chooser would take what follows it for the suffix.
        f"{entry.time_ms // 1000}s{entry.time_ms % 1000:03}",
        f"3bv{entry.bbbv}" if entry.bbbv else "",
        date.fromtimestamp(entry.started_at).isoformat() if entry.started_at > 86_400 else "",
        player_of(entry, own_name)[:_LONGEST_NAME],
    ]
    return re.sub(r"\W+", "-", "-".join(parts)).strip("-")
