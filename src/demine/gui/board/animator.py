"""Runs one effect at a time. Input never waits for it."""

import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer

if TYPE_CHECKING:
    from demine.gui.board.effects import Effect

_FRAME_MS = 15  # a little under a sixtieth of a second, as a timer is never early


class Animator:
    def __init__(self, parent: QObject, repaint: Callable[[Sequence[int] | None], None]) -> None:
        self.effect: Effect | None = None
        self._repaint = repaint
        self._began = 0.0
        self._frames = QTimer(parent, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._next_frame)

    @property
    def done(self) -> float:
        """How far the effect is, from 0 to 1. It goes by the clock, not by frames."""
        return min((time.monotonic() - self._began) / self.effect.seconds, 1) if self.effect else 1

    def start(self, effect: "Effect") -> None:
        self.stop()
        self.effect, self._began = effect, time.monotonic()
        self._frames.start()

    def stop(self) -> None:
        self._frames.stop()
        if self.effect:
            self._repaint(self.effect.cells)
            self.effect = None

    def _next_frame(self) -> None:
        if self.effect and self.done < 1:
            self._repaint(self.effect.cells)
        else:
            self.stop()
