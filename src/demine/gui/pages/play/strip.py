"""What is left of the panel when it is folded away: the newest words, and their buttons."""

from collections.abc import Callable

from demine.app.board.marks import Line
from demine.app.play.page import PlayPage
from demine.gui.widgets.buttons import Button, Kind
from demine.gui.widgets.cards import PADDING, Card
from demine.gui.widgets.layout import row
from demine.gui.widgets.prose import Prose
from demine.gui.widgets.scroller import Scroller
from demine.language import sentences, tr, tr_in


class Strip(Card):
    def __init__(self, page: PlayPage, key_of: Callable[[str], str]) -> None:
        self._page = page
        self._key_of = key_of
        self._commands = ("", "")
        self.prose = Prose()
        self.main = Button("", lambda: page.run(self._commands[0]), Kind.MAIN)
        self.other = Button("", lambda: page.run(self._commands[1]))
        self._words = Scroller(self.prose)
        line = row(self._words, self.main, self.other)
        line.setStretch(0, 1)
        super().__init__(line)
        self.column.setContentsMargins(PADDING, 6, 10, 6)

    def refresh(self, notice: str) -> None:
        card, ending = self._page.adviser.card, self._page.ending
        if card:
            # As one paragraph, since the strip is wide and low.
            gap = tr_in("between sentences", " ")
            lines = [Line([part for line in card.lines for part in (*line.parts, gap)])]
            labels = (card.forward, card.back)
            self._commands = keys = ("hint", "hint_back")
        elif ending.asking:
            lines = [Line([sentences(notice, tr("Play again?"))])]
            labels, keys = (tr("Yes"), tr("No, quit")), ("yes", "no")
            self._commands = ("new", "quit")
        else:
            lines, labels, keys = [Line([notice])], ("", ""), self._commands
        self.prose.show_lines(lines)
        self._words.show_the_end()
        for button, label, key in zip((self.main, self.other), labels, keys, strict=True):
            button.present(label, key=self._key_of(key))
            button.setVisible(bool(label))
