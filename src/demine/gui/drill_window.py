"""Draws the drills and the tutorial."""

from PySide6.QtWidgets import QWidget

from demine.app.puzzles.drill_page import WHAT_IS_DUE, DrillPage
from demine.app.services import Services
from demine.gui.board_window import BoardWindow
from demine.gui.camera import CELL
from demine.gui.forms import Choice
from demine.gui.hint_panel import Prose
from demine.gui.widgets import STRETCH, button, column, label, row
from demine.language import tr

_PANEL_WIDTH = 320


class DrillWindow(BoardWindow):
    def __init__(self, services: Services) -> None:
        self.page = page = DrillPage(services)
        super().__init__(page)
        self.setWindowTitle(tr("Drills – demine"))
        self.board.camera.largest_fit = 2 * CELL  # a pattern should look as it does in a game
        self.heading = label(tr("Drills"), scale=1.2)
        self.prose = Prose()
        self.subject = Choice(page.subjects(), WHAT_IS_DUE)
        self.subject.setAccessibleName(tr("What to practise"))
        self.subject.activated.connect(lambda: page.practise(self.subject.value))
        answers = row(
            button(tr("&Check"), page.check), STRETCH, button(tr("&Next"), page.next_drill)
        )
        panel = QWidget()
        panel.setLayout(column(self.titled(self.heading), self.prose, answers, self.subject))
        panel.setFixedWidth(_PANEL_WIDTH)
        self.panels.addWidget(panel)
        self.resize(780, 470)
        page.posed.connect(self._pose)
        page.checked.connect(self._show_paragraphs)
        page.start()

    def _pose(self) -> None:
        assert self.page.exercise is not None
        self.heading.setText(self.page.exercise.title)
        self._show_paragraphs()
        self.message.setText(
            tr(
                "A click or {open} marks a cell safe. A right click or {flag} marks a mine.",
                open=self.key_of("open"),
                flag=self.key_of("flag"),
            )
        )
        self.board.setFocus()

    def _show_paragraphs(self) -> None:
        self.prose.words.setText("\n\n".join(self.page.paragraphs))
