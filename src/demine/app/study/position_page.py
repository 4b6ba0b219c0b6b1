"""A position that was opened or pasted, with its odds and hints."""

from demine.app.board.adviser import Adviser
from demine.app.board.marked_position import MarkedPosition
from demine.app.board.page import BoardPage
from demine.app.board.scene import Scene
from demine.app.services import Services
from demine.core.cells import FLAG
from demine.core.position import Position
from demine.language import tr_count


class PositionPage(BoardPage):
    def __init__(self, services: Services, position: Position) -> None:
        super().__init__(services, Scene())
        self.pointing = marks = MarkedPosition(self.scene, answering=False)
        marks.load(position)
        self.adviser = Adviser(self, marks.position)
        self.introduction = tr_count(
            "{count} mine in all. Flag what you know, and the hints will build on it.",
            "{count} mines in all. Flag what you know, and the hints will build on it.",
            position.mines,
        )
        self.actions |= {
            "flag": lambda: marks.toggle(self.scene.cursor, FLAG),
            "hint": self.adviser.ask,
        }
        marks.marked.connect(self.voice.spoken.emit)
        marks.marked.connect(lambda words: self.adviser.board_changed())

    def start(self) -> None:
        self.adviser.show_odds(True)
