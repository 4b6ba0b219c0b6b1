"""Draws a section of the Puzzles page."""

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QApplication

from demine.app.puzzles.page import SECTIONS, PuzzlePage
from demine.gui.pages.board_pane import BoardPane
from demine.gui.pages.hint_card import HintView
from demine.gui.pages.pane import Frame
from demine.gui.pages.placement import GAP, Parts
from demine.gui.pages.puzzles.score_card import ScoreCard
from demine.gui.pages.puzzles.task_card import CoverCard, TaskCard
from demine.gui.skins import icons
from demine.gui.widgets.buttons import Segments
from demine.gui.widgets.labels import Counter
from demine.gui.widgets.layout import STRETCH, row
from demine.language import tr

_USUAL_SIDE = 8


class PuzzlesPane(BoardPane):
    def __init__(self, frame: Frame, page: PuzzlePage) -> None:
        super().__init__(frame, page, roomy=True)
        self.page = page
        self.sections = Segments(tr("Kind of puzzle"), SECTIONS, frame.pages.puzzles.turn_to)
        self.sections.select(page.section)
        self.mines = Counter(tr("Mines left"), icons.flag)
        self.bar.setLayout(row(self.sections, STRETCH, self.mines))
        self.cover = CoverCard(page)
        self.cover.setParent(self)
        self.cover.stackUnder(self.panel)
        self.setTabOrder(self.board, self.cover.button)
        self.score, self.task = ScoreCard(page), TaskCard(page, self.key_of)
        self.hint = HintView(page, page.adviser, self.key_of)
        for card in (self.score, self.task, self.hint):
            self.panel.adopt(card)
        page.changed.connect(self._refresh)
        page.posed.connect(self._posed)
        page.adviser.changed.connect(self._refresh)
        page.adviser.said.connect(frame.say)

    def name_the_keys(self) -> None:
        self.gestures.mouse_long_press = self.settings.now.long_press
        self._refresh()

    def take_keys(self) -> None:
        """Without a puzzle, the board holds nothing for a screen reader to speak."""
        if self.page.cover:
            self.cover.button.setFocus()
        else:
            (self.board if self.page.shows_a_board else self).setFocus()

    def arrange(self) -> None:
        super().arrange()
        room = QRect(self.bar.geometry().bottomLeft(), self.under.geometry().bottomRight())
        self.cover.setGeometry(room.adjusted(0, GAP + 1, 0, 0))
        self._show_the_score()

    def _parts(self) -> Parts:
        """The panel must keep its place from one puzzle to the next, whatever their shapes."""
        return super()._parts()._replace(rows=_USUAL_SIDE, columns=_USUAL_SIDE)

    def _posed(self) -> None:
        self.show_notice("")
        if self.isVisible() and not self.score.picker.hasFocus():
            self.take_keys()

    def _refresh(self) -> None:
        page, focus = self.page, QApplication.focusWidget()
        self.cover.refresh()
        # Show first and hide last, so that the keys can go straight from the one to the other.
        if page.cover:
            self.cover.show()
        elif page.shows_a_board:
            self.show_board(True)
        if self.isVisible() and focus in (self, self.board, self.cover.button):
            self.take_keys()
        self.cover.setVisible(bool(page.cover))
        self.show_board(page.shows_a_board)
        self.mines.setVisible(page.shows_a_board)
        self.mines.show_value(str(page.mines_left or 0), "00")
        self._show_the_score()
        self.task.refresh()
        self.hint.refresh()
        self.panel.show_cards(self.score, self.hint if page.adviser.card else self.task)

    def _show_the_score(self) -> None:
        self.score.refresh(is_low=self.is_low, is_behind=self.page.adviser.card is not None)
