"""A position that was opened or pasted, with its odds and hints."""

from demine.app.board.adviser import AdvisedPage, Adviser
from demine.app.board.marked_position import MarkedPosition
from demine.app.board.scene import Scene
from demine.app.services import Services
from demine.app.signals import Signal
from demine.core.cells import FLAG
from demine.core.position import Position
from demine.core.rules import BoardSpec
from demine.language import tr, tr_count


class PositionPage(AdvisedPage):
    def __init__(self, services: Services, position: Position) -> None:
        super().__init__(services, Scene())
        self.flagged: Signal[[]] = Signal()
        self.title = tr("Position")
        self.subtitle = BoardSpec(position.rows, position.columns, position.mines).title
        self._mines = position.mines
        self.pointing = marks = MarkedPosition(self.scene, position)
        self.adviser = Adviser(self, marks.position)
        self.actions |= {
            "flag": lambda: marks.toggle(self.scene.cursor),
            "hint": self.adviser.ask,
        }
        marks.marked.connect(self._marked)

    @property
    def mines_left(self) -> int:
        return self._mines - self.scene.cells.count(FLAG)

    def start(self) -> None:
        introduction = tr_count(
            "{count} mine in all. Flag what you know, and the hints will build on it.",
            "{count} mines in all. Flag what you know, and the hints will build on it.",
            self._mines,
        )
        self.voice.spoken.emit(introduction)
        self.adviser.show_odds(True)

    def _marked(self, content: str) -> None:
        self.voice.spoken.emit(content)
        self.adviser.board_changed()
        self.flagged.emit()
