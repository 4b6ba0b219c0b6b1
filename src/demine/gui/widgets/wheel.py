"""Counts the notches of a wheel. A touchpad turns by parts of one."""

from PySide6.QtGui import QWheelEvent

NOTCH = 120  # as Qt counts


class Notches:
    def __init__(self) -> None:
        self._left_over = 0

    def of(self, event: QWheelEvent) -> int:
        """Return the whole notches that this event completes: more than 0 for up."""
        self._left_over += event.angleDelta().y()
        notches = int(self._left_over / NOTCH)
        self._left_over -= notches * NOTCH
        return notches
