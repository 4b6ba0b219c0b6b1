"""What a key press means just now, in every front end."""

from collections.abc import Sequence

from demine.app.commands.keys import command_of, keys_of
from demine.app.commands.table import COMMANDS
from demine.app.play.game_page import GamePage
from demine.app.play.result.restart import restarts


def command_now(
    play: GamePage, spellings: Sequence[str], *, held: bool = False, on_show: bool = True
) -> str | None:
    """Return the command to run for a press, if any.

    `spellings` are the names that the press may go by, the closest first. `held` says that it
    only repeats, and `on_show` that this page is the one in view.
    """
    settings, ending = play.services.settings.now, play.ending
    command, key = command_of(settings, spellings), spellings[-1]
    if held:
        return command if command and COMMANDS[command].repeats else None
    if not on_show:
        return command
    if play.adviser.card and "Enter" in spellings and command == "open":
        return "hint"  # Enter presses a card's main button
    if ending.asking and not play.adviser.card:  # a proof takes the question's place
        for answer, offer in (("yes", ending.prompt.yes), ("no", ending.prompt.no)):
            if command in (None, "open") and set(spellings) & set(keys_of(settings, answer)):
                return None if ending.stray_keys.is_stray(key) else offer.command
    if command == "open" and restarts(key, play.session, ending, play.adviser):
        return "new"
    return command
