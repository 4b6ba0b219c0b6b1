"""The card with the screenshot that a position was read from, and its doubtful cells."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from demine.app.study.position.page import PositionPage
from demine.app.study.position.reading import VALUES_OFFERED, Doubt
from demine.app.study.position.screenshot import Screenshot
from demine.core.cells import Cell
from demine.gui.pages.study.position.cell_button import SIDE, CellButton
from demine.gui.pages.study.position.pictures import Cutting
from demine.gui.skins import theme
from demine.gui.widgets.buttons import Button
from demine.gui.widgets.cards import Card
from demine.gui.widgets.labels import heading, small
from demine.gui.widgets.layout import STRETCH, column, holding, row, turn
from demine.language import tr

_THUMBNAIL = QSize(92, 92)
_LOW_THUMBNAIL = QSize(72, 44)
_SMALL_BUTTON = 28
_ONE_LINE = 320  # from this width, the buttons go beside the words


class ScreenshotCard(Card):
    def __init__(self, page: PositionPage) -> None:
        self._page = page
        self.thumbnail, self.size_name, self.text = Cutting(), small(wrap=False), small()
        self.compare = Button(tr("Compare"), page.compare)
        self.compare.follow_the_page()
        self.compare.setToolTip(tr("Lay the picture over the board"))
        self.accept = Button(tr("All are right"), page.accept_the_reading)
        for button in (self.compare, self.accept):
            button.setFont(theme.font(theme.SMALL, strong=True))
            button.setFixedHeight(theme.scaled(_SMALL_BUTTON))
        self.doubt = _DoubtRow(page)
        name = heading(tr("From your screenshot"))
        name.setWordWrap(False)
        self._top = holding(row(name, STRETCH, self.size_name))
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._words = column(self.text, row(self.compare, STRETCH), spacing=4)
        line = row(self.thumbnail, self._words, spacing=12)
        line.setStretch(1, 1)
        line.setAlignment(self.thumbnail, Qt.AlignmentFlag.AlignTop)
        self._doubts = row(self.doubt, self.accept)
        super().__init__(self._top, line, self._doubts, spacing=8)

    def refresh(self, *, is_low: bool) -> None:
        page, sketch = self._page, self._page.draft.now
        if not (page.reading and (shot := sketch.screenshot)):
            return
        self._top.setVisible(not is_low)
        is_wide = self.width() >= theme.scaled(_ONE_LINE)
        turn(self._words, upright=not is_wide)
        turn(self._doubts, upright=not is_wide)
        self._words.setStretch(0, 1)
        # Its height must not follow its words, or the editor's tools would move with each change.
        self.text.setMinimumHeight(0 if is_wide else 3 * self.text.fontMetrics().lineSpacing() + 2)
        room = _LOW_THUMBNAIL if is_low else _THUMBNAIL
        self.thumbnail.show_part(shot, None, room, map(page.scene.cell, sketch.doubts))
        self.size_name.setText(page.reading.size)
        self.text.setText(page.reading.text)
        self.compare.setChecked(page.compares)
        if page.reading.doubt:
            self.doubt.show_doubt(
                shot, page.reading.doubt, page.scene.cell(page.reading.doubt.cell)
            )
        self.doubt.setVisible(bool(sketch.doubts))
        self.accept.setVisible(len(sketch.doubts) > 1)


class _DoubtRow(QWidget):
    """A cell of the picture, and a button for each thing that it may show."""

    def __init__(self, page: PositionPage) -> None:
        super().__init__()
        self.cutting = Cutting()
        self.buttons = [CellButton(0, page.settle_the_doubt) for _ in range(VALUES_OFFERED)]
        shows = small(tr("shows"), wrap=False)
        shows.setContentsMargins(8, 0, 6, 0)
        self.setLayout(row(self.cutting, shows, *self.buttons, STRETCH, spacing=2))

    def show_doubt(self, shot: Screenshot, doubt: Doubt, cell: Cell) -> None:
        self.cutting.show_part(shot, cell, QSize(SIDE - 4, SIDE - 4))
        for at, button in enumerate(self.buttons):
            button.setVisible(at < len(doubt.values))
            button.setChecked(at == 0)
            button.setAccessibleDescription(doubt.question)
            if at < len(doubt.values):
                button.show_value(doubt.values[at])
