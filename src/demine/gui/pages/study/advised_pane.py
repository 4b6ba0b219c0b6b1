"""What a review and a position share: a heading, hints and the odds."""

from functools import partial

from PySide6.QtWidgets import QWidget

from demine.app.study.position.page import PositionPage
from demine.app.study.review.page import ReviewPage
from demine.gui.pages.board_pane import BoardPane
from demine.gui.pages.hint_card import HintView
from demine.gui.pages.pane import Frame
from demine.gui.skins import icons, theme
from demine.gui.widgets.buttons import Button
from demine.gui.widgets.labels import Label
from demine.gui.widgets.layout import column, even_row, row
from demine.gui.widgets.short_label import ShortLabel
from demine.language import tr


class AdvisedPane(BoardPane):
    """A subclass puts `advice` in one of its `cards`."""

    def __init__(
        self, frame: Frame, page: ReviewPage | PositionPage, asks: str, *counters: QWidget
    ) -> None:
        """`asks` is the label of the button for a hint."""
        super().__init__(frame, page, roomy=True)
        self._adviser = page.adviser
        self.cards: list[QWidget] = []  # a hint takes their place
        self.title = ShortLabel(page.title, theme.HEADING, strong=True)
        self.subtitle = ShortLabel(page.subtitle, theme.SMALL, quiet=True)
        self.put_away = Button(tr("Close"), frame.pages.clear_study, icon=icons.cross, words=False)
        bar = row(
            column(self.title, self.subtitle, spacing=0), *counters, self.put_away, spacing=12
        )
        bar.setStretch(0, 1)
        self.bar.setLayout(bar)
        self.hint = HintView(page, page.adviser, self.key_of)
        self.panel.adopt(self.hint)
        self.ask = Button(asks, partial(page.run, "hint"))
        self.odds = Button(tr("Odds"), partial(page.run, "odds"))
        self.odds.follow_the_page()
        self.odds_note = Label(size=13, quiet=True)
        self.buttons = even_row(self.ask, self.odds)
        self.advice = column(self.odds_note, self.buttons, spacing=8)
        page.adviser.changed.connect(self._show_advice)
        page.adviser.said.connect(frame.say)
        page.scene.cursor_moved.connect(lambda: self.show_notice(""))

    def name_the_keys(self) -> None:
        self.ask.present(self.ask.text(), key=self.key_of("hint"))
        self.odds.present(self.odds.text(), key=self.key_of("odds"))
        self._show_advice()

    def _show_advice(self) -> None:
        self.hint.refresh()
        if self._adviser.card:
            self.panel.show_cards(self.hint)
        else:
            self.panel.show_cards(*self.cards)
        self.odds.setChecked(self._adviser.shows_odds)
        self.odds_note.show_text(self._adviser.odds_note)
