"""Fields for dialogs and bars, which the first paint does not need."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QComboBox, QListView

from demine.gui.skins import icons, theme
from demine.gui.skins.drawing import smooth_painter


class Choice(QComboBox):
    """A drop-down list of values, each shown by its name."""

    def __init__(self, names: Mapping[str, object], chosen: str) -> None:
        super().__init__()
        self.setView(QListView(self))  # the usual one ignores the style sheet
        self.setMaxVisibleItems(16)
        for value, name in names.items():
            self.addItem(str(name), str(value))
        self.select(chosen)
        theme.dress(self)

    @property
    def value(self) -> str:
        return str(self.currentData())

    def select(self, value: str) -> None:
        self.setCurrentIndex(self.findData(str(value)))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        ink = theme.look().text if self.isEnabled() else theme.look().faded
        with smooth_painter(self) as painter:
            box = QRectF(self.width() - 28, (self.height() - 20) // 2, 20, 20)
            icons.draw(painter, icons.chevron, ink, box)
