"""Which pane draws each page that is not there from the start."""

from demine.app.daily.page import DailyPage
from demine.app.page import Page
from demine.app.puzzles.page import PuzzlePage
from demine.app.stats.page import StatsPage
from demine.app.study.position.page import PositionPage
from demine.app.study.review.page import ReviewPage
from demine.app.study.start_page import StartPage
from demine.gui.pages.daily.pane import DailyPane
from demine.gui.pages.pane import Frame
from demine.gui.pages.puzzles.pane import PuzzlesPane
from demine.gui.pages.stats.pane import StatsPane
from demine.gui.pages.study.position.pane import PositionPane
from demine.gui.pages.study.review.pane import ReviewPane
from demine.gui.pages.study.start_pane import StartPane

LaterPane = DailyPane | PuzzlesPane | StatsPane | PositionPane | ReviewPane | StartPane


def pane_for(frame: Frame, page: Page) -> LaterPane:
    if isinstance(page, DailyPage):
        return DailyPane(frame, page)
    if isinstance(page, PuzzlePage):
        return PuzzlesPane(frame, page)
    if isinstance(page, StatsPage):
        return StatsPane(frame, page)
    if isinstance(page, PositionPage):
        return PositionPane(frame, page)
    if isinstance(page, ReviewPage):
        return ReviewPane(frame, page)
    assert isinstance(page, StartPage)
    return StartPane(frame, page)
