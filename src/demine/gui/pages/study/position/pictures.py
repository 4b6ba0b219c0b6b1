"""A screenshot's board: small in its card, a cell of it, or laid over the board that was read."""

from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from demine.app.study.position.screenshot import Screenshot
from demine.core.cells import Cell
from demine.gui.board.marks import draw_warnings
from demine.gui.board.view import BoardView
from demine.gui.pictures import image_of
from demine.gui.skins import theme
from demine.gui.skins.drawing import plate, smooth_painter
from demine.vision.pictures import Pixels

_image_of = lru_cache(maxsize=1)(image_of)


class Cutting(QWidget):
    """The whole board, or one cell, as large as fits."""

    def __init__(self) -> None:
        super().__init__()
        self._small = QImage()
        self._cut: tuple[Pixels, QRectF, QSize] | None = None
        self._rings: list[QRectF] = []

    def show_part(
        self, shot: Screenshot, cell: Cell | None, room: QSize, ringed: Iterable[Cell] = ()
    ) -> None:
        part = QRectF(*(shot.board if cell is None else shot.box_of(cell)))
        size = part.size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio).toSize()
        size = size.expandedTo(QSize(1, 1))
        if (cut := (shot.pixels, part, size)) != self._cut:
            # Scaled once, and smoothly: painting a large picture small would skip its thin lines.
            self._cut, image = cut, _image_of(shot.pixels).copy(part.toRect())
            self._small = image.scaled(
                size * self.devicePixelRatioF(), mode=Qt.TransformationMode.SmoothTransformation
            )
            self.setFixedSize(size)
        shrink = QTransform.fromScale(size.width() / part.width(), size.height() / part.height())
        boxes = (QRectF(*shot.box_of(each)).translated(-part.topLeft()) for each in ringed)
        self._rings = [shrink.mapRect(box) for box in boxes]
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme.look()
        with smooth_painter(self) as painter:
            painter.drawImage(self.rect(), self._small)
            plate(painter, QRectF(self.rect()), 0, None, look.hairline)
            for ring in self._rings:
                plate(painter, ring.adjusted(-2, -2, 2, 2), 2, None, look.proof[0], 2)


class Overlay(QWidget):
    """Each cell of the picture lies exactly on the cell that it was read as."""

    def __init__(self, view: BoardView) -> None:
        super().__init__(view.viewport())
        self._view = view
        self._shot: Screenshot | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_screenshot(self, shot: Screenshot | None) -> None:
        self._shot = shot
        self.setGeometry(self._view.rect())
        self.setVisible(shot is not None)

    def paintEvent(self, event: QPaintEvent) -> None:
        if shot := self._shot:
            camera = self._view.camera
            side, (down, across) = camera.size, shot.corner
            place = QRectF(*camera.origin, shot.scan.columns * side, shot.scan.rows * side)
            place.translate(across * side, down * side)
            with smooth_painter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.scale(1 / camera.scale, 1 / camera.scale)
                painter.drawImage(place, _image_of(shot.pixels), QRectF(*shot.board))
                draw_warnings(painter, self._view.scene, camera)
