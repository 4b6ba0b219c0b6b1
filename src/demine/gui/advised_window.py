"""A board that is looked at, not played, with hints and odds beside it."""

from demine.app.adviser import Adviser
from demine.app.controls import Pointing
from demine.app.library import Library
from demine.app.scene import Scene
from demine.core.cells import NO_CELL
from demine.gui.board_window import BoardWindow
from demine.gui.hint_panel import IN_STEPS, HintPanel, Wording
from demine.gui.widgets import column


class AdvisedWindow(BoardWindow):
    def __init__(
        self,
        library: Library,
        scene: Scene,
        pointing: Pointing,
        adviser: Adviser,
        wording: Wording = IN_STEPS,
    ) -> None:
        super().__init__(library, scene, pointing)
        self.adviser = adviser
        self.hints = HintPanel(adviser, self.ask, wording)
        self.side = column(self.hints)
        self.panels.addLayout(self.side)
        self.commands |= {
            "hint": self.ask,
            "odds": lambda: adviser.show_odds(not adviser.shows_odds),
        }
        adviser.said.connect(self.say)
        self.progress.watch(adviser.hint_task, adviser.dismiss)
        self.progress.watch(adviser.odds_task, lambda: adviser.show_odds(False))

    def ask(self) -> None:
        self.adviser.ask(NO_CELL)
