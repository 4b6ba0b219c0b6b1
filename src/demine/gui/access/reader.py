"""Whether a screen reader is there. All else that a reader needs is loaded only if so."""

from PySide6 import QtGui  # PySide loads a class when it is first named


def is_listening() -> bool:
    """Ask anew each time: a reader can start at any moment, and PySide gives no signal of it."""
    return QtGui.QAccessible.isActive()
