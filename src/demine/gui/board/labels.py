"""The pills that say how many mines a hint's cells hold."""

from collections.abc import Iterator, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from demine.app.board.marks import Group
from demine.app.board.scene import Scene
from demine.core.cells import HIDDEN
from demine.gui.board.camera import Camera
from demine.gui.board.painter import box_of
from demine.gui.skins import theme
from demine.gui.skins.drawing import plate

# How much it matters if a label lies over each of these.
_NUMBER, _TAKING_PART, _NAMED = 0.25, 1, 4
_MOST_TRIED = 8  # cells of a group


def draw_labels(painter: QPainter, scene: Scene, camera: Camera) -> None:
    """Put each group's label by its cells, where it hides least of the hint."""
    look, marks = theme.look(), scene.marks
    named = [number for group in marks.groups for number in group.numbers]
    named += [*marks.safe, *marks.mines, *marks.if_safe, *marks.if_mines, *marks.ringed]
    weights = dict.fromkeys(marks.cells(), _TAKING_PART) | dict.fromkeys(named, _NAMED)
    font = QFont(theme.font(theme.SMALL, strong=True))
    font.setPixelSize(round(font.pixelSize() * camera.scale))
    painter.setFont(font)
    placed: list[QRectF] = []
    for group in marks.groups:
        if group.label and (cells := camera.in_view(group.cells)):
            pill = _best_place(scene, camera, cells, _pill(painter, camera, group), weights, placed)
            placed.append(pill)
            fill, line = look.tints[group.colour], look.outlines[group.colour]
            plate(painter, pill, pill.height() / 2, fill, line)
            painter.setPen(QColor(look.on_risk))
            painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, group.label)


def _pill(painter: QPainter, camera: Camera, group: Group) -> QRectF:
    metrics = painter.fontMetrics()
    height = metrics.height() + 6 * camera.scale
    return QRectF(0, 0, metrics.horizontalAdvance(group.label) + height * 0.8, height)


def _best_place(
    scene: Scene,
    camera: Camera,
    cells: Sequence[int],
    pill: QRectF,
    weights: Mapping[int, int],
    placed: Sequence[QRectF],
) -> QRectF:
    view = QRectF(0, 0, camera.width, camera.height)
    if pill.width() <= camera.size:  # on so large a cell of its own, it hides nothing
        weights = {**weights, **{cell: 0 for cell in cells if weights[cell] < _NAMED}}
    middle = sum((box_of(camera, cell).center() for cell in cells), QPointF()) / len(cells)

    def cost(place: QRectF) -> float:
        rows, columns = camera.within(place.left(), place.top(), place.right(), place.bottom())
        hidden = sum(
            _area(place & box_of(camera, cell)) * weights.get(cell, _NUMBER)
            for cell in (row * scene.columns + column for row in rows for column in columns)
            if cell in weights or 0 < scene.cells[cell] < HIDDEN
        )
        unreadable = _area(place) - _area(place & view) + sum(_area(place & at) for at in placed)
        return 2 * _NAMED * unreadable + hidden + (place.center() - middle).manhattanLength()

    return min(_places(camera, cells[:_MOST_TRIED], pill), key=cost)


def _places(camera: Camera, cells: Sequence[int], pill: QRectF) -> Iterator[QRectF]:
    overlap = camera.size / 8  # it touches its cell, so that it is clear whose label it is
    across = (camera.size + pill.width()) / 2 - overlap
    down = (camera.size + pill.height()) / 2 - overlap
    for cell in cells:
        for step in ((across, 0), (-across, 0), (0, -down), (0, down), (0, 0)):
            place = QRectF(pill)
            place.moveCenter(box_of(camera, cell).center() + QPointF(*step))
            place.moveLeft(min(max(place.left(), 0), camera.width - place.width()))
            yield QRectF(place.toRect())


def _area(box: QRectF) -> float:
    return box.width() * box.height()
