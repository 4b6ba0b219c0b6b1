"""Draws a scene: the tiles, then the marks on top of them. Works in device pixels."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from demine.app.board import symbols
from demine.app.board.scene import Scene
from demine.core.cells import NO_CELL
from demine.gui import icons, theme, tiles
from demine.gui.camera import Camera
from demine.language import tr


def draw_cells(painter: QPainter, scene: Scene, camera: Camera, area: QRectF) -> None:
    colours, size = theme.colours(), camera.size
    left, top = camera.origin
    rows, columns = camera.within(area.left(), area.top(), area.right(), area.bottom())
    if not rows or not columns:
        return
    if size < tiles.SMALLEST_TILE:
        _draw_flat_cells(painter, scene, camera)
        return
    size, cells = int(size), scene.symbols
    tile_set = tiles.tiles_for(size, colours, scene.show_zeros)
    for row in rows:
        start = row * scene.columns
        strip = tile_set.strip(cells[start + columns.start : start + columns.stop])
        painter.drawImage(left + columns.start * size, top + row * size, strip)
    for index in scene.pressed:
        painter.drawImage(QPointF(*camera.corner(index)), tile_set.strip([symbols.PRESSED]))


def _draw_flat_cells(painter: QPainter, scene: Scene, camera: Camera) -> None:
    # All that is in view, however little is repainted, so that cells always round the same way.
    rows, columns = camera.visible()
    whole = tiles.miniature(scene.symbols, scene.rows, scene.columns, theme.colours())
    part = whole.copy(columns.start, rows.start, len(columns), len(rows))
    part.convertTo(QImage.Format.Format_RGB32)  # which Qt scales several times faster
    left, top = camera.corner(rows.start * scene.columns + columns.start)
    painter.drawImage(QRectF(left, top, len(columns) * camera.size, len(rows) * camera.size), part)


def draw_reveal(painter: QPainter, camera: Camera, cells: Iterable[int], remaining: float) -> None:
    """Draw what is left of the covers of cells that have just opened."""
    cover = QColor(theme.colours().hidden)
    cover.setAlphaF(0.55 * remaining)
    inset = camera.size * 0.3 * (1 - remaining)
    for index in cells:
        painter.fillRect(_face(camera, index).adjusted(inset, inset, -inset, -inset), cover)


def draw_marks(painter: QPainter, scene: Scene, camera: Camera, *, cursor: bool) -> None:
    """Each mark has a shape of its own, so that none depends on its colour."""
    colours = theme.colours()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if scene.masked:
        _draw_pause_sign(painter, camera)
        return
    for index in _in_view(camera, scene.evidence):
        _outline(painter, camera, index, colours.evidence, 1 / 11)
    for index in _in_view(camera, scene.targets):
        _ring(painter, camera, index, colours.evidence)
    if scene.marked_start != NO_CELL:
        box = _face(camera, scene.marked_start)
        icons.draw(painter, icons.play, colours.on_hidden, box)
    if cursor:
        _outline(painter, camera, scene.cursor, colours.open, 1 / 6)
        _outline(painter, camera, scene.cursor, colours.accent, 1 / 10)


def draw_path(painter: QPainter, camera: Camera, path: Sequence[tuple[float, float]]) -> None:
    """Draw the pointer's trail, given as columns and rows, ending in a dot."""
    colours, (left, top) = theme.colours(), camera.origin
    points = icons.shape((left + x * camera.size, top + y * camera.size) for x, y in path)
    icons.stroke(painter, colours.evidence, 2.5 * camera.scale)
    painter.drawPolyline(points)
    icons.stroke(painter, "#000000", 1.5 * camera.scale, colours.evidence)
    painter.drawEllipse(points.last(), 5 * camera.scale, 5 * camera.scale)


def _in_view(camera: Camera, cells: Sequence[int]) -> list[int]:
    rows, columns = camera.visible()
    width = camera.columns
    return [cell for cell in cells if cell // width in rows and cell % width in columns]


def _face(camera: Camera, index: int) -> QRectF:
    return tiles.face(*camera.corner(index), max(camera.size, 4))


def _outline(painter: QPainter, camera: Camera, index: int, colour: str, share: float) -> None:
    width = max(camera.size * share, 1)
    icons.stroke(painter, colour, width)
    box = _face(camera, index).adjusted(width / 2, width / 2, -width / 2, -width / 2)
    painter.drawRoundedRect(box, camera.size / 10, camera.size / 10)


def _ring(painter: QPainter, camera: Camera, index: int, colour: str) -> None:
    radius = max(camera.size * 0.56, 6)
    for ink, width in (("#000000", radius / 3.2), (colour, radius / 5)):
        icons.stroke(painter, ink, width)
        painter.drawEllipse(_face(camera, index).center(), radius, radius)


def _draw_pause_sign(painter: QPainter, camera: Camera) -> None:
    colours = theme.colours()
    font = painter.font()
    font.setPixelSize(round(15 * camera.scale))
    painter.setFont(font)
    text = tr("Paused\nClick or press Space to go on")
    box = QRectF(0, 0, camera.width, camera.height)
    margin = 16 * camera.scale
    sign = painter.boundingRect(box, Qt.AlignmentFlag.AlignCenter, text)
    icons.stroke(painter, colours.gap, camera.scale, colours.window)
    painter.drawRoundedRect(sign.adjusted(-margin, -margin, margin, margin), margin / 2, margin / 2)
    painter.setPen(QColor(colours.text))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
