"""Whether to animate: the player's switch, and the system's wish for reduced motion."""

import threading
from functools import cache

from PySide6.QtGui import QGuiApplication

from demine.app.settings import Settings


def is_wanted(settings: Settings) -> bool:
    return settings.animate and not (_qt_says_reduced() or ask_the_desktop().is_set())


@cache
def ask_the_desktop() -> threading.Event:
    """Ask once, without waiting. The event is set if the answer is to reduce motion."""
    reduced = threading.Event()
    qt_knows = _qt_says_reduced() is not None

    def ask() -> None:
        from demine.gui.desktop_motion import is_reduced  # it loads `subprocess`

        if is_reduced(qt_knows=qt_knows):
            reduced.set()

    threading.Thread(target=ask, name="motion", daemon=True).start()
    return reduced


def _qt_says_reduced() -> bool | None:
    """Return None before Qt 6.12, which has no such hint."""
    style = QGuiApplication.styleHints()  # PySide drops `hints` when this goes
    hints = style.accessibility() if hasattr(style, "accessibility") else None
    if hints is None or not hasattr(hints, "motionPreference"):
        return None
    return hints.motionPreference().name == "ReducedMotion"
