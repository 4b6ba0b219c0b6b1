"""Textual's key presses become commands."""

from textual import events

from demine.app.commands.keys import command_of
from demine.app.commands.layouts import likely_position
from demine.app.commands.table import COMMANDS
from demine.app.play.game_page import GamePage
from demine.app.play.keyboard import command_now

# Where Textual's name for a key is not the table's.
_NAMES = {"pageup": "PgUp", "pagedown": "PgDown", "delete": "Del", "insert": "Ins"}
_MODIFIERS = ("ctrl", "alt", "shift")  # in the table's order
_QUITTING = {"Q", "Ctrl+C"}  # as in any terminal program, unless they have another use here
_FIRST_REPEAT_MS = 1100  # the longest that a keyboard waits before a held key repeats
_NEXT_REPEAT_MS = 120  # the longest between two repeats


class Keys:
    """A terminal sends a held key as more presses, and never says when it comes up.

    So a second press of a key that plays or answers waits a moment. If a third follows at once,
    the key is held, and neither counts.
    """

    def __init__(self, page: GamePage) -> None:
        self._page = page
        self._last: list[str] = []
        self._last_ms = 0
        self._doubted = False  # the last press was a second one, or a repeat
        self._waiting = page.services.timer(lambda: self._press(self._last))

    def take(self, event: events.Key) -> bool:
        """Act on a press, and say whether the key is one of ours."""
        page, spellings = self._page, _spellings(event)
        command = command_of(page.services.settings.now, spellings)
        now_ms = page.services.clock.steady_ms()
        gap_ms = now_ms - self._last_ms if spellings == self._last else _FIRST_REPEAT_MS
        is_held = self._doubted and gap_ms < _NEXT_REPEAT_MS
        if self._waiting.running:
            self._waiting.stop()
            if not is_held:
                self._press(self._last)
        must_not_repeat = command in ("open", "flag", None)
        self._last, self._last_ms = spellings, now_ms
        self._doubted = must_not_repeat and gap_ms < _FIRST_REPEAT_MS
        if event.key == "escape":
            page.escape()
        elif not self._doubted:
            return self._press(spellings)
        elif not is_held:
            self._waiting.start(_NEXT_REPEAT_MS)
        return True

    def _press(self, spellings: list[str]) -> bool:
        command = command_now(self._page, spellings)
        if command is None or (command in COMMANDS and COMMANDS[command].window_only):
            command = "quit" if _QUITTING & {*spellings} else None
        if command:
            self._page.run(command)
        return command is not None


def _spellings(event: events.Key) -> list[str]:
    """Return the names that a press may have in the table, the closest first."""
    *held, name = event.key.split("+")
    if event.is_printable and event.character and name != "space":
        name = event.character
    if len(name) == 1:
        held += ["shift"] * name.isupper()
        keys = [name.upper(), *filter(None, [likely_position(name)])]
    else:
        keys = [_NAMES.get(name, name.capitalize())]
    prefix = "".join(f"{each.capitalize()}+" for each in _MODIFIERS if each in held)
    # Without Shift too, as Caps Lock cannot be told from it.
    prefixes = dict.fromkeys((prefix, prefix.removesuffix("Shift+")))
    return [prefix + key for prefix in prefixes for key in keys]
