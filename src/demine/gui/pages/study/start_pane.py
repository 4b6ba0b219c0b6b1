"""Draws the Study page while it is empty: the ways to fill it."""

from functools import partial

from PySide6.QtGui import QResizeEvent

from demine.app.study.start_page import StartPage
from demine.gui.pages.pane import Frame
from demine.gui.pages.sheet_pane import SheetPane
from demine.gui.pages.study import glyphs
from demine.gui.skins import icons, theme
from demine.gui.widgets.buttons import Button, Kind
from demine.gui.widgets.cards import Card
from demine.gui.widgets.emblem import Emblem
from demine.gui.widgets.labels import Label, heading
from demine.gui.widgets.layout import STRETCH, column, row
from demine.gui.widgets.scroller import Scroller
from demine.language import tr

_WIDEST = 600
_FOR_AN_EMBLEM = 420


class StartPane(SheetPane):
    def __init__(self, frame: Frame, page: StartPage) -> None:
        super().__init__(frame, page, _WIDEST)
        self.page = page
        self.last_game = Label(size=13, quiet=True)
        self.review = Button(tr("Review"), self._review_or_play, Kind.MAIN)
        self.open = Button(tr("Open…"), partial(frame.pages.run, "open_file"))
        self.paste = Button(tr("Paste"), partial(frame.pages.run, "paste"))
        self.edit = Button(tr("Set up"), partial(page.run, "edit"))
        self.last_position = Label(size=13, quiet=True)
        self.reopen = Button(tr("Reopen"), partial(page.run, "position"))
        self._position = _Way(
            glyphs.back, tr("Your last position"), self.last_position, self.reopen
        )
        files = tr("A replay, a position or a picture. Or drop it here.")
        shots = tr("From any Minesweeper. Text or a link works too.")
        blank = tr("Set the cells yourself, and watch the odds follow.")
        purpose = tr("See where a game turned, or what can be known in a position.")
        body = Scroller(
            STRETCH,
            column(
                Label(tr("What would you like to study?"), theme.TITLE, strong=True),
                Label(purpose, quiet=True),
                spacing=4,
            ),
            _Way(icons.again, tr("Your last game"), self.last_game, self.review),
            self._position,
            _Way(glyphs.picture, tr("A screenshot"), Label(shots, 13, quiet=True), self.paste),
            _Way(glyphs.file, tr("A file"), Label(files, 13, quiet=True), self.open),
            _Way(glyphs.pencil, tr("A blank board"), Label(blank, 13, quiet=True), self.edit),
        )
        body.column.insertSpacing(2, 8)
        self.hold(body)
        page.changed.connect(self._refresh)
        self._refresh()

    def take_keys(self) -> None:
        self.review.setFocus()

    def name_the_keys(self) -> None:
        self.open.present(self.open.text(), key=self.key_of("open_file"))
        self.paste.present(self.paste.text(), key=self.key_of("paste"))
        self.edit.present(self.edit.text(), key=self.key_of("edit"))

    def _refresh(self) -> None:
        self.last_game.setText(self.page.last_game_words)
        self.review.present(tr("Review") if self.page.last_game else tr("Play a game"))
        self.review.setAccessibleDescription(self.page.last_game_words)
        self.last_position.setText(self.page.last_position)
        self.reopen.setAccessibleDescription(self.page.last_position)
        self._position.setVisible(bool(self.page.last_position))

    def _review_or_play(self) -> None:
        if self.page.last_game:
            self.page.review_last_game()
        else:
            self.frame.pages.turn_to("play")


class _Way(Card):
    def __init__(self, icon: icons.Icon, title: str, words: Label, button: Button) -> None:
        self._emblem, self._button = Emblem(icon), button
        button.setAccessibleDescription(words.text())
        line = row(self._emblem, column(heading(title), words, spacing=2), button, spacing=12)
        line.setStretch(1, 1)
        super().__init__(line)
        self._fit(is_wide=False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit(is_wide=self.width() >= theme.scaled(_FOR_AN_EMBLEM))

    def _fit(self, *, is_wide: bool) -> None:
        self._emblem.setVisible(is_wide)
        self._button.setFixedWidth(theme.scaled(124 if is_wide else 104))
