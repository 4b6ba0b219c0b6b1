"""Draws a hint's or a verdict's marks. Each has a shape of its own as well as a colour."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from demine.app.board import symbols
from demine.app.board.marks import Group
from demine.app.board.scene import Scene
from demine.app.skins.cells import Picture, picture, tinted
from demine.core.cells import HIDDEN
from demine.gui.board import tiles
from demine.gui.board.camera import Camera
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
    taking_part = _in_view(camera, marks.cells())
    _draw_tiles(painter, scene, camera, taking_part)
    outlined = 0
    for group in marks.groups:
        _draw_lines(painter, camera, group, outlined)
        outlined += not group.filled
    for index in _in_view(camera, marks.ringed):
        draw_ring(painter, camera, index, look.ring)
    taken = [box_of(camera, index) for index in taking_part] if marks.groups else []
    for group in marks.groups:
        if group.label and (cells := _in_view(camera, group.cells)):
            taken.append(_draw_label(painter, scene, camera, group, cells, taken))


def _in_view(camera: Camera, cells: Iterable[int]) -> list[int]:
    rows, columns = camera.visible()
    width = camera.columns
    return [cell for cell in cells if cell // width in rows and cell % width in columns]


def _pictures(scene: Scene) -> dict[int, Picture]:
    """Return the cells that a mark changes the face of."""
    marks, look = scene.marks, theme.look()
    colours = {cell: group.colour for group in marks.groups if group.filled for cell in group.cells}
    found = {cell: tinted(look, colour) for cell, colour in colours.items()}
    for cells, drawing in ((marks.if_safe, "answer"), (marks.if_mines, "mine")):
        for cell in cells:
            under = found.get(cell) or picture(HIDDEN, look)
            found[cell] = under._replace(drawings=("covered", drawing))
    found |= dict.fromkeys(marks.safe, picture(symbols.ODDS, look))
    return found | dict.fromkeys(marks.mines, picture(symbols.ODDS + 100, look))


def _draw_tiles(painter: QPainter, scene: Scene, camera: Camera, cells: Iterable[int]) -> None:
    look, pictures = theme.look(), _pictures(scene)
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
    for index in _in_view(camera, group.numbers):
        box = box_of(camera, index).adjusted(inset, inset, -inset, -inset)
        painter.drawRoundedRect(box, radius, radius)
    if not group.filled:
        cells = _in_view(camera, group.cells)
        painter.drawPath(outline(camera, cells, width * (0.5 + 1.2 * depth), radius * 1.3))


def _draw_label(
    painter: QPainter,
    scene: Scene,
    camera: Camera,
    group: Group,
    cells: list[int],
    taken: list[QRectF],
) -> QRectF:
    """Put a group's label beside its cells, where it hides least of the hint. Returns where."""
    look, font = theme.look(), QFont(theme.font(theme.SMALL, strong=True))
    font.setPixelSize(round(font.pixelSize() * camera.scale))
    painter.setFont(font)
    metrics = painter.fontMetrics()
    height = metrics.height() + 6 * camera.scale
    pill = QRectF(0, 0, metrics.horizontalAdvance(group.label) + height * 0.8, height)
    view = QRectF(0, 0, camera.width, camera.height)
    middle = sum((box_of(camera, cell).center() for cell in cells), QPointF()) / len(cells)

    def cost(place: QRectF) -> float:
        outside = _area(place) - _area(place & view)
        hidden = sum(_area(place & other) for other in taken)
        rows, columns = camera.within(place.left(), place.top(), place.right(), place.bottom())
        under = (row * scene.columns + column for row in rows for column in columns)
        numbers = (box_of(camera, cell) for cell in under if 0 < scene.cells[cell] < HIDDEN)
        hidden += sum(_area(place & number) for number in numbers) / 4
        return 4 * outside + hidden + (place.center() - middle).manhattanLength()

    pill = min(_places_beside(camera, cells, pill), key=cost)
    plate(painter, pill, height / 2, look.tints[group.colour], look.outlines[group.colour])
    painter.setPen(QColor(look.on_risk))
    painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, group.label)
    return pill


def _places_beside(camera: Camera, cells: list[int], pill: QRectF) -> Iterable[QRectF]:
    overlap = camera.size / 8  # it touches its cell, so that it is clear whose label it is
    across = (camera.size + pill.width()) / 2 - overlap
    down = (camera.size + pill.height()) / 2 - overlap
    for cell in cells[:8]:
        for step in ((across, 0), (-across, 0), (0, -down), (0, down)):
            place = QRectF(pill)
            place.moveCenter(box_of(camera, cell).center() + QPointF(*step))
            place.moveLeft(min(max(place.left(), 0), camera.width - place.width()))
            yield QRectF(place.toRect())


def _area(box: QRectF) -> float:
    return box.width() * box.height()
