"""Qt's key presses become commands."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from demine.app.pages import Pages
from demine.app.presses import Press, take_press
from demine.gui.board.view import BoardView
from demine.gui.keys.names import spellings
from demine.gui.keys.repeats import watch_for_repeats
from demine.gui.widgets.buttons import Button


def take_key(event: QKeyEvent, pages: Pages, board: BoardView | None) -> None:
    """Act on a key that no widget had a use for. `board` is that of the page on show."""
    watch_for_repeats()  # not before the first key, so that a mouse does not pay for it
    Button.keys_in_use = True
    name = take_press(Press(spellings(event), _typed(event), event.isAutoRepeat()), pages, board)
    if name is None:
        event.ignore()
    elif name == "menu":
        _lend_letters_to_the_menu()


def _typed(event: QKeyEvent) -> str:
    if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
        return ""
    return "\b" if event.key() == Qt.Key.Key_Backspace else event.text()


def _lend_letters_to_the_menu() -> None:
    from PySide6.QtWidgets import QMenu  # the first paint needs no menu

    from demine.gui.keys.menu_letters import MenuLetters

    if isinstance(menu := QApplication.activePopupWidget(), QMenu):
        MenuLetters(menu)
