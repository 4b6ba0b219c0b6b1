"""Sorts the pointer's events on a board into clicks, long presses, pans and zooms."""

import math

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QNativeGestureEvent, QWheelEvent

from demine.app.board.pointing import Button, Pointing
from demine.core.cells import NO_CELL
from demine.gui.board.view import ZOOM_STEP, BoardView
from demine.gui.widgets.wheel import NOTCH, Notches

_BUTTONS: dict[Qt.MouseButton, Button] = {
    Qt.MouseButton.LeftButton: "left",
    Qt.MouseButton.RightButton: "right",
    Qt.MouseButton.MiddleButton: "middle",
}
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_LONG_PRESS_MS = 450
_DRAG_PIXELS = 16


class Gestures(QObject):
    def __init__(self, view: BoardView, target: Pointing) -> None:
        super().__init__(view)
        self.mouse_long_press = False
        self._view = view
        self._target = target
        self._held: dict[Qt.MouseButton, Button] = {}  # Ctrl turns a left press into a right one
        self._pressed_at = QPointF()
        self._scroll_at_press: tuple[int, int] | None = None  # set if this press may pan
        self._panning = False
        self._notches = Notches()
        self._long_press = QTimer(self, singleShot=True, interval=_LONG_PRESS_MS)
        self._long_press.timeout.connect(target.long_press)
        view.viewport().setMouseTracking(True)
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            self._view.follows_cursor = False  # the board must not slide away under a click
            if event.type() == QEvent.Type.MouseMove:
                self._move(event)
            elif event.type() in _PRESSES:
                self._press(event)
            else:
                self._release(event)
            self._view.follows_cursor = True
            return True
        if isinstance(event, QWheelEvent):
            taken = self._wheel(event)
            self._view.point_at(self._view.cell_at(event.position()))  # the board has moved
            return taken
        if isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                steps = math.log(max(1 + event.value(), 0.1), ZOOM_STEP)
                self._view.zoom_by(steps, event.position())
            return True
        if event.type() in (QEvent.Type.WindowDeactivate, QEvent.Type.Hide):
            self._let_go()
        elif event.type() == QEvent.Type.Leave:
            self._view.point_at(NO_CELL)
        return False

    def _press(self, event: QMouseEvent) -> None:
        if not (button := _BUTTONS.get(event.button())):
            return
        view, modifiers = self._view, event.modifiers()
        if button == "left" and modifiers & Qt.KeyboardModifier.ControlModifier:
            button = "right"
        finger = _is_a_finger(event)
        self._held[event.button()] = button
        self._pressed_at = event.position()
        may_pan = (finger or button == "middle") and any(view.camera.overflow)
        self._scroll_at_press = (view.camera.scroll_x, view.camera.scroll_y) if may_pan else None
        self._long_press.stop()
        if button == "left" and (finger or self.mouse_long_press):
            self._long_press.start()
        view.setFocus(Qt.FocusReason.MouseFocusReason)
        view.show_cursor(False)
        shift = bool(modifiers & Qt.KeyboardModifier.ShiftModifier)
        self._target.press(button, view.cell_at(event.position()), shift=shift)

    def _release(self, event: QMouseEvent) -> None:
        self._long_press.stop()
        self._panning, self._scroll_at_press = False, None
        if button := self._held.pop(event.button(), None):
            self._target.release(button, self._view.cell_at(event.position()))

    def _move(self, event: QMouseEvent) -> None:
        view, point = self._view, event.position()
        self._target.trace(*view.camera.place(*view.to_device(point)))
        if not _is_a_finger(event):
            view.point_at(view.cell_at(point))
        dragged = point - self._pressed_at
        if self._held and dragged.manhattanLength() > _DRAG_PIXELS:
            self._long_press.stop()
            if self._scroll_at_press:
                self._let_go()
                self._panning = True
        if self._panning and self._scroll_at_press:
            (x, y), (dx, dy) = self._scroll_at_press, view.to_device(dragged)
            view.scroll_to(x - dx, y - dy)
        elif self._held:
            self._target.hover(view.cell_at(point))

    def _wheel(self, event: QWheelEvent) -> bool:
        view, camera, turned = self._view, self._view.camera, event.angleDelta()
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            view.zoom_by(turned.y() / NOTCH, event.position())
            return True
        if self._target.takes_the_wheel and not (event.modifiers() or any(camera.overflow)):
            if notches := self._notches.of(event):
                view.follows_cursor = False
                self._target.turn(view.cell_at(event.position()), notches)
                view.follows_cursor = True
            return True
        pixels = event.pixelDelta()
        dx, dy = view.to_device(QPointF(turned) * 0.8 if pixels.isNull() else QPointF(pixels))
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier and not dx:
            dx, dy = dy, 0
        view.scroll_to(camera.scroll_x - dx, camera.scroll_y - dy)
        return True

    def _let_go(self) -> None:
        self._long_press.stop()
        self._held.clear()
        self._target.let_go()


def _is_a_finger(event: QMouseEvent) -> bool:
    return event.deviceType().name == "TouchScreen"  # importing its enum would slow the start
