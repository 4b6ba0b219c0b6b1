"""A message that needs no answer."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from demine.gui.skins import theme
from demine.gui.skins.drawing import plate, smooth_painter
from demine.gui.widgets.cards import PADDING, RADIUS
from demine.gui.widgets.labels import Label
from demine.gui.widgets.layout import column


class Notice(QWidget):
    """It takes no room while it has nothing to say."""

    def __init__(self) -> None:
        super().__init__()
        self.words = Label(size=13)
        layout = column(self.words)
        layout.setContentsMargins(PADDING, 10, PADDING, 10)
        self.setLayout(layout)
        self.hide()

    def text(self) -> str:
        return self.words.text()

    def show_text(self, text: str) -> None:
        if text != self.text():
            self.words.setText(text)
            self.setVisible(bool(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            plate(painter, QRectF(self.rect()), RADIUS, theme.look().wash)
