"""Draws the lessons and the drills."""

from demine.app.puzzles.drill_page import DrillPage
from demine.gui.pages.board_pane import BoardPane
from demine.gui.pages.hint_card import HintView
from demine.gui.pages.pane import Frame
from demine.gui.widgets.buttons import Button, Kind
from demine.gui.widgets.cards import Card
from demine.gui.widgets.figures import Meter
from demine.gui.widgets.labels import Label, heading, small
from demine.gui.widgets.layout import STRETCH, column, even_row, row
from demine.gui.widgets.picker import Picker
from demine.gui.widgets.scroller import Scroller
from demine.language import tr


class PuzzlesPane(BoardPane):
    def __init__(self, frame: Frame, page: DrillPage) -> None:
        super().__init__(frame, page, roomy=True)
        self.page = page
        self.subject = Picker(tr("What to practise"), page.subjects(), page.subject)
        self.subject.activated.connect(lambda: page.practise(self.subject.value))
        self.bar.setLayout(row(self.subject, STRETCH))
        self.title, self.lesson, self.meter = heading(), Label(), Meter()
        self.headline, self.words, self.how = heading(), Label(), small()
        self.main = Button("", lambda: page.run(page.buttons[0].command), Kind.MAIN)
        self.other = Button("", lambda: page.run(page.buttons[1].command))
        self._body = Scroller(
            column(self.title, self.meter, self.lesson, spacing=10),
            column(self.headline, self.words, self.how, spacing=8),
            spacing=20,
        )
        self._task = Card(self._body, even_row(self.other, self.main))
        self._grade_words = Label(strong=True)
        self._grade = Card(self._grade_words)
        self.hint = HintView(page, page.adviser, self.key_of)
        for card in (self._task, self._grade, self.hint):
            self.panel.adopt(card)
        page.changed.connect(self._refresh)
        page.posed.connect(self._posed)
        page.adviser.changed.connect(self._refresh)
        page.adviser.said.connect(frame.say)

    def name_the_keys(self) -> None:
        self.how.setText(
            tr(
                "A click or {open} marks a cell safe. A right click or {flag} marks a mine.",
                open=self.key_of("open"),
                flag=self.key_of("flag"),
            )
        )
        self._refresh()

    def take_keys(self) -> None:
        """Until there is a drill, the board holds nothing for a screen reader to speak."""
        (self.board if self.page.exercise else self).setFocus()

    def _posed(self) -> None:
        self.show_notice("")
        self.subject.select(self.page.subject)
        self._body.verticalScrollBar().setValue(0)
        if self.isVisible() and not self.subject.hasFocus():
            self.take_keys()

    def _refresh(self) -> None:
        page, exercise = self.page, self.page.exercise
        self.title.setText(exercise.title if exercise else tr("Lessons and drills"))
        self.lesson.show_text(exercise.lesson if exercise else "")
        self.meter.setVisible(bool(exercise and exercise.is_next_lesson))
        self.meter.show_share(page.lessons_done)
        self.headline.setText(page.headline)
        self.words.setText(page.words)
        self.how.setVisible(bool(exercise) and page.marking is None)
        for button, (label, command) in zip((self.main, self.other), page.buttons, strict=True):
            button.present(label, key=self.key_of(command))
        if page.marking:
            self._body.show_the_end()
        if page.adviser.card:
            self._grade_words.setText(page.words)
            self.hint.refresh()
            self.panel.show_cards(self._grade, self.hint)
        else:
            self.panel.show_cards(self._task)
