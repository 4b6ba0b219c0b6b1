"""What a review and a position share: hints, the odds, and a way to close them."""

from itertools import count

from demine.app.board.adviser import AdvisedPage
from demine.browser.frame import Frame
from demine.browser.nodes import Child, Node, node
from demine.browser.pages.pane import Pane
from demine.browser.pages.study.parcels import Parcels
from demine.language import tr

_subjects = count(1)


class AdvisedPane(Pane):
    def __init__(self, frame: Frame, page: AdvisedPage) -> None:
        super().__init__(frame, page)
        self.parcels = Parcels()
        self._adviser = page.adviser
        self.show_the_first_card()
        page.adviser.said.connect(frame.say)
        page.scene.cursor_moved.connect(lambda: self.show_notice(""))

    def bar(self, *children: Child, way_out: str) -> Node:
        """Make it after all else, since it carries the parcels."""
        close = self.command("close", way_out, icon="cross", wordless=True)
        children = (*children, close, self.parcels.delivery())
        return node("study-bar", children=children, subject=self._subject)

    def show_the_first_card(self) -> None:
        """A phone's panel may have been scrolled away from it."""
        self._subject = next(_subjects)

    def odds_button(self) -> Node:
        return self.command("odds", tr("Odds"), pressed=self._adviser.shows_odds)
