"""What a tab needs of each page."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

from demine.app.commands.table import COMMANDS
from demine.app.page import Page
from demine.browser.frame import Frame
from demine.browser.nodes import Child, Node, Words, button


class Body(NamedTuple):
    """The parts of a page. `web/src/main/placement.ts` says where each goes."""

    # "game": the board comes first, and a phone may have room for only the card in `front`.
    # "study": the board leaves room for the panel. "sheet": `panel` is all that there is.
    shape: Literal["game", "study", "sheet"]
    panel: Sequence[Child]
    front: Child = None  # a hint or a result, before the panel's other cards
    bar: Child = None  # above the board, or at the top of a sheet
    under: Child = None  # below the board
    dock: Child = None  # under the thumb, on a touch screen
    lead: Child = None  # a card above the board on a phone, and first in the panel elsewhere
    notice: Child = None  # in place of the pane's plain one
    has_dock: bool = False  # its room is kept even while there is none
    is_blank: bool = False  # there is no board to show yet


class Pane:
    def __init__(self, frame: Frame, page: Page) -> None:
        self.frame = frame
        self._page = page
        self._notice = ""
        if page is not frame.pages.play:  # the tab passes on what that one says
            page.voice.noticed.connect(self.notify)
            page.voice.spoken.connect(frame.say)

    @property
    def notice(self) -> str:
        return self._notice

    @property
    def place(self) -> str:
        """The back button goes from one place to the one before."""
        return self.frame.pages.tab

    @property
    def address(self) -> str:
        """What stands after the `#`, so that a reload comes back here."""
        return self.frame.pages.tab

    def draw(self) -> Body:
        """It is called after everything that happens, so a pane listens to no signal for this."""
        raise NotImplementedError

    def show_notice(self, text: str) -> None:
        self._notice = text

    def notify(self, text: str) -> None:
        self.show_notice(text)
        self.frame.say(text)

    def command(
        self, name: str, /, label: Words = "", style: Literal["", "main", "flat"] = "", **more: Any
    ) -> Node:
        """Return the button of one of the page's commands, with its key and its usual label."""
        more.setdefault("key", self.frame.key_of(name))
        return button(label or COMMANDS[name].title, partial(self._page.run, name), style, **more)

    def offer_a_link(self, fragment: str, words: str) -> None:
        self.frame.copy(f"{self.frame.device.site}#{fragment}", share=True)
        self.notify(words)
