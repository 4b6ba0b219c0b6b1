"""The rules, and the keys as they are really bound."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from demine.app.commands.help import key_groups, sections
from demine.app.settings import Settings
from demine.gui.dialogs.sample import draw_sample, sample_size
from demine.gui.dialogs.tabbed import TabbedDialog
from demine.gui.keys.caps import cap_size, draw_cap
from demine.gui.keys.names import written_key
from demine.gui.skins import theme
from demine.gui.skins.drawing import plate, smooth_painter
from demine.gui.widgets.labels import Label, heading
from demine.gui.widgets.stops import Stops
from demine.language import commas, tr

_PADDING = 8
_GAP = 4
_SAMPLE_CELL = 24


class HelpPage(TabbedDialog):
    def __init__(self, parent: QWidget, settings: Settings) -> None:
        names = {"rules": tr("How to play"), "keys": tr("Keys")}
        super().__init__(parent, tr("Rules and keys"), names)
        rules = {title: [*map(Line, texts)] for title, texts in sections(window=True).items()}
        first = next(iter(rules.values()))
        first[0] = _WithSample(first[0].text())
        keys = {
            title: [Line(does, [*map(written_key, keys)]) for keys, does in rows]
            for title, rows in key_groups(settings, window=True).items()
        }
        self.lists = {"rules": _list(rules), "keys": _list(keys)}
        self.fill(self.lists)
        self.resize(self.sizeHint())

    def sizeHint(self) -> QSize:
        return QSize(theme.scaled(600), theme.scaled(540))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        shown = self._stack.currentWidget()
        if isinstance(shown, Stops) and not shown.walk(event):
            super().keyPressEvent(event)


class Line(Label):
    """A paragraph, or what some keys do. It takes the focus so that a screen reader speaks it."""

    def __init__(self, text: str, keys: Sequence[str] = ()) -> None:
        super().__init__(text)
        self.keys = keys
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        caps = sum(cap_size(key).width() + _GAP for key in keys)
        self.setContentsMargins(_PADDING, _GAP, _PADDING + caps, _GAP)
        if keys:
            self.setMinimumHeight(theme.scaled(32))
            self.setAccessibleName(tr("{does}: {keys}.", does=text, keys=commas(keys)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            if self.hasFocus():
                plate(painter, QRectF(self.rect()), 8, theme.look().wash)
            self._draw_beside(painter)
        super().paintEvent(event)

    def _draw_beside(self, painter: QPainter) -> None:
        left = self.contentsRect().right() + 1 + _GAP
        for key in self.keys:
            size = cap_size(key)
            draw_cap(painter, QRectF(QPoint(left, (self.height() - size.height()) // 2), size), key)
            left += size.width() + _GAP


class _WithSample(Line):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        size = sample_size(_SAMPLE_CELL)
        self.setContentsMargins(size.width() + 3 * _PADDING, _GAP, _PADDING, _GAP)
        self.setMinimumHeight(size.height() + 2 * _PADDING)

    def _draw_beside(self, painter: QPainter) -> None:
        top = (self.height() - sample_size(_SAMPLE_CELL).height()) // 2
        draw_sample(painter, QPoint(_PADDING, top), theme.look(), _SAMPLE_CELL)


def _list(groups: Mapping[str, Sequence[Line]]) -> Stops:
    items: list[QWidget] = []
    for title, lines in groups.items():
        items += [label := heading(title), *lines]
        label.setContentsMargins(_PADDING, 12 if label is not items[0] else 0, 0, _GAP)
    stops = [line for lines in groups.values() for line in lines]
    stops[0].setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # Tab comes in here; the arrows go on
    return Stops(*items, stops=stops, spacing=0)
