"""Short animations on the board. The game has already moved on: they only draw."""

import math
import random
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from demine.app.board import symbols
from demine.app.board.scene import Scene
from demine.core.cells import EXPLODED, FLAG, HIDDEN
from demine.gui.board.camera import Camera
from demine.gui.board.painter import box_of, corner_of
from demine.gui.board.tiles import SMALLEST_TILE
from demine.gui.skins import theme
from demine.gui.skins.drawing import see_through


class Effect:
    seconds = 0.0
    cells: Sequence[int] | None = None  # those that it draws on, or None for the whole view

    def suits(self, scene: Scene) -> bool:
        """Say whether it may go on, now that the scene has changed."""
        return True

    def symbols(self, done: float) -> bytes | bytearray | None:
        """Return what the cells should show meanwhile. `done` runs from 0 to 1."""
        return None

    def draw(self, painter: QPainter, camera: Camera, done: float) -> None:
        raise NotImplementedError


class Reveal(Effect):
    """The covers of cells that have just opened shrink away."""

    seconds = 0.14

    def __init__(self, cells: Sequence[int]) -> None:
        self.cells: Sequence[int] = cells

    def draw(self, painter: QPainter, camera: Camera, done: float) -> None:
        cover = see_through(theme.look().covered, 0.55 * (1 - done))
        inset = round(camera.size * (0.08 + 0.27 * done))
        side = int(camera.size) - 2 * inset
        for index in self.cells:
            left, top = camera.corner(index)
            painter.fillRect(int(left) + inset, int(top) + inset, side, side, cover)


class Burst(Effect):
    """A wave runs out from the mine that was hit, and uncovers the others as it passes."""

    seconds = 0.7
    _GLOWING = 40  # the latest cells that it has reached

    def __init__(self, scene: Scene, camera: Camera) -> None:
        self._final = scene.cells
        self._shown = bytearray(scene.cells.translate(_BEFORE_THE_LOSS))
        self._hit = hit = scene.cells.find(EXPLODED)
        rows, columns = camera.visible()
        centre, width = scene.cell(hit), scene.columns
        changing = scene.cells.translate(_CHANGES)
        self._waiting: list[tuple[float, int]] = []  # with their distances; the nearest is last
        for row in rows:
            cell, stop = row * width + columns.start - 1, row * width + columns.stop
            while (cell := changing.find(1, cell + 1, stop)) >= 0:
                self._waiting.append((math.dist(centre, divmod(cell, width)), cell))
        self._waiting.sort(reverse=True)
        self._reach = self._waiting[0][0] + 2 if self._waiting else 3
        self._reached: list[tuple[float, int]] = []

    @staticmethod
    def can_show(camera: Camera) -> bool:
        """Say whether few enough cells are in view for it to keep up."""
        rows, columns = camera.visible()
        return len(rows) * len(columns) <= 10_000 and camera.size >= SMALLEST_TILE

    def suits(self, scene: Scene) -> bool:
        return scene.symbols is self._final

    def symbols(self, done: float) -> bytes | bytearray:
        while self._waiting and self._waiting[-1][0] <= self._radius(done):
            self._reached.append(self._waiting.pop())
            cell = self._reached[-1][1]
            self._shown[cell] = self._final[cell]
        return self._shown

    def draw(self, painter: QPainter, camera: Camera, done: float) -> None:
        danger, radius, corner = theme.look().danger, self._radius(done), corner_of(camera)
        painter.setPen(Qt.PenStyle.NoPen)
        for distance, cell in self._reached[-self._GLOWING :]:
            if (glow := 1 - (radius - distance) / 2) > 0:
                painter.setBrush(see_through(danger, 0.6 * glow))
                painter.drawRoundedRect(box_of(camera, cell), corner, corner)
        if (near := 1 - radius / 4) > 0:  # a ring as wide as the view would be slow to draw
            painter.setPen(QPen(see_through(danger, 0.7 * near), camera.size / 5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            reach = radius * camera.size
            painter.drawEllipse(box_of(camera, self._hit).center(), reach, reach)

    def _radius(self, done: float) -> float:
        return self._reach * done


def _before_the_loss(symbol: int) -> int:
    if symbol == symbols.WRONG_FLAG or symbols.REVEALED_WRONG_FLAG <= symbol < symbols.PRESSED:
        return FLAG
    return HIDDEN if symbol == symbols.MINE or symbol >= symbols.REVEALED else symbol


_BEFORE_THE_LOSS = bytes(map(_before_the_loss, range(256)))
_CHANGES = bytes(before != symbol for symbol, before in enumerate(_BEFORE_THE_LOSS))


class Confetti(Effect):
    """It is thrown up from the lower corners, and falls."""

    seconds = 1.6
    _PIECES = 90
    _FALL = 2.3  # heights of the view, by the end

    def __init__(self) -> None:
        look, between = theme.look(), random.uniform
        colours = [QColor(each) for each in (look.accent, look.danger, look.safe, *look.proof[:2])]
        self._pieces = [
            (at % 2, between(0.1, 1.0), between(1.5, 3.0), between(-900, 900), colours[at % 5])
            for at in range(self._PIECES)
        ]

    def draw(self, painter: QPainter, camera: Camera, done: float) -> None:
        scale, slowed = camera.scale, 1 - (1 - done) ** 2
        painter.save()
        painter.setOpacity(min((1 - done) * 5, 1))
        whole = painter.transform()
        for side, across, up, spin, colour in self._pieces:
            x = abs(side - across * slowed) * camera.width
            y = (1 - up * done + self._FALL * done**2) * camera.height
            painter.translate(QPointF(x, y))
            painter.rotate(spin * done)
            height = (1.5 + 3.5 * abs(math.cos(spin * done / 70))) * scale  # it flutters
            painter.fillRect(QRectF(-5 * scale, -height / 2, 10 * scale, height), colour)
            painter.setTransform(whole)
        painter.restore()
