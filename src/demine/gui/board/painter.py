"""Draws a scene's cells, and the cursor and the pointer on them. Works in device pixels."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from demine.app.board import symbols
from demine.app.board.scene import Scene
from demine.app.skins import cells
from demine.core.cells import NO_CELL
from demine.gui.board import tiles
from demine.gui.board.camera import Camera
from demine.gui.skins import theme
from demine.gui.skins.drawing import plate, see_through, shape, stroke
from demine.language import tr


def draw_cells(
    painter: QPainter, scene: Scene, shown: bytes | bytearray, camera: Camera, area: QRectF
) -> None:
    """`shown` is the scene's symbols, or an animation's on the way to them."""
    look = theme.look()
    left, top = camera.origin
    if not QRectF(left, top, scene.columns * camera.size, scene.rows * camera.size).contains(area):
        painter.fillRect(area, QColor(look.frame))
    rows, columns = camera.within(area.left(), area.top(), area.right(), area.bottom())
    if not rows or not columns:
        return
    if camera.size < tiles.SMALLEST_TILE:
        _draw_flat_cells(painter, scene, camera)
        return
    size = int(camera.size)
    tile_set = tiles.tiles_for(size, look, scene.show_zeros)
    for row in rows:
        start = row * scene.columns
        strip = tile_set.strip(shown[start + columns.start : start + columns.stop])
        painter.drawImage(left + columns.start * size, top + row * size, strip)
    if (first := scene.marked_start) != NO_CELL:
        painter.drawImage(QPointF(*camera.corner(first)), tile_set.of_picture(cells.start(look)))
    for index in scene.pressed:
        painter.drawImage(QPointF(*camera.corner(index)), tile_set.of_symbol(symbols.PRESSED))


def _draw_flat_cells(painter: QPainter, scene: Scene, camera: Camera) -> None:
    # All that is in view, however little is repainted, so that cells always round the same way.
    rows, columns = camera.visible()
    whole = tiles.miniature(scene.symbols, scene.rows, scene.columns, theme.look())
    part = whole.copy(columns.start, rows.start, len(columns), len(rows))
    part.convertTo(QImage.Format.Format_RGB32)  # which Qt scales several times faster
    left, top = camera.corner(rows.start * scene.columns + columns.start)
    painter.drawImage(QRectF(left, top, len(columns) * camera.size, len(rows) * camera.size), part)


def box_of(camera: Camera, index: int) -> QRectF:
    """Return a cell's square, or a larger one around a cell too small to see."""
    left, top = camera.corner(index)
    grown = max(8 * camera.scale - camera.size, 0) / 2
    return QRectF(left, top, camera.size, camera.size).adjusted(-grown, -grown, grown, grown)


def corner_of(camera: Camera) -> float:
    """Return the radius that follows a covered cell's corners."""
    return camera.size * theme.look().corner / 60


def draw_ring(
    painter: QPainter, camera: Camera, index: int, colour: str, *, outside: bool = False
) -> None:
    """Ring a cell. A line of the open cells' colour sets the ring off from any ground.

    From `outside`, it leaves even a small cell's own colour in view.
    """
    width = max(round(camera.size / 13), 2)
    box = box_of(camera, index)
    if outside:
        box = _around(camera, index, width)
    plate(painter, box, corner_of(camera), None, theme.look().open, width * 1.8)
    plate(painter, box, corner_of(camera), None, colour, width)


def draw_corners(painter: QPainter, camera: Camera, index: int, colour: str) -> None:
    """Mark a cell by its corners, from outside, so as to hide none of its own marks."""
    width = max(round(camera.size / 13), 2)
    box, arm = _around(camera, index, width, inset=width // 2), camera.size / 4
    for ink, thickness in ((theme.look().open, 2 * width), (colour, width)):
        stroke(painter, ink, thickness)
        for x, across in ((box.left(), arm), (box.right(), -arm)):
            for y, down in ((box.top(), arm), (box.bottom(), -arm)):
                painter.drawPolyline(shape([(x + across, y), (x, y), (x, y + down)]))


def _around(camera: Camera, index: int, by: int, inset: int = 0) -> QRectF:
    """Grow a cell's box, but not past the board's edge, which would cut a mark open."""
    whole = box_of(camera, 0) | box_of(camera, camera.rows * camera.columns - 1)
    grown = box_of(camera, index).adjusted(-by, -by, by, by)
    return grown & whole.adjusted(inset, inset, -inset, -inset)


def draw_hover(painter: QPainter, camera: Camera, index: int) -> None:
    inset = max(round(camera.size / 25), 1)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(see_through("#FFFFFF", 0.2))
    box = box_of(camera, index).adjusted(inset, inset, -inset, -inset)
    painter.drawRoundedRect(box, corner_of(camera), corner_of(camera))


def draw_path(painter: QPainter, camera: Camera, path: Sequence[tuple[float, float]]) -> None:
    """Draw the pointer's trail, given as columns and rows, ending in a dot."""
    ink, (left, top) = theme.look().outlines[0], camera.origin
    points = shape((left + x * camera.size, top + y * camera.size) for x, y in path)
    stroke(painter, ink, 2.5 * camera.scale)
    painter.drawPolyline(points)
    stroke(painter, "#000000", 1.5 * camera.scale, ink)
    painter.drawEllipse(points.last(), 5 * camera.scale, 5 * camera.scale)


def draw_pause_sign(painter: QPainter, camera: Camera, advice: str) -> None:
    look, align = theme.look(), Qt.AlignmentFlag
    painter.fillRect(QRectF(0, 0, camera.width, camera.height), see_through(look.frame, 0.6))
    painter.save()
    painter.scale(camera.scale, camera.scale)
    view = QRectF(0, 0, camera.width / camera.scale, camera.height / camera.scale)
    flags = align.AlignHCenter | Qt.TextFlag.TextWordWrap
    painter.setFont(theme.font())
    words = painter.boundingRect(view.adjusted(24, 0, -24, 0), flags, advice)
    above = theme.scaled(36)
    sign = QRectF(0, 0, max(words.width(), 120) + 48, above + words.height() + 36)
    sign.moveCenter(view.center())
    plate(painter, QRectF(sign.toRect()), 12, look.card, look.hairline)
    painter.setPen(QColor(look.quiet))
    painter.drawText(sign.adjusted(20, 16 + above, -20, 0), flags, advice)
    painter.setFont(theme.font(theme.TITLE, strong=True))
    painter.setPen(QColor(look.text))
    painter.drawText(sign.adjusted(0, 16, 0, 0), align.AlignHCenter, tr("Paused"))
    painter.restore()
