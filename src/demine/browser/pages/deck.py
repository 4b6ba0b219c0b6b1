"""Holds a pane for each page that has been on show."""

from importlib import import_module

from demine.app.commands.table import COMMANDS
from demine.app.page import Page
from demine.browser.frame import Frame
from demine.browser.pages.pane import Pane
from demine.browser.pages.play import PlayPane
from demine.language import tr

# By the model's class or one of its bases. They are named, not imported: the start needs none.
_PANES = {
    "DailyPage": ("daily", "DailyPane"),
    "PuzzlePage": ("puzzles.pane", "PuzzlesPane"),
    "StatsPage": ("stats.pane", "StatsPane"),
    "StartPage": ("study.start", "StartPane"),
    "ReviewPage": ("study.review", "ReviewPane"),
    "PositionPage": ("study.position", "PositionPane"),
}


class Deck:
    def __init__(self, frame: Frame) -> None:
        self._frame = frame
        self.play = PlayPane(frame)
        self.current: Pane = self.play
        self._panes: dict[Page, Pane] = {frame.pages.play: self.play}
        frame.pages.turned.connect(self._turn)
        frame.pages.dropped.connect(self._panes.pop)

    def _turn(self) -> None:
        pages = self._frame.pages
        if self.current is not self.play:
            self.current.show_notice("")
        if pages.current not in self._panes:
            self._panes[pages.current] = self._pane_for(pages.current)
        self.current = self._panes[pages.current]
        self._frame.say(tr("{page} page.", page=COMMANDS[pages.tab].title))

    def _pane_for(self, page: Page) -> Pane:
        kinds = (kind.__name__ for kind in type(page).__mro__)
        module, name = next(_PANES[kind] for kind in kinds if kind in _PANES)
        pane: Pane = getattr(import_module(f"{__package__}.{module}"), name)(self._frame, page)
        return pane
