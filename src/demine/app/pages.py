"""Which page is on show, and which page a command goes to.

All pages but Play are imported when they are first wanted: the first paint needs none of them.
"""

from functools import partial

from demine.app.commands.table import COMMANDS, Scope
from demine.app.page import Page
from demine.app.play.choice.chooser import kept_game_note
from demine.app.play.page import PlayPage
from demine.app.signals import Signal
from demine.core.moves import Record
from demine.core.position import Position

TABS = ("play", "puzzles", "study", "stats")  # each is also the command that turns to it


class Pages:
    def __init__(self, play: PlayPage) -> None:
        self.turned: Signal[[]] = Signal()  # `current` is another page
        self.dropped: Signal[[Page]] = Signal()  # another has taken its tab for good
        self.play = play
        self.tab = "play"
        self.current: Page = play
        self._at: dict[str, Page] = {"play": play}
        play.actions |= {tab: partial(self.turn_to, tab) for tab in TABS}
        play.actions["review"] = lambda: self.review(play.session.attempt.record())
        play.chooser.summoned.connect(self._summoned)
        play.tasks.changed.connect(self._keep_stats_fresh)

    def turn_to(self, tab: str) -> None:
        self._show(tab, self._at.get(tab) or self._first_page(tab))

    def review(self, record: Record, played_by: str = "", *, playing: bool = False) -> None:
        from demine.app.study.review_page import ReviewPage

        page = ReviewPage(self.play, record, played_by)
        self._show("study", page)
        page.start(playing=playing)

    def study(self, position: Position) -> None:
        from demine.app.study.position_page import PositionPage

        page = PositionPage(self.play.services, position)
        self._show("study", page)
        page.start()

    def clear_study(self) -> None:
        """Put away the game or the position that the Study page holds."""
        self._show("study", self._first_page("study"))

    def practise(self, subject: str) -> None:
        from demine.app.puzzles.drill_page import DrillPage

        self.turn_to("puzzles")
        assert isinstance(self.current, DrillPage)
        self.current.practise(subject)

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
        for page in self._at.values():  # Play is first: the end of its tasks may wake Stats
            page.close()

    def _taker(self, command: str) -> Page | None:
        if self.current.offers(command):
            return self.current
        return None if COMMANDS[command].scope is Scope.PAGE else self.play

    def _first_page(self, tab: str) -> Page:
        if tab == "puzzles":
            from demine.app.puzzles.drill_page import DrillPage

            return DrillPage(self.play.services)
        if tab == "study":
            from demine.app.study.start_page import StartPage

            start = StartPage(self.play.services)
            start.review_wanted.connect(self.review)
            return start
        from demine.app.stats.page import StatsPage

        stats = StatsPage(self.play)
        stats.review_wanted.connect(self.review)
        stats.practice_wanted.connect(self.practise)
        return stats

    def _show(self, tab: str, page: Page) -> None:
        if page is self.current:
            return
        self.current.leave()
        if self.tab == "stats":  # it starts afresh each time, and its work would slow a game
            self.current.tasks.abandon()
        former, self._at[tab] = self._at.get(tab, page), page
        self.tab, self.current = tab, page
        self.turned.emit()
        if former is not page:
            former.close()
            self.dropped.emit(former)
        page.enter()

    def _keep_stats_fresh(self) -> None:
        """Imports and rescues are the Play page's tasks, and either can add games."""
        if self.tab == "stats" and not self.play.tasks.running:
            self.current.enter()

    def _summoned(self, kept_a_game: bool) -> None:
        self.turn_to("play")
        if kept_a_game:
            self.play.voice.noticed.emit(kept_game_note())
