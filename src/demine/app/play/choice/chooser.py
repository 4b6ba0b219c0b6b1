"""Which game is played next."""

from dataclasses import replace

from demine.app.commands.help import MODE_DESCRIPTIONS
from demine.app.commands.keys import way_to
from demine.app.page import Voice
from demine.app.play.choice.comeback import Choice, Comeback
from demine.app.play.choice.levels import LEVELS
from demine.app.play.session import Seat, Session
from demine.app.play.sources import ChosenKind, GivenBoard, Source, from_a_record
from demine.app.services import Services
from demine.app.signals import Signal
from demine.core.moves import Action
from demine.core.rules import FirstClick, Logic, Mode, Rules
from demine.language import sentences, tr


class Chooser:
    def __init__(self, services: Services, session: Session, voice: Voice) -> None:
        self.changed: Signal[[]] = Signal()
        self.summoned: Signal[[bool]] = Signal()  # by another page; whether a game was kept
        self.session = session
        self.comeback = Comeback(services, session, voice)
        self.rules = services.settings.now.rules  # of the next new game
        self._settings = services.settings
        self._size_limit = services.size_limit
        self._voice = voice
        self._waiting: Seat | None = None  # the game that was left for a given board or position

    def begin(self, source: Source, *, paused: bool = False) -> None:
        self._give_up_for(source, self._choice(), paused=paused)

    def go_to(self, source: Source) -> None:
        """Play a board that was asked for. That is not giving up, so a game in progress is kept."""
        if not self._size_limit.admits(source.game.rules):
            return
        left = self.session.players_seat
        kept = left.attempt.can_be_resumed
        if kept:
            self._waiting = left._replace(paused=True)
        self.comeback.withdraw()
        self.rules = source.next_kind(self.rules, self._settings.now)
        self.session.begin(source, keep_current=True)
        self.summoned.emit(kept and not source.game.given)
        if source.game.given:
            key = way_to(self._settings, "new")
            way_back = tr("{key} goes back to your own.", key=key) if self._waiting else ""
            self._voice.noticed.emit(sentences(tr("This game is only for practice."), way_back))

    def new_game(self) -> None:
        """After playing out a position, the game that waited for that comes back instead."""
        if self._waiting and self.session.game.given:
            self.go_to_the_other_game()
        else:
            self.begin(ChosenKind(self.rules))

    @property
    def has_another_game(self) -> bool:
        return self._waiting is not None

    def go_to_the_other_game(self) -> None:
        """Take up the game that waits. One that is in progress now waits in its turn."""
        seat, left = self._waiting, self.session.players_seat
        assert seat is not None
        self.session.set_paused(True)
        self._waiting = left._replace(paused=True) if left.attempt.can_be_resumed else None
        self.comeback.withdraw()
        self.rules = seat.source.next_kind(self.rules, self._settings.now)
        self.session.go_back(seat)
        self._voice.noticed.emit(tr("Your game is back."))

    def undo(self) -> None:
        """Bring back the game that was given up, with its kind, or else take back a move."""
        if self.comeback.is_undo_held():
            return
        if not self.comeback.is_next:
            if self.session.paused:
                self._voice.noticed.emit(tr("The game is paused: resume it to take a move back."))
            self.session.play(Action.UNDO)
            return
        choice = self.comeback.choice
        self.rules = choice.next_kind
        self._settings.change(rules=choice.remembered, chosen_during=choice.chosen_during)
        self.comeback.bring_back()

    def retry(self) -> None:
        attempt, game = self.session.attempt, self.session.game
        if game.grid is None or (attempt.started_at is None and game.dealer):
            self._voice.noticed.emit(tr("Nothing to play again yet: open a cell first."))
        elif game.given:
            self.begin(from_a_record(game.record()))
        else:
            self.begin(GivenBoard(game.grid, attempt.first_cell, classroom=game.rules.classroom))

    def choose(self, rules: Rules, *, start: bool = True) -> None:
        """Change the kind of game, and remember it for the next start."""
        if not self._size_limit.admits(rules):
            return
        former, during = self._choice(), self.session.players_seat.attempt
        self.rules = self._settings.now.with_first_click(rules)
        self._settings.change(rules=self.rules, chosen_during=during.id)
        self.changed.emit()
        if start:
            self._give_up_for(ChosenKind(self.rules), former)

    def choose_preset(self, name: str) -> None:
        self.choose(replace(LEVELS[name], mode=self.rules.mode, logic=self.rules.logic))

    def choose_mode(self, mode: Mode, logic: Logic = Logic.ANY) -> None:
        """Change the mode: at once, unless that would throw away a game in progress."""
        waits = self.session.players_seat.attempt.is_live
        self.choose(replace(self.rules, mode=mode, logic=logic), start=not waits)
        promise = str(MODE_DESCRIPTIONS[mode])
        if waits:
            self._voice.noticed.emit(sentences(tr("From the next game on."), promise))
        else:  # the page shows it beside the modes
            self._voice.spoken.emit(promise)

    def choose_first_click(self, first_click: FirstClick | None) -> None:
        attempt = self.session.players_seat.attempt
        self._settings.change(first_click=first_click)
        self.choose(self.rules, start=attempt.started_at is None and not attempt.known_board)

    def _choice(self) -> Choice:
        return Choice(self.rules, self._settings.now.rules, self._settings.now.chosen_during)

    def _give_up_for(self, source: Source, former: Choice, *, paused: bool = False) -> None:
        self.comeback.hold(former)
        self.rules = source.next_kind(self.rules, self._settings.now)
        self.session.begin(source, paused=paused)
        self.comeback.offer()


def waiting_game_note() -> str:
    """For a page in a browser, which has no next start but a button that leads back."""
    return tr("Your other game is waiting.")


def kept_game_note() -> str:
    return tr("Your other game is kept for the next start.")
