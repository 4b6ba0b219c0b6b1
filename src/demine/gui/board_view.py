"""The board: a table for the sake of screen readers, with its own geometry and painting."""

import time
from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPoint, QPointF, QRect, QRectF, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QPalette, Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QFrame, QTableView, QWidget

from demine.app.board.scene import Scene
from demine.core.cells import NO_CELL
from demine.gui import accessible, board_painter
from demine.gui.accessible import BoardModel, Index
from demine.gui.camera import Camera
from demine.gui.overview import Overview
from demine.language import tr

_REVEAL_SECONDS = 0.13
_MOST_ANIMATED = 500
_MOST_RENAMED = 2500
ZOOM_STEP = 1.25


class BoardView(QTableView):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.scene = scene
        self.camera = Camera()
        self.shows_cursor = False
        self.follows_cursor = True
        self.path: Sequence[tuple[float, float]] = ()  # a replay's pointer trail
        self._overview: Overview | None = None
        self._revealing: Sequence[int] = ()
        self._revealed_at = 0.0
        self._model = BoardModel(scene, self)
        # Given Qt's own viewport, PySide would load every widget class to find its type.
        self.setViewport(QWidget())
        self.horizontalHeader().hide()
        self.verticalHeader().hide()
        self.setModel(self._model)
        self.setAccessibleName(tr("Board"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        for corner in self.findChildren(QAbstractButton):
            corner.hide()
        self.setAutoScroll(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.viewport().setBackgroundRole(QPalette.ColorRole.Window)
        scene.replaced.connect(self._start_over)
        scene.changed.connect(self._repaint)
        scene.cursor_moved.connect(self._follow_cursor)
        self._start_over()

    def to_device(self, point: QPointF) -> tuple[float, float]:
        return point.x() * self.camera.scale, point.y() * self.camera.scale

    def cell_at(self, point: QPointF) -> int:
        return self.camera.cell_at(*self.to_device(point))

    def cell_rect(self, index: int) -> QRect:
        camera = self.camera
        left, top = (length / camera.scale for length in camera.corner(index))
        side = camera.size / camera.scale
        return QRectF(left, top, side, side).toAlignedRect()

    def zoom_by(self, steps: float, around: QPointF | None = None) -> None:
        """Zoom, keeping the place under `around` (the view's centre by default) where it is."""
        camera = self.camera
        x, y = self.to_device(around) if around else (camera.width / 2, camera.height / 2)
        row, column = camera.place(x, y)
        camera.zoom = (camera.zoom or camera.size / camera.scale) * ZOOM_STEP**steps
        self.updateGeometries()
        self.scroll_to(column * camera.size - x, row * camera.size - y)

    def fit(self) -> None:
        self.camera.zoom, self.camera.must_fit = None, True
        self.updateGeometries()

    def scroll_to(self, x: float, y: float) -> None:
        self.horizontalScrollBar().setValue(round(x))
        self.verticalScrollBar().setValue(round(y))

    def show_cursor(self, shown: bool) -> None:
        if shown != self.shows_cursor:
            self.shows_cursor = shown
            self.viewport().update()

    def show_cursor_cell(self) -> None:
        self.scrollTo(self.currentIndex())

    def reveal(self, cells: Sequence[int]) -> None:
        """Fade the covers off cells that have just opened. Input never waits for it."""
        if len(cells) <= _MOST_ANIMATED:
            idle = not self._revealing
            self._update_cells(self._revealing)
            self._revealing, self._revealed_at = cells, time.monotonic()
            if idle:
                QTimer.singleShot(16, self, self._animate)

    def paintEvent(self, event: QPaintEvent) -> None:
        camera = self.camera
        if camera.scale != self.devicePixelRatioF():  # moved to another screen
            self.updateGeometries()
        painter = QPainter(self.viewport())
        painter.scale(1 / camera.scale, 1 / camera.scale)
        area = painter.transform().inverted()[0].mapRect(QRectF(event.rect()))
        board_painter.draw_cells(painter, self.scene, camera, area.adjusted(-1, -1, 1, 1))
        if self._revealing and (remaining := self._reveal_remaining()) > 0:
            board_painter.draw_reveal(painter, camera, self._revealing, remaining)
        cursor = self.shows_cursor and self.hasFocus()
        board_painter.draw_marks(painter, self.scene, camera, cursor=cursor)
        if self.path:
            board_painter.draw_path(painter, camera, self.path)
        painter.end()

    def updateGeometries(self) -> None:
        camera, scene = self.camera, self.scene
        camera.rows, camera.columns = scene.rows, scene.columns
        camera.scale = scale = self.devicePixelRatioF()
        room = self.contentsRect()
        camera.choose_size(int(room.width() * scale), int(room.height() * scale))
        camera.width, camera.height = int(room.width() * scale), int(room.height() * scale)
        if any(camera.overflow):  # only now may scroll bars take some of the room
            camera.width = int(self.viewport().width() * scale)
            camera.height = int(self.viewport().height() * scale)
        bars = (self.horizontalScrollBar(), self.verticalScrollBar())
        for bar, reach, page in zip(
            bars, camera.overflow, (camera.width, camera.height), strict=True
        ):
            bar.setRange(0, reach)
            bar.setPageStep(page)
            bar.setSingleStep(round(32 * scale))
        if any(camera.overflow) and self._overview is None:
            self._overview = Overview(self, self.scene, camera, self.scroll_to)
        self._view_changed()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._view_changed()

    def visualRect(self, index: Index) -> QRect:
        if not index.isValid():
            return QRect()
        return self.cell_rect(index.row() * self.scene.columns + index.column())

    def indexAt(self, point: QPoint) -> QModelIndex:
        cell = self.cell_at(QPointF(point))
        return QModelIndex() if cell == NO_CELL else self._model.index(*self.scene.cell(cell))

    def scrollTo(
        self,
        index: Index,
        hint: QAbstractItemView.ScrollHint = QAbstractItemView.ScrollHint.EnsureVisible,
    ) -> None:
        """Bring a cell and its neighbours into view."""
        camera, size = self.camera, self.camera.size
        x, y = index.column() * size, index.row() * size
        self.scroll_to(
            min(max(camera.scroll_x, x + 2 * size - camera.width), x - size),
            min(max(camera.scroll_y, y + 2 * size - camera.height), y - size),
        )

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid():  # a screen reader can move the focus too
            self.scene.move_cursor(current.row() * self.scene.columns + current.column())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the window holds the key map

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.shows_cursor = True
        super().focusInEvent(event)

    def _start_over(self) -> None:
        camera, scene = self.camera, self.scene
        self._revealing = self.path = ()
        if (camera.rows, camera.columns) != (scene.rows, scene.columns):
            camera.zoom, camera.must_fit = None, False
            self._model.beginResetModel()
            self._model.endResetModel()
            self.updateGeometries()
        self._repaint(None)
        self._follow_cursor()

    def _view_changed(self) -> None:
        self.camera.scroll_x = self.horizontalScrollBar().value()
        self.camera.scroll_y = self.verticalScrollBar().value()
        self.viewport().update()
        if self._overview:
            self._overview.place(self.viewport().geometry())

    def _follow_cursor(self) -> None:
        index = self._model.index(*self.scene.cell(self.scene.cursor))
        self.setCurrentIndex(index)
        if self.follows_cursor:
            self.scrollTo(index)
        if self.isVisible() and accessible.is_listened_to():  # it may have changed out of view
            accessible.rename_cells(self, self.scene.columns, [self.scene.cursor])

    def _repaint(self, cells: Sequence[int] | None) -> None:
        self._update_cells(cells)
        if self._overview:
            self._overview.update()
        if self.isVisible() and accessible.is_listened_to():
            if cells is None or len(cells) > _MOST_RENAMED:
                rows, columns = self.camera.visible()
                width, most = self.scene.columns, _MOST_RENAMED // max(len(columns), 1)
                cells = [row * width + column for row in rows[:most] for column in columns]
            accessible.rename_cells(self, self.scene.columns, cells)

    def _update_cells(self, cells: Sequence[int] | None) -> None:
        if cells is None or len(cells) > 12:
            self.viewport().update()
        else:
            for cell in cells:
                self.viewport().update(self.cell_rect(cell))

    def _reveal_remaining(self) -> float:
        return 1 - (time.monotonic() - self._revealed_at) / _REVEAL_SECONDS

    def _animate(self) -> None:
        self._update_cells(self._revealing)
        if self._revealing and self._reveal_remaining() > 0:
            QTimer.singleShot(16, self, self._animate)
        else:
            self._revealing = ()
