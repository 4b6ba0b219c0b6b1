"""Draws a position under study."""

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from demine.app.board.symbols import of_chance
from demine.app.skins.cells import picture
from demine.app.study.position.page import PositionPage
from demine.gui.pages.pane import Frame
from demine.gui.pages.study.advised_pane import AdvisedPane
from demine.gui.skins import icons, theme
from demine.gui.skins.drawing import draw_picture, smooth_painter
from demine.gui.widgets.buttons import Kind
from demine.gui.widgets.cards import Card
from demine.gui.widgets.labels import Counter, Label, heading
from demine.gui.widgets.layout import column, row
from demine.gui.widgets.scroller import Scroller
from demine.language import tr

_SAMPLE = 32


class PositionPane(AdvisedPane):
    def __init__(self, frame: Frame, page: PositionPage) -> None:
        self.page = page
        self.mines = Counter(tr("Mines left"), icons.flag)
        super().__init__(frame, page, tr("Hint"), self.mines)
        self.ask.kind = Kind.MAIN
        self.how = Label(size=13, quiet=True)
        legend = (
            row(_Sample(chance), Label(meaning), spacing=12)
            for chance, meaning in (
                (0, tr("Proven safe")),
                (1, tr("Proven a mine")),
                (0.25, tr("The risk of a mine")),
            )
        )
        words = Scroller(heading(tr("What can be known")), column(*legend, spacing=8), self.how)
        self.cards = [Card(words, self.advice)]
        page.flagged.connect(self._count)
        self._count()

    def name_the_keys(self) -> None:
        super().name_the_keys()
        how = tr(
            "Flag what you know, by a click or {key}, and the hints will build on it.",
            key=self.key_of("flag"),
        )
        self.how.setText(how)

    def _count(self) -> None:
        self.mines.show_value(str(self.page.mines_left), "")


class _Sample(QWidget):
    """A cell with this chance of a mine, as the board draws it."""

    def __init__(self, chance: float) -> None:
        super().__init__()
        self._symbol = of_chance(chance)
        self.setFixedSize(_SAMPLE, _SAMPLE)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme.look()
        with smooth_painter(self) as painter:
            draw_picture(painter, picture(self._symbol, look), look, _SAMPLE)
