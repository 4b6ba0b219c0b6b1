"""Qt's key presses become commands."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QPushButton

from demine.app.board.navigation import MOVEMENTS
from demine.app.commands.table import COMMANDS
from demine.app.pages import Pages
from demine.app.play.keyboard import command_now
from demine.app.ports import Callback
from demine.core.cells import NO_CELL
from demine.gui.board.view import BoardView
from demine.gui.keys.names import spellings
from demine.gui.keys.repeats import watch_for_repeats
from demine.gui.widgets.buttons import Button


def take_key(event: QKeyEvent, pages: Pages, board: BoardView | None) -> None:
    """Act on a key that no widget had a use for. `board` is that of the page on show."""
    watch_for_repeats()  # not before the first key, so that a mouse does not pay for it
    Button.keys_in_use = True
    play, held = pages.game, event.isAutoRepeat()
    name = command_now(play, spellings(event), held=held, on_show=pages.current is play)
    if event.key() == Qt.Key.Key_Escape and not held:
        pages.current.escape()
    elif name is None and board and (letter := _typed(event, pages.current.letters)):
        if _has_the_keys(board, letter):
            _as_typed(partial(pages.current.type, letter), board)
    elif name is None:
        event.ignore()
    elif name not in COMMANDS or not COMMANDS[name].at_cursor:
        pages.run(name)
        if name == "menu":
            _lend_letters_to_the_menu()
    elif board and _has_the_keys(board, name):
        if pages.current.letters and name not in MOVEMENTS:
            _as_typed(partial(pages.run, name), board)
        elif not play.services.settings.now.keys_at_pointer:
            _at_the_cursor(name, pages, board)
        else:
            _at_the_pointer(name, pages, board)


def _typed(event: QKeyEvent, letters: str) -> str:
    is_a_shortcut = event.modifiers() & Qt.KeyboardModifier.ControlModifier
    letter = "\b" if event.key() == Qt.Key.Key_Backspace else event.text()
    return letter if len(letter) == 1 and letter in letters and not is_a_shortcut else ""


def _as_typed(act: Callback, board: BoardView) -> None:
    """Typing begins under the pointer, if that has moved last, and goes on from there."""
    if 0 <= board.pointed < len(board.scene.cells):
        board.scene.move_cursor(board.pointed)
        board.point_at(NO_CELL)
    board.show_cursor(True)
    act()


def _has_the_keys(board: BoardView, name: str) -> bool:
    """A button has no use for these keys, so they lead back to the board."""
    if board.has_keys():
        return True
    focus = QApplication.focusWidget()
    if not board.isEnabled() or not (focus is None or isinstance(focus, QPushButton)):
        return False
    board.setFocus(Qt.FocusReason.TabFocusReason)
    return name in MOVEMENTS  # a move on a cell that was not in sight would be a slip


def _at_the_cursor(name: str, pages: Pages, board: BoardView) -> None:
    if pages.current.letters:
        board.point_at(NO_CELL)
    board.show_cursor(True)
    board.show_cursor_cell()
    pages.run(name)


def _at_the_pointer(name: str, pages: Pages, board: BoardView) -> None:
    """Whichever moved last has the keys: the pointer, or the cursor."""
    scene = board.scene
    is_pointing = 0 <= board.pointed < len(scene.cells)
    if is_pointing:
        board.follows_cursor = False  # the board must not slide away under the pointer
        scene.move_cursor(board.pointed)
        board.follows_cursor = True
    if name in MOVEMENTS:
        board.point_at(NO_CELL)
        _at_the_cursor(name, pages, board)
    elif is_pointing:
        board.show_cursor(False)
        pages.run(name)
    elif board.shows_cursor or scene.masked:
        _at_the_cursor(name, pages, board)
    else:  # the pointer has slipped off the board: show where the next press would act
        board.show_cursor(True)


def _lend_letters_to_the_menu() -> None:
    from PySide6.QtWidgets import QMenu  # the first paint needs no menu

    from demine.gui.keys.menu_letters import MenuLetters

    if isinstance(menu := QApplication.activePopupWidget(), QMenu):
        MenuLetters(menu)
