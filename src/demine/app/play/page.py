"""The Play page: its parts, and which of them each command goes to."""

from demine.app.board.page import BoardPage
from demine.app.board.scene import Scene
from demine.app.commands.preferences import look_actions
from demine.app.commands.table import COMMANDS, PlayState
from demine.app.play.autoplay import Autoplay
from demine.app.play.choice.chooser import Chooser
from demine.app.play.controls import Controls
from demine.app.play.game_adviser import GameAdviser
from demine.app.play.narrator import Narrator
from demine.app.play.result.bests import Bests
from demine.app.play.result.ending import Ending
from demine.app.play.result.restart import restarts
from demine.app.play.result.verdict import Verdict
from demine.app.play.session import Session
from demine.app.play.sharing import Sharing
from demine.app.play.sounds import Sounds
from demine.app.services import Services
from demine.app.signals import Signal
from demine.core.rules import Logic, Mode
from demine.language import tr


class PlayPage(BoardPage):
    def __init__(self, services: Services) -> None:
        super().__init__(services, Scene())
        self.changed: Signal[[]] = Signal()  # the counters, the time or `state`
        self.session = session = Session(services, self.scene)
        # It comes first, so that nothing is told of a move with the last one's hint still up.
        self.adviser = GameAdviser(self, session)
        self.chooser = Chooser(services, session, self.voice)
        self.pointing = self.controls = Controls(session, services.settings, self.voice)
        self.verdict = Verdict(self, session, self.adviser)
        self.ending = Ending(services, session, self.verdict)
        self.bests = Bests(services, session)
        self.narrator = Narrator(session, services.settings, self.voice)
        self.sharing = Sharing(session, self.voice)
        self.sounds = Sounds(session, services.settings)
        self.autoplay = Autoplay(services, self.chooser, self.voice)
        self.tasks.add(session.moves.dealing, self._cancel_the_deal)
        self.tasks.add(self.autoplay.task, self.autoplay.stop)
        self.tasks.add(services.upkeep.rescuing, self._put_off_the_rescue)
        self.sharing.disclosed.connect(self.chooser.comeback.mines_shown)
        session.ended.connect(lambda entry: services.upkeep.look_after_soon())
        for signal in (session.changed, self.chooser.changed, self.controls.mode_changed):
            signal.connect(self.changed.emit)
        self.controls.middle_clicked.connect(self._middle_clicked)
        self._add_actions()
        self.actions |= look_actions(services.settings)

    def state(self) -> PlayState:
        session, game = self.session, self.session.game
        has_moves = game.last_move is not None or session.moves.dealing.busy
        can_undo = (has_moves and game.status != "won") or self.chooser.comeback.is_next
        return PlayState(
            has_started=session.attempt.started_at is not None,
            is_live=session.attempt.is_live,
            is_over=game.board.is_over(),
            can_undo=can_undo and not session.attempt.demonstration,
            has_code=self.sharing.has_code,
            paused=session.paused,
            flag_mode=self.controls.flag_mode,
            shows_odds=self.adviser.shows_odds,
            solver_plays=self.autoplay.running,
            next_kind=self.chooser.rules,
            settings=self.services.settings.now,
        )

    def run(self, command: str, *option: str) -> None:
        """Carry out a command if it is on, and otherwise say why not."""
        rule = COMMANDS[command]
        if rule.is_on(self.state()):
            super().run(command, *option)
        elif rule.when_off:
            self.voice.noticed.emit(str(rule.when_off))

    def escape(self) -> None:
        """Cancel slow work, or else put away whatever is in front of the game."""
        if self.tasks.cancel():
            return
        if self.adviser.card is None:  # else the result waits behind the hint
            self.ending.stop_asking()
        self.autoplay.stop()
        self.adviser.dismiss()

    def leave(self) -> None:
        """The board is out of sight, so the game waits."""
        if self.autoplay.running:
            self.autoplay.stop()
        self.session.set_paused(True)

    def close(self) -> None:
        self.leave()
        self.ending.clear()
        super().close()

    def _add_actions(self) -> None:
        session, chooser = self.session, self.chooser
        self.actions |= {
            "open": self.controls.open_at_cursor,
            "flag": self.controls.flag_at_cursor,
            "flag_mode": self.controls.toggle_flag_mode,
            "undo": chooser.undo,
            "pause": lambda: session.set_paused(not session.paused),
            "status": lambda: self.narrator.tell_status(self.adviser.odds_note),
            "autoplay": self.autoplay.toggle,
            "copy_code": self.sharing.copy_code,
            "new": self._new_game,
            "retry": chooser.retry,
            "preset": chooser.choose_preset,
            "mode": lambda mode: chooser.choose_mode(Mode(mode)),
            "logic": lambda logic: chooser.choose_mode(Mode.NO_GUESS, Logic(logic)),
        }

    def _new_game(self) -> None:
        """Leaving the solver's game must not give up the player's, which waits behind it."""
        if self.session.attempt.demonstration and self.session.players_seat.attempt.is_live:
            self.autoplay.stop()
        else:
            self.chooser.new_game()

    def _middle_clicked(self) -> None:
        if restarts("middle", self.session, self.ending, self.adviser):
            self.run("new")

    def _cancel_the_deal(self) -> None:
        self.session.moves.cancel()
        self.autoplay.stop()  # or it would ask again

    def _put_off_the_rescue(self) -> None:
        self.services.upkeep.put_off()
        self.voice.noticed.emit(tr("The rescue of your games will go on at the next start."))
