"""Above a position: analysing or editing, and the mine total."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from demine.app.study.position import labels
from demine.app.study.position.page import MODES, PositionPage
from demine.app.study.position.sketch import Total
from demine.gui.pages.pane import Frame
from demine.gui.pages.study import glyphs
from demine.gui.skins import theme
from demine.gui.widgets.buttons import HEIGHT, Button, Segments
from demine.gui.widgets.labels import small
from demine.gui.widgets.layout import STRETCH, row
from demine.gui.widgets.number_field import NumberField
from demine.language import tr

_FOR_WORDS = 470


class PositionBar(QWidget):
    def __init__(self, frame: Frame, page: PositionPage) -> None:
        super().__init__()
        self._page = page
        self.modes = Segments(tr("Analyse or edit"), MODES, page.use_mode)
        self.total_name = small(wrap=False)
        self.total_name.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.total = NumberField(page.set_total)
        self.total.ask_after_a_pause()
        paste = partial(frame.pages.run, "paste")
        self.paste = Button(tr("Paste"), paste)
        self.brief_paste = Button(tr("Paste"), paste, icon=glyphs.clipboard, words=False)
        self.setLayout(
            row(self.modes, STRETCH, self.total_name, self.total, self.paste, self.brief_paste)
        )

    def refresh(self) -> None:
        sketch, is_wide = self._page.draft.now, self.width() >= theme.scaled(_FOR_WORDS)
        name, brief = labels.total_names(self._page)
        self.modes.select(self._page.mode)
        self.total_name.setText(name if is_wide else brief)
        self.total.setAccessibleName(name)
        self.total.show_value(None if sketch.total is Total.UNKNOWN else sketch.position.mines)
        digits = "0" * max(len(str(max(len(sketch.position.cells), sketch.position.mines))), 3)
        width = self.total.fontMetrics().horizontalAdvance(digits) + 28
        self.total.setFixedSize(width, theme.scaled(HEIGHT))
        self.paste.setVisible(is_wide)
        self.brief_paste.setVisible(not is_wide)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()
