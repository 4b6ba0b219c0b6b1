"""Draws a position under study."""

from demine.app.study.position_page import PositionPage
from demine.gui.pages.pane import Frame
from demine.gui.pages.study.advised_pane import AdvisedPane
from demine.gui.skins import icons
from demine.gui.widgets.buttons import Kind
from demine.gui.widgets.cards import Card
from demine.gui.widgets.labels import Counter, Label, heading, small
from demine.gui.widgets.scroller import Scroller
from demine.language import tr


class PositionPane(AdvisedPane):
    def __init__(self, frame: Frame, page: PositionPage) -> None:
        self.page = page
        self.mines = Counter(tr("Mines left"), icons.flag)
        super().__init__(frame, page, tr("Hint"), self.mines)
        self.ask.kind = Kind.MAIN
        self.how = small()
        legend = tr(
            "A green cell with a tick is proven safe, and a red one with a mine is proven a mine. "
            "A figure is the risk of a mine."
        )
        words = Scroller(
            heading(tr("What can be known")), Label(legend), Label(page.introduction), self.how
        )
        self.cards = [Card(words, self.advice)]
        page.flagged.connect(self._count)
        self._count()

    def name_the_keys(self) -> None:
        super().name_the_keys()
        self.how.setText(tr("A click or {key} sets a flag.", key=self.key_of("flag")))

    def _count(self) -> None:
        self.mines.show_value(str(self.page.mines_left), "")
