"""Gives a widget an accessible role that none of Qt's own has."""

from PySide6.QtGui import QAccessible, QAccessibleInterface
from shiboken6 import isValid

# Qt deletes an interface with its widget. Python would delete it too, if it let go first.
_held: list[QAccessibleInterface] = []


def register(interface: QAccessibleInterface) -> None:
    """Call this before the widget has a parent or a name, when Qt would make its own."""
    _held[:] = [*filter(isValid, _held), interface]
    QAccessible.registerAccessibleInterface(interface)
