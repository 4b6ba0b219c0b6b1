"""Holds the panes, and shows that of the page on show."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from demine.app.commands.table import COMMANDS
from demine.app.page import Page
from demine.gui.pages.pane import Frame, Pane
from demine.gui.pages.play.pane import PlayPane
from demine.language import tr

if TYPE_CHECKING:
    from demine.gui.pages.makers import LaterPane


class Deck(QWidget):
    def __init__(self, frame: Frame) -> None:
        super().__init__()
        self._frame = frame
        self._later: dict[Page, LaterPane] = {}
        self.play = PlayPane(frame)
        self.play.setParent(self)
        self.current: Pane = self.play
        frame.pages.turned.connect(self._turn)
        frame.pages.dropped.connect(self._free)
        # Not each pane for itself: the settings would go on calling one that has been freed.
        self.play.settings.changed.connect(self._name_the_keys)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.current.setGeometry(self.rect())

    def _turn(self) -> None:
        pages, former = self._frame.pages, self.current
        self.current = self._pane_of(pages.current)
        self.current.setGeometry(self.rect())
        self._name_the_keys()
        self.current.show()
        self.current.take_keys()  # first, or Qt would hand the focus to whatever comes next
        former.hide()
        if former is not self.play:
            former.show_notice("")
        self._frame.say(tr("{page} page.", page=COMMANDS[pages.tab].title))

    def _pane_of(self, page: Page) -> Pane:
        if page is self.play.page:
            return self.play
        if page not in self._later:
            from demine.gui.pages.makers import pane_for  # the first paint needs none of them

            self._later[page] = pane_for(self._frame, page)
            self._later[page].setParent(self)
        return self._later[page]

    def _free(self, page: Page) -> None:
        pane = self._later.pop(page)
        pane.progress.let_go()
        pane.deleteLater()  # a click on one of its buttons may still be under way

    def _name_the_keys(self) -> None:
        if pane := self._later.get(self._frame.pages.current):
            pane.name_the_keys()
