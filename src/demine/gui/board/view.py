"""The board. It draws only what is in view, so its size hardly matters."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QFrame, QPushButton, QWidget

from demine.app.board.marks import NO_MARKS
from demine.app.board.scene import Scene
from demine.app.signals import Signal
from demine.core.cells import HIDDEN, NO_CELL, QUESTION
from demine.gui.board import painter as paint
from demine.gui.board.animator import Animator
from demine.gui.board.camera import Camera
from demine.gui.board.tiles import SMALLEST_TILE
from demine.gui.skins import theme
from demine.gui.widgets.buttons import came_by_tab

if TYPE_CHECKING:
    from demine.gui.board.overview import Overview

ZOOM_STEP = 1.25
_SCROLL_BAR = 10
_MOST_PARTS = 6


class BoardView(QAbstractScrollArea):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.needs_room: Signal[[]] = Signal()  # `size_within` has another answer now
        self.zoomed: Signal[[]] = Signal()
        self.scene = scene
        self.camera = Camera()
        self.shows_cursor = False
        self.follows_cursor = True
        self.pointed = NO_CELL  # the cell under the pointer
        self.path: Sequence[tuple[float, float]] = ()  # a replay's pointer trail
        self.pause_advice = ""
        self.usual_zoom: int | None = None  # with which a board of another size starts
        self.animator = Animator(self, self._update_cells)
        self._overview: Overview | None = None
        # Given Qt's own viewport, PySide would load every widget class to find its type.
        self.setViewport(QWidget())
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.camera.rows, self.camera.columns = scene.rows, scene.columns
        scene.replaced.connect(self._start_over)
        scene.changed.connect(self._scene_changed)
        scene.cursor_moved.connect(self._follow_cursor)

    def has_keys(self) -> bool:
        focus = QApplication.focusWidget()
        return focus is not None and (focus is self or self.isAncestorOf(focus))

    def take_keys(self) -> bool:
        focus = QApplication.focusWidget()
        if not self.isEnabled() or not (focus is None or isinstance(focus, QPushButton)):
            return False
        self.setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def to_device(self, point: QPointF) -> tuple[float, float]:
        return point.x() * self.camera.scale, point.y() * self.camera.scale

    def cell_at(self, point: QPointF) -> int:
        return self.camera.cell_at(*self.to_device(point))

    def cell_rect(self, index: int) -> QRect:
        camera = self.camera
        left, top = (length / camera.scale for length in camera.corner(index))
        side = camera.size / camera.scale
        return QRectF(left, top, side, side).toAlignedRect()

    def size_within(self, room: QSize) -> QSize:
        """Size the cells for this much room, and return how much of it the board takes."""
        camera = self.camera
        camera.scale = scale = self.devicePixelRatioF()
        camera.choose_size(int(room.width() * scale), int(room.height() * scale))
        width, height = (
            math.ceil(int(cells * camera.size) / scale) for cells in (camera.columns, camera.rows)
        )
        bar = _SCROLL_BAR if width > room.width() or height > room.height() else 0
        return QSize(width + bar, height + bar).boundedTo(room)

    def zoom_by(self, steps: float, around: QPointF | None = None) -> None:
        """Zoom, keeping the place under `around` (the view's centre by default) where it is."""
        camera = self.camera
        around = around or QRectF(self.viewport().rect()).center()
        row, column = camera.place(*self.to_device(around))
        on_the_page = around + QPointF(self.pos())
        camera.zoom = (camera.zoom or camera.size / camera.scale) * ZOOM_STEP**steps
        self.needs_room.emit()
        x, y = self.to_device(on_the_page - QPointF(self.pos()))
        self.scroll_to(column * camera.size - x, row * camera.size - y)
        self.zoomed.emit()

    def fit(self) -> None:
        self.camera.zoom, self.camera.must_fit = None, True
        self.needs_room.emit()
        self.zoomed.emit()

    def scroll_to(self, x: float, y: float) -> None:
        if any(self.camera.overflow):
            self.horizontalScrollBar().setValue(round(x))
            self.verticalScrollBar().setValue(round(y))

    def show_cursor(self, shown: bool) -> None:
        if shown != self.shows_cursor:
            self.shows_cursor = shown
            self.viewport().update()

    def show_cursor_cell(self) -> None:
        """Bring the cursor's cell and its neighbours into view."""
        camera, size = self.camera, self.camera.size
        y, x = (length * size for length in self.scene.cell(self.scene.cursor))
        self.scroll_to(
            min(max(camera.scroll_x, x + 2 * size - camera.width), x - size),
            min(max(camera.scroll_y, y + 2 * size - camera.height), y - size),
        )

    def point_at(self, cell: int) -> None:
        if cell != self.pointed:
            before, self.pointed = self.pointed, cell
            self._update_cells([each for each in (before, cell) if self._lights_up(each)])

    def update_scrolling(self) -> None:
        camera, scale = self.camera, self.camera.scale
        camera.width, camera.height = int(self.width() * scale), int(self.height() * scale)
        if any(camera.overflow) or self._overview:  # most boards never need scroll bars
            self._update_scroll_bars()
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scene, camera = self.scene, self.camera
        if camera.scale != self.devicePixelRatioF():  # moved to another screen
            QTimer.singleShot(0, self, self.needs_room.emit)
        effect, done = self.animator.effect, self.animator.done
        with QPainter(self.viewport()) as painter:
            painter.scale(1 / camera.scale, 1 / camera.scale)
            to_device = painter.transform().inverted()[0]
            shown = (effect and effect.symbols(done)) or scene.symbols
            for part in self._parts_of(event):
                area = QRectF(to_device.mapRect(QRectF(part)).toAlignedRect())
                paint.draw_cells(painter, scene, shown, camera, area)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if scene.masked:
                paint.draw_pause_sign(painter, camera, self.pause_advice)
                return
            self._draw_marks(painter)
            if effect:
                effect.draw(painter, camera, done)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.update_scrolling()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._view_changed()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the window holds the key map

    def focusInEvent(self, event: QFocusEvent) -> None:
        if came_by_tab(event):
            self.shows_cursor = True
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def _parts_of(self, event: QPaintEvent) -> list[QRect]:
        """Two cells far apart are quicker to draw than all that lies between them."""
        region = event.region()
        if region.rectCount() > _MOST_PARTS or self.camera.size < SMALLEST_TILE:
            return [event.rect()]
        return list(region)  # type: ignore[call-overload, no-any-return]

    def _draw_marks(self, painter: QPainter) -> None:
        scene, camera = self.scene, self.camera
        if scene.marks != NO_MARKS:
            from demine.gui.board.marks import draw_marks  # the first paint has none

            draw_marks(painter, scene, camera)
        if self._lights_up(self.pointed) and not scene.pressed:
            paint.draw_hover(painter, camera, self.pointed)
        if self.shows_cursor and self.has_keys():
            draw = paint.draw_ring if scene.marks == NO_MARKS else paint.draw_corners
            draw(painter, camera, scene.cursor, theme.look().cursor)
        if self.path:
            paint.draw_path(painter, camera, self.path)

    def _lights_up(self, cell: int) -> bool:
        cells = self.scene.cells
        return 0 <= cell < len(cells) and cells[cell] in (HIDDEN, QUESTION)

    def _update_scroll_bars(self) -> None:
        camera, scale = self.camera, self.camera.scale
        bars = (self.horizontalScrollBar(), self.verticalScrollBar())
        if self._overview is None:
            from demine.gui.board.overview import Overview

            self._overview = Overview(self, self.scene, camera, self.scroll_to)
            for bar in bars:
                theme.dress(bar)
        if any(camera.overflow):  # only now may the bars take some of the room
            camera.width = int(self.viewport().width() * scale)
            camera.height = int(self.viewport().height() * scale)
        pages = (camera.width, camera.height)
        for bar, reach, page in zip(bars, camera.overflow, pages, strict=True):
            bar.setRange(0, reach)
            bar.setPageStep(page)
            bar.setSingleStep(round(32 * scale))
        self._view_changed()

    def _start_over(self) -> None:
        camera, scene = self.camera, self.scene
        self.animator.stop()
        self.path = ()
        if (camera.rows, camera.columns) != (scene.rows, scene.columns):
            camera.rows, camera.columns = scene.rows, scene.columns
            camera.zoom, camera.must_fit = self.usual_zoom, False
            self.needs_room.emit()
        self._scene_changed(None)
        self._follow_cursor()

    def _view_changed(self) -> None:
        self.camera.scroll_x = self.horizontalScrollBar().value()
        self.camera.scroll_y = self.verticalScrollBar().value()
        self.viewport().update()
        if self._overview:
            self._overview.place(self.viewport().geometry())

    def _follow_cursor(self) -> None:
        if self.follows_cursor:
            self.show_cursor_cell()
        if self.shows_cursor:
            self.viewport().update()

    def _scene_changed(self, cells: Sequence[int] | None) -> None:
        if self.animator.effect and not self.animator.effect.suits(self.scene):
            self.animator.stop()
        self._update_cells(cells)
        if self._overview:
            self._overview.update()

    def _update_cells(self, cells: Sequence[int] | None) -> None:
        if cells is None or len(cells) > 12:
            self.viewport().update()
        else:
            for cell in cells:
                self.viewport().update(self.cell_rect(cell))
