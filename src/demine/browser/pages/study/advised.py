"""What a review and a position share: hints, the odds, and a way to close them."""

from demine.app.board.adviser import AdvisedPage
from demine.browser.frame import Frame
from demine.browser.nodes import Child, Node, node
from demine.browser.pages.pane import Pane
from demine.browser.pages.study.parcels import Parcels
from demine.language import tr


class AdvisedPane(Pane):
    def __init__(self, frame: Frame, page: AdvisedPage) -> None:
        super().__init__(frame, page)
        self.parcels = Parcels()
        self._adviser = page.adviser
        page.adviser.said.connect(frame.say)
        page.scene.cursor_moved.connect(lambda: self.show_notice(""))

    def bar(self, *children: Child, way_out: str) -> Node:
        """Make it after all else, since it carries the parcels."""
        close = self.command("close", way_out, icon="cross", wordless=True)
        return node("study-bar", children=(*children, close, self.parcels.delivery()))

    def odds_button(self) -> Node:
        return self.command("odds", tr("Odds"), pressed=self._adviser.shows_odds)
