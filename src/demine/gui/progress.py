"""Shows slow work once it has taken a while, with a way to cancel it."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLabel, QProgressBar, QWidget

from demine.app.tasks import PROGRESS_AFTER_MS, TaskGroup
from demine.gui.accessible import announce
from demine.gui.widgets import button, label, row
from demine.language import tr


class Progress(QWidget):
    def __init__(self, tasks: TaskGroup) -> None:
        super().__init__()
        self._tasks = tasks
        self._timer = QTimer(self, interval=PROGRESS_AFTER_MS)
        self._timer.timeout.connect(self._show_progress)
        self._widgets: tuple[QLabel, QProgressBar] | None = None
        tasks.changed.connect(self._tasks_changed)
        self.hide()
        self._tasks_changed()  # a rescue begins before there is a window

    def _tasks_changed(self) -> None:
        if self._tasks.running:
            self._timer.start()
        else:
            self._timer.stop()
            self.hide()

    def _show_progress(self) -> None:
        task = self._tasks.running
        if task is None or task.job is None:
            return
        if self._widgets is None:  # most runs never need them
            self._widgets = label(wrap=False), QProgressBar(textVisible=False)
            self.setLayout(row(*self._widgets, button(tr("Cancel"), self._tasks.cancel)))
        text, bar = self._widgets
        text.setText(task.label)
        bar.setRange(0, 0 if task.job.fraction is None else 100)
        bar.setValue(round(100 * (task.job.fraction or 0)))
        if self.isHidden():
            self.show()
            announce(self, task.label)
