"""Drills and the tutorial: mark what is certain, and have it checked and explained."""

from PySide6.QtWidgets import QWidget

from demine.app.looks import MARKED_SAFE
from demine.app.practice import Exercise, review_new_games
from demine.app.session import Session
from demine.app.sketch import Sketch
from demine.app.tasks import Task
from demine.coach.drills import PATTERNS
from demine.core.cells import FLAG
from demine.core.words import count, tr
from demine.gui.board_window import BoardWindow
from demine.gui.camera import CELL
from demine.gui.forms import Choice
from demine.gui.hint_panel import Prose
from demine.gui.widgets import STRETCH, button, column, label, row

_PANEL_WIDTH = 320


class DrillWindow(BoardWindow):
    def __init__(self, session: Session) -> None:
        self.sketch = sketch = Sketch(answering=True)
        super().__init__(session.library, sketch.scene, sketch)
        self.setWindowTitle(tr("Drills – demine"))
        self.board.camera.largest_fit = 2 * CELL  # a pattern should look as it does in a game
        self.exercise: Exercise | None = None
        self.heading = label(tr("Drills"), scale=1.2)
        self.prose = Prose()
        patterns = {pattern: pattern for pattern in PATTERNS}
        self.pattern = Choice({"": "What is due, then the lessons"} | patterns, "")
        self.pattern.setAccessibleName(tr("What to practise"))
        self.pattern.activated.connect(self.next_drill)
        answers = row(
            button(tr("&Check"), self.check), STRETCH, button(tr("&Next"), self.next_drill)
        )
        panel = QWidget()
        panel.setLayout(column(self.titled(self.heading), self.prose, answers, self.pattern))
        panel.setFixedWidth(_PANEL_WIDTH)
        self.panels.addWidget(panel)
        self.commands |= {
            "open": lambda: sketch.toggle(self.scene.cursor, MARKED_SAFE),
            "flag": lambda: sketch.toggle(self.scene.cursor, FLAG),
            "hint": self.check,
            "new": self.next_drill,
        }
        sketch.marked.connect(self.say)
        self.resize(780, 470)
        self.task = Task(session.post)
        self.progress.watch(self.task, self.next_drill)
        session.library.flush()
        self.task.start(
            tr("Looking through your games…"),
            lambda job: review_new_games(session.library.database, job),
            lambda _: self.next_drill(),
            lambda _: self.next_drill(),
        )

    def next_drill(self) -> None:
        pattern = self.pattern.value or None
        self.task.start(
            tr("Making a drill…"),
            lambda job: Exercise(self.library, pattern),
            self._set,
            lambda error: self.notify(str(error)),
        )

    def check(self) -> None:
        if self.exercise is None:
            return
        marking = self.exercise.answer(*map(self.sketch.cells_marked, (MARKED_SAFE, FLAG)))
        hint = marking.hint
        self.scene.highlight((*hint.because, *hint.known), [hint.cell])
        self.prose.words.setText(f"{marking.text}\n\n{hint.steps[-1].text}")
        self.say(self.prose.words.text())

    def _set(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.sketch.load(exercise.drill.position)
        task = tr("Find all that is certain. This board has {mines} in all.").format(
            mines=count(exercise.drill.position.mines, "mine")
        )
        self.heading.setText(exercise.title)
        self.prose.words.setText(f"{exercise.lesson}\n\n{task}")
        keys = tr("A click or {open} marks a cell safe. A right click or {flag} marks a mine.")
        self.message.setText(keys.format(open=self.key_of("open"), flag=self.key_of("flag")))
        self.board.setFocus()
        self.say(f"{exercise.title}. {self.prose.words.text()}")
