"""Draws a hint's or a verdict's marks. Each has a shape of its own as well as a colour."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from demine.app.board.marks import GOLD, Group
from demine.app.board.scene import Scene
from demine.app.skins.cells import marked
from demine.gui.board import tiles
from demine.gui.board.camera import Camera
from demine.gui.board.labels import draw_labels
from demine.gui.board.outline import outline
from demine.gui.board.painter import box_of, corner_of, draw_ring
from demine.gui.skins import theme
from demine.gui.skins.drawing import plate, proof_stroke, see_through

_DIMMING = 0.58


def draw_marks(painter: QPainter, scene: Scene, camera: Camera) -> None:
    marks, look = scene.marks, theme.look()
    if marks.dims:
        painter.fillRect(
            QRectF(0, 0, camera.width, camera.height), see_through(look.open, _DIMMING)
        )
    taking_part = camera.in_view(marks.cells())
    _draw_tiles(painter, scene, camera, taking_part)
    outlined = 0
    for group in marks.groups:
        _draw_lines(painter, camera, group, outlined)
        outlined += not group.filled
    for index in camera.in_view(marks.ringed):
        draw_ring(painter, camera, index, look.ring, outside=True)
    draw_warnings(painter, scene, camera)
    if camera.size >= tiles.SMALLEST_TILE:
        draw_labels(painter, scene, camera)


def draw_warnings(painter: QPainter, scene: Scene, camera: Camera) -> None:
    """Ring the doubtful cells and those at fault, with a sign in the corner for each kind."""
    marks, look = scene.marks, theme.look()
    side = min(max(camera.size * 0.42, 10 * camera.scale), 18 * camera.scale)
    font = QFont(theme.font(theme.TITLE, strong=True))
    font.setPixelSize(round(side * 0.8))
    painter.setFont(font)
    for index in camera.in_view(marks.doubtful[:1]):  # the one that the panel asks about
        draw_ring(painter, camera, index, look.ring, outside=True)
    for cells, sign, colour, fill, ink in (
        (marks.doubtful, "?", look.outlines[GOLD], look.tints[GOLD], look.on_risk),
        (marks.at_fault, "!", look.proven_mine, look.proven_mine, "#FFFFFF"),
    ):
        for index in camera.in_view(cells):
            draw_ring(painter, camera, index, colour)
            if camera.size >= 2 * side:
                box = box_of(camera, index)
                corner = QRectF(box.left(), box.top(), side, side)
                plate(painter, corner, side / 2, fill, colour)
                painter.setPen(QColor(ink))
                painter.drawText(corner, Qt.AlignmentFlag.AlignCenter, sign)


def _draw_tiles(painter: QPainter, scene: Scene, camera: Camera, cells: Iterable[int]) -> None:
    look = theme.look()
    pictures = marked(scene.marks, look)
    if camera.size < tiles.SMALLEST_TILE:
        for index in set(cells) & pictures.keys():
            painter.fillRect(box_of(camera, index), QColor(pictures[index].face))
        return
    tile_set = tiles.tiles_for(int(camera.size), look, scene.show_zeros)
    for index in cells:
        if index in scene.pressed or not (index in pictures or scene.marks.dims):
            continue
        face = pictures.get(index)
        tile = tile_set.of_picture(face) if face else tile_set.of_symbol(scene.symbols[index])
        painter.drawImage(QPointF(*camera.corner(index)), tile)


def _draw_lines(painter: QPainter, camera: Camera, group: Group, depth: int) -> None:
    """`depth` counts the outlines so far: this one goes inside them, so that all can be seen."""
    width, radius = (
        max(camera.size / 15, min(camera.size / 8, 2 * camera.scale), 1),
        corner_of(camera),
    )
    proof_stroke(painter, group.colour, width, theme.look().outlines[group.colour])
    inset = width / 2 + camera.size / 22
    for index in camera.in_view(group.numbers):
        box = box_of(camera, index).adjusted(inset, inset, -inset, -inset)
        painter.drawRoundedRect(box, radius, radius)
    if not group.filled:
        cells = camera.in_view(group.cells)
        painter.drawPath(outline(camera, cells, width * (0.5 + 1.2 * depth), radius * 1.3))
