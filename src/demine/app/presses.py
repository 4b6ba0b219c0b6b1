"""Where a key press goes, in a front end that has a pointer as well as a cursor."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, Protocol

from demine.app.board.navigation import MOVEMENTS
from demine.app.board.scene import Scene
from demine.app.commands.table import COMMANDS
from demine.app.pages import Pages
from demine.app.play.keyboard import command_now
from demine.app.ports import Callback
from demine.core.cells import NO_CELL

ESCAPE = "Esc"


class Press(NamedTuple):
    spellings: Sequence[str]  # the names that it may go by, the closest first
    typed: str = ""  # the character that it types, unless it is a shortcut
    held: bool = False  # it only repeats


class View(Protocol):
    """A board on the screen, as far as the keys are concerned."""

    scene: Scene
    pointed: int  # the cell under the pointer
    shows_cursor: bool
    follows_cursor: bool  # it scrolls when the cursor moves

    def has_keys(self) -> bool: ...

    def take_keys(self) -> bool:
        """Take the focus, unless it is on something that has a use for keys. Say which."""

    def point_at(self, cell: int) -> None: ...

    def show_cursor(self, shown: bool) -> None: ...

    def show_cursor_cell(self) -> None:
        """Bring the cursor's cell into view."""


def take_press(press: Press, pages: Pages, board: View | None) -> str | None:
    """Act on a key that no widget had a use for. `board` is that of the page on show.

    Return its command, or "" if it meant something else, or None if it meant nothing.
    """
    play, page, letter = pages.game, pages.current, press.typed
    name = command_now(play, press.spellings, held=press.held, on_show=page is play)
    if press.spellings[-1].endswith(ESCAPE) and not press.held:
        page.escape()
        return ""
    if name is None:
        if not (board and len(letter) == 1 and letter in page.letters):
            return None
        if _has_the_keys(board, letter):
            _as_typed(partial(page.type, letter), board)
        return ""
    if name not in COMMANDS or not COMMANDS[name].at_cursor:
        pages.run(name)
    elif board and _has_the_keys(board, name):
        if page.letters and name not in MOVEMENTS:
            _as_typed(partial(pages.run, name), board)
        elif not play.services.settings.now.keys_at_pointer:
            _at_the_cursor(name, pages, board)
        else:
            _at_the_pointer(name, pages, board)
    return name


def _as_typed(act: Callback, board: View) -> None:
    """Typing begins under the pointer, if that has moved last, and goes on from there."""
    if 0 <= board.pointed < len(board.scene.cells):
        board.scene.move_cursor(board.pointed)
        board.point_at(NO_CELL)
    board.show_cursor(True)
    act()


def _has_the_keys(board: View, name: str) -> bool:
    """A button has no use for these keys, so they lead back to the board.

    Only a movement then goes on to act: a move on a cell that was not in sight would be a slip.
    """
    return board.has_keys() or (board.take_keys() and name in MOVEMENTS)


def _at_the_cursor(name: str, pages: Pages, board: View) -> None:
    if pages.current.letters:
        board.point_at(NO_CELL)
    board.show_cursor(True)
    board.show_cursor_cell()
    pages.run(name)


def _at_the_pointer(name: str, pages: Pages, board: View) -> None:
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
