"""A replay's slider: the chance to win, with the game's guesses, mistakes and longest pauses."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QRegion,
)
from PySide6.QtWidgets import QSlider

from demine.app.study.review.moments import Moment
from demine.app.study.review.page import ReviewPage
from demine.app.study.review.steering import KEYS_ADVICE, LEGEND, timeline_keys
from demine.gui.pages.study.glyphs import MOMENTS
from demine.gui.skins import icons, theme
from demine.gui.skins.drawing import plate, shape, smooth_painter, stroke
from demine.gui.widgets.buttons import came_by_tab
from demine.gui.widgets.cards import RADIUS
from demine.language import tr

_HEIGHT, _LOW_HEIGHT = 80, 56
_EDGE = 14
_MARK = 16
_CAPTION = QSize(320, 20)


class Timeline(QSlider):
    """Keys and screen readers move it by steps. The pointer moves it by time, as it is drawn."""

    def __init__(self, page: ReviewPage) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._page = page
        self._backdrop = QPixmap()
        self._drawn_for: object = None
        self._corner = Qt.AlignmentFlag.AlignLeft
        self._dragging = self._shows_focus = False
        self.setRange(0, page.player.last_step)
        self.setFixedHeight(_HEIGHT)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("Timeline"))
        self.setAccessibleDescription(str(KEYS_ADVICE))
        self.setToolTip(f"{LEGEND}\n{KEYS_ADVICE}")
        self.valueChanged.connect(lambda step: page.go_to_step(step))
        page.changed.connect(self._follow)
        for signal in (page.graph.changed, page.judged):
            signal.connect(self._draw_afresh)

    def fit(self, *, is_low: bool) -> None:
        self.setFixedHeight(_LOW_HEIGHT if is_low else _HEIGHT)

    def place_of(self, moment: Moment) -> QPointF:
        return self._point(moment.share, self._page.graph.height_of(moment))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if steer := timeline_keys(self._page).get(QKeySequence(event.key()).toString()):
            steer()
        elif event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._page.toggle_playing()
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._shows_focus = came_by_tab(event)
        super().focusInEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        marks = {
            (self.place_of(moment) - event.position()).manhattanLength(): moment
            for moment in self._page.marks
        }
        self._dragging = not marks or min(marks) > _MARK
        if self._dragging:
            self.mouseMoveEvent(event)
        else:
            self._page.go_to_step(marks[min(marks)].step)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragging:
            self._page.go_to_share((event.position().x() - _EDGE) / (self.width() - 2 * _EDGE))

    def paintEvent(self, event: QPaintEvent) -> None:
        look, scale = theme.look(), self.devicePixelRatioF()
        if (drawn_for := (look, self.size(), scale)) != self._drawn_for:
            self._drawn_for, self._backdrop = drawn_for, QPixmap(self.size() * scale)
            self._corner = self._freest_corner()
            self._backdrop.setDevicePixelRatio(scale)
            self._backdrop.fill(Qt.GlobalColor.transparent)
            with QPainter(self._backdrop) as painter:
                self._draw_backdrop(painter)
        with smooth_painter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
            words = self._draw_caption(painter).adjusted(-3, -1, 3, 1)
            painter.setClipRegion(QRegion(self.rect()) - QRegion(words))
            x = round(self._point(self._page.share, 0).x())
            stroke(painter, look.text, 2)
            painter.drawLine(x, 4, x, self.height() - 4)
            painter.setClipping(False)
            if self.hasFocus() and self._shows_focus:
                plate(painter, QRectF(self.rect()), RADIUS, None, look.accent, 2)

    def _draw_backdrop(self, painter: QPainter) -> None:
        look, box = theme.look(), QRectF(self.rect())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        plate(painter, box, RADIUS, look.card)
        if self._page.graph.curve:
            self._draw_curve(painter)
        plate(painter, box, RADIUS, None, look.hairline)
        for moment in self._page.marks:
            place = QRectF(0, 0, _MARK, _MARK)
            place.moveCenter(self.place_of(moment))
            icons.draw(painter, MOMENTS[moment.kind], look.quiet, place)

    def _draw_curve(self, painter: QPainter) -> None:
        """It reaches as far as it has been worked out."""
        look, curve, bottom = theme.look(), self._page.graph.curve, self.height()
        points = [(at.x(), at.y()) for at in (self._point(*each) for each in curve)]
        right = self.width() if curve[-1][0] == 1 else points[-1][0]
        points = [(0, points[0][1]), *points, (right, points[-1][1])]
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        stroke(painter, None, 0, look.wash)
        painter.drawPolygon(shape([*points, (right, bottom), (0, bottom)]))
        stroke(painter, look.accent, 2)
        painter.drawPolyline(shape(points))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)

    def _draw_caption(self, painter: QPainter) -> QRect:
        painter.setFont(theme.font(theme.SMALL))
        painter.setPen(QColor(theme.look().quiet))
        caption = self._page.graph.caption
        room = self.rect().adjusted(_EDGE + 8, 4, -_EDGE - 8, -4)
        painter.drawText(room, self._corner, caption)
        return painter.boundingRect(room, self._corner, caption)

    def _freest_corner(self) -> Qt.AlignmentFlag:
        """Return where the caption, at its longest, would lie over the least of the graph."""
        align, deep = Qt.AlignmentFlag, theme.scaled(_CAPTION.height()) + _MARK / 2
        wide = theme.scaled(_CAPTION.width())
        points = [self._point(*each) for each in self._page.graph.curve]
        sides = {align.AlignLeft: 0, align.AlignRight: self.width() - wide}
        ends = {align.AlignBottom: self.height() - deep, align.AlignTop: 0}
        crowding = {
            side | end: sum(map(QRectF(left, top, wide, deep).contains, points))
            for side, left in sides.items()
            for end, top in ends.items()
        }
        return min(crowding, key=crowding.__getitem__)

    def _draw_afresh(self) -> None:
        self._drawn_for = None
        self.update()

    def _follow(self) -> None:
        with QSignalBlocker(self):
            self.setValue(self._page.player.step)
        self.update()

    def _point(self, share: float, height: float) -> QPointF:
        across, up = self.width() - 2 * _EDGE, self.height() - _MARK - 6
        return QPointF(_EDGE + share * across, self.height() - _MARK / 2 - 3 - height * up)
