"""A position that was opened or pasted, with its odds and hints."""

from demine.app.adviser import Adviser
from demine.app.session import Session
from demine.app.sketch import Sketch
from demine.core.cells import FLAG
from demine.core.position import Position
from demine.core.words import count, tr
from demine.gui.advised_window import AdvisedWindow
from demine.gui.widgets import BarButton


class StudyWindow(AdvisedWindow):
    def __init__(self, session: Session, position: Position) -> None:
        sketch = Sketch(answering=False)
        sketch.load(position)
        adviser = Adviser(sketch.scene, session.post, sketch.position)
        super().__init__(session.library, sketch.scene, sketch, adviser)
        self.setWindowTitle(tr("Study a position – demine"))
        text = tr("{mines} in all. Flag what you know, and the hints will build on it.")
        self.message.setText(text.format(mines=count(position.mines, "mine")))
        self.commands["flag"] = lambda: sketch.toggle(self.scene.cursor, FLAG)
        sketch.marked.connect(self.say)
        sketch.marked.connect(lambda words: adviser.board_changed())
        self.hints.heading.addWidget(BarButton(tr("Close"), self.close))
        self.resize(self.size_for_board())
        adviser.show_odds(True)
