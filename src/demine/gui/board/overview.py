"""A small map of a board that is larger than its view. Click or drag on it to go there."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from demine.app.board.scene import Scene
from demine.gui.board import tiles
from demine.gui.board.camera import Camera
from demine.gui.skins import theme
from demine.gui.skins.drawing import stroke
from demine.language import tr

_LONGEST_SIDE = 132
_MARGIN = 8
_BORDER = 2


class Overview(QWidget):
    def __init__(
        self,
        parent: QWidget,
        scene: Scene,
        camera: Camera,
        scroll_to: Callable[[float, float], None],
    ) -> None:
        super().__init__(parent)
        self._scene = scene
        self._camera = camera
        self._scroll_to = scroll_to
        self.setAccessibleName(tr("Map of the board"))

    def place(self, view: QRect) -> None:
        """Sit in the bottom right corner, or opposite when the view is near that end of the board,
        so that the map never keeps a cell out of reach."""
        camera = self._camera
        across, down = camera.overflow
        longest = min(_LONGEST_SIDE, view.width() // 3)
        unit = min(longest / camera.columns, min(longest, view.height() // 2) / camera.rows)
        width, height = max(round(camera.columns * unit), 14), max(round(camera.rows * unit), 14)
        at_right_end = across - camera.scroll_x < (width + _MARGIN) * camera.scale
        at_bottom = down - camera.scroll_y < (height + _MARGIN) * camera.scale
        moved = at_right_end and at_bottom and (camera.scroll_x or camera.scroll_y)
        if not self.underMouse():
            left = _MARGIN if moved and across else view.width() - width - _MARGIN
            top = _MARGIN if moved and not across else view.height() - height - _MARGIN
            self.setGeometry(view.left() + left, view.top() + top, width, height)
        self.setVisible(bool(across or down) and view.height() > _LONGEST_SIDE * 3 // 2)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scene, look, box = self._scene, theme.look(), self._map()
        painter = QPainter(self)
        painter.fillRect(self.rect(), QColor(look.text))
        painter.drawImage(box, tiles.miniature(scene.symbols, scene.rows, scene.columns, look))
        rows, columns = self._camera.visible()
        across, down = box.width() / scene.columns, box.height() / scene.rows
        left, top = box.left() + columns.start * across, box.top() + rows.start * down
        stroke(painter, look.proof[0], 2)
        painter.drawRect(QRectF(left, top, len(columns) * across, len(rows) * down))
        painter.end()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        camera, box = self._camera, self._map()
        point = event.position() - box.topLeft()
        self._scroll_to(
            point.x() / box.width() * camera.columns * camera.size - camera.width / 2,
            point.y() / box.height() * camera.rows * camera.size - camera.height / 2,
        )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def _map(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_BORDER, _BORDER, -_BORDER, -_BORDER)
