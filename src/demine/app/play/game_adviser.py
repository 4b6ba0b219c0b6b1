"""Hints and odds for the game that is being played."""

from demine.app.board.adviser import Adviser
from demine.app.board.marks import NO_MARKS, HintCard, Line, Marks
from demine.app.board.page import BoardPage
from demine.app.play.session import Played, Session
from demine.app.signals import Signal
from demine.core.cells import NO_CELL
from demine.core.position import Position
from demine.language import place, tr


class GameAdviser(Adviser):
    def __init__(self, page: BoardPage, session: Session) -> None:
        super().__init__(page, self._position_in_play)
        self._session = session
        self.study_wanted: Signal[[Position]] = Signal()
        self._asking_for = ""  # the command that waits for the player to accept its cost
        self._accepted = False
        self._run = page.run
        self.used.connect(session.mark_assisted)
        session.began.connect(self._began)
        session.moved.connect(self._moved)
        session.pause_changed.connect(self.board_changed)
        page.actions |= {"hint": self._hint_in_play, "edit": self.study}

    def forward(self) -> None:
        if not (command := self._asking_for):
            super().forward()
            return
        self._accepted = True
        self._close()
        self._run(command)

    def study(self) -> None:
        """Hand the position to the Study page, which is as much help as the odds."""
        game = self._session.game
        if self._asking_for == "edit":
            self.forward()
        elif game.status == "playing" and self._costs_the_record():
            self._ask_first("edit", tr("Study"), tr("Study it"))
        else:
            if game.status == "playing":
                self._session.mark_assisted()
            self.study_wanted.emit(game.position())

    def toggle_odds(self) -> None:
        if self._asking_for == "odds":
            self.forward()
        elif self._session.paused and not self.shows_odds:
            self._voice.noticed.emit(tr("The game is paused: resume it for the odds."))
        elif self._costs_the_record() and not self.shows_odds:
            self._ask_first("odds", tr("Odds"), tr("Show the odds"))
        else:
            super().toggle_odds()

    def _costs_the_record(self) -> bool:
        attempt = self._session.attempt
        # A daily board is always a known one, but its result says whether it had hints.
        is_lost_anyway = attempt.demonstration or (
            attempt.assisted if attempt.day else attempt.had_help
        )
        return not (self._accepted or is_lost_anyway or attempt.game.board.is_over())

    def _ask_first(self, command: str, title: str, go_on: str) -> None:
        if self._session.attempt.day:
            cost = tr("This shows in your result.")
            more = tr("A win with hints or odds still counts for the streak, but it says so.")
        else:
            cost = tr("This costs the record.")
            more = tr("A game with hints or odds cannot be your best time, and it ends a streak.")
        lines = [Line([cost], strong=True), Line([more])]
        self._put_up(HintCard(title, lines, go_on, back=tr("Not now")))
        self._asking_for = command

    def _drop_card(self, staying: Marks = NO_MARKS) -> None:
        self._asking_for = ""
        super()._drop_card(staying)

    def _hint_in_play(self) -> None:
        game, start = self._session.game, self._scene.marked_start
        if self.card:
            self.forward()
        elif game.status == "lost":
            self._run("why")
        elif game.status == "ready" and start != NO_CELL:
            cell = place(self._scene.cell(start))
            self.say(tr("This board was started at {cell}, which is marked.", cell=cell))
        elif game.grid is None:
            self.say(tr("Open any cell: the first click is always safe."))
        elif self._costs_the_record() and not self._session.paused:
            self._ask_first("hint", tr("Hint"), tr("Show a hint"))
        else:
            self.ask(game.last_move.cell if game.last_move else NO_CELL)

    def _began(self) -> None:
        self.shows_odds = False  # or one look at the odds would assist every later game
        self._accepted = False
        self.board_changed()

    def _moved(self, played: Played) -> None:
        if played.changed:
            self.board_changed()

    def _position_in_play(self) -> Position | None:
        game = self._session.game
        if self._session.paused or game.grid is None or game.board.is_over():
            return None
        return game.position()
