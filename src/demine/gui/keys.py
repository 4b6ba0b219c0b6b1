"""Qt's key presses become commands."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from demine.app.commands import keys
from demine.app.commands.table import COMMANDS
from demine.app.pages import Pages
from demine.app.settings import Settings
from demine.gui.board.view import BoardView


def take_key(event: QKeyEvent, pages: Pages, board: BoardView | None) -> None:
    """Act on a key that no widget had a use for. `board` is that of the page on show."""
    name = _command_for(event, pages.play.services.settings.now)
    if event.key() == Qt.Key.Key_Escape:
        pages.current.escape()
    elif name is None or (event.isAutoRepeat() and not COMMANDS[name].repeats):
        event.ignore()
    elif not COMMANDS[name].at_cursor:
        pages.run(name)
    elif board and board.has_keys():
        board.show_cursor(True)
        board.show_cursor_cell()
        pages.run(name)


def _command_for(event: QKeyEvent, settings: Settings) -> str | None:
    modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    # Without Shift too: on many keyboards a plus sign cannot be typed without it.
    for held in (modifiers, modifiers & ~Qt.KeyboardModifier.ShiftModifier):
        key = keys.usual_name(QKeySequence(held.value | event.key()).toString())
        if command := keys.command_of(settings, [key]):
            return command
    return None


def key_of(settings: Settings, command: str) -> str:
    """Return the key to name for a command, as this system writes it."""
    return written_key(keys.key_of(settings, command))


def written_key(key: str) -> str:
    """Return a key as this system writes it."""
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
