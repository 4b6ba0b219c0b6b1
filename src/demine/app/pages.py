"""Which page is on show, and which page a command goes to."""

from functools import partial

from demine.app.commands.table import COMMANDS, Scope
from demine.app.page import Page
from demine.app.play.chooser import kept_game_note
from demine.app.play.page import PlayPage
from demine.app.signals import Signal

TABS = ("play",)  # each is also the command that turns to it


class Pages:
    def __init__(self, play: PlayPage) -> None:
        self.turned: Signal[[]] = Signal()  # `current` is another page
        self.play = play
        self.tab = "play"
        self.current: Page = play
        play.actions |= {tab: partial(self.turn_to, tab) for tab in TABS}
        play.chooser.summoned.connect(self._summoned)

    def turn_to(self, tab: str) -> None:
        self._show(tab, self.play)

    def is_on(self, command: str) -> bool:
        """Say whether the command would do anything now."""
        taker = self._taker(command)
        if taker is self.play:
            return COMMANDS[command].is_on(self.play.state())
        return taker is not None

    def run(self, command: str, *option: str) -> None:
        if taker := self._taker(command):
            if taker is self.play and COMMANDS[command].scope is Scope.GAME:
                self.turn_to("play")
            taker.run(command, *option)

    def close(self) -> None:
        self.current.close()
        self.play.close()

    def _taker(self, command: str) -> Page | None:
        if self.current.offers(command):
            return self.current
        return None if COMMANDS[command].scope is Scope.PAGE else self.play

    def _show(self, tab: str, page: Page) -> None:
        if page is not self.current:
            self.current.leave()
            self.tab, self.current = tab, page
            self.turned.emit()
            page.enter()

    def _summoned(self, kept_a_game: bool) -> None:
        self.turn_to("play")
        if kept_a_game:
            self.play.voice.noticed.emit(kept_game_note())
