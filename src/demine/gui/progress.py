"""Shows slow work once it has taken a while, with a way to cancel it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLabel, QProgressBar, QWidget

from demine.app.tasks import PROGRESS_AFTER_SECONDS, Task
from demine.core.words import tr
from demine.gui.accessible import announce
from demine.gui.widgets import button, label, row


class Progress(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._tasks: dict[Task, Callable[[], object]] = {}
        self._timer = QTimer(self, interval=round(PROGRESS_AFTER_SECONDS * 1000))
        self._timer.timeout.connect(self._show_progress)
        self._parts: tuple[QLabel, QProgressBar] | None = None
        self.hide()

    def watch(self, task: Task, cancel: Callable[[], object] | None = None) -> None:
        self._tasks[task] = cancel or task.cancel
        task.busy_changed.connect(partial(self._busy_changed, task))

    def cancel(self) -> bool:
        """Cancel whatever is running, and return whether anything was."""
        running = [cancel for task, cancel in self._tasks.items() if task.busy]
        for cancel in running:
            cancel()
        return bool(running)

    def abandon(self) -> None:
        """Drop all work without a word: its window is closing, and cannot take the results."""
        for task in self._tasks:
            task.cancel()

    def _busy_changed(self, task: Task) -> None:
        if task.busy:
            self._timer.start()
        elif not any(other.busy for other in self._tasks):
            self._timer.stop()
            self.hide()

    def _show_progress(self) -> None:
        task = next((task for task in self._tasks if task.busy), None)
        if task is None or task.job is None:
            return
        if self._parts is None:  # most runs never need them
            self._parts = label(wrap=False), QProgressBar(textVisible=False)
            self.setLayout(row(*self._parts, button(tr("Cancel"), self.cancel)))
        text, bar = self._parts
        text.setText(task.label)
        bar.setRange(0, 0 if task.job.fraction is None else 100)
        bar.setValue(round(100 * (task.job.fraction or 0)))
        if self.isHidden():
            self.show()
            announce(self, task.label)
