"""The first game: as the command line asks, or else the saved one, or else a new one."""

from contextlib import suppress
from typing import NamedTuple

from demine.app.board.page import Voice
from demine.app.play.chooser import Chooser, kept_game_note
from demine.app.play.sources import ChosenKind, GivenBoard, SavedGame
from demine.app.services import Services
from demine.app.settings import Settings
from demine.app.tasks import FaultError
from demine.core.errors import InputError, StoreError
from demine.core.grid import Grid
from demine.core.rules import Rules
from demine.language import tr

# Nothing is drawn yet, and a first picture in the wrong theme and size would flicker. If the
# history takes longer than this, the game starts without it and takes it in when it comes.
_PATIENCE_MS = 500


class Launch(NamedTuple):
    """What the command line asked for. Whatever is None is left to the saved game or settings."""

    rules: Rules | None = None
    first_click_given: bool = False
    seed: int | None = None
    board: tuple[Grid, int] | None = None  # a layout, and the cell to start from
    resume: bool = True


class _Found(NamedTuple):
    """What the history has to say about a launch."""

    settings: Settings
    saved: SavedGame | None = None
    seed_seen: bool = False


class Launcher:
    def __init__(self, services: Services, chooser: Chooser, voice: Voice) -> None:
        self._services = services
        self._chooser = chooser
        self._voice = voice
        self._query = services.query(_PATIENCE_MS)

    def launch(self, launch: Launch) -> None:
        session, settings = self._chooser.session, self._services.settings
        stand_in = session.attempt  # the game that is on only until the history answers

        def arrive(found: _Found) -> None:
            settings.adopt(found.settings)
            if session.attempt is stand_in:
                self._chooser.rules = _rules_for(launch, settings.now)
            if session.attempt is stand_in and not (has_waited and stand_in.game.moves):
                self._begin(launch, found)
            elif found.saved:
                self._voice.noticed.emit(kept_game_note())

        def fail(error: InputError | FaultError) -> None:
            self._services.query_failed(error)
            arrive(_Found(settings.now))

        has_waited = False
        self._query.start(lambda job: self._look_up(launch), arrive, fail)
        if self._query.busy:
            self._chooser.rules = _rules_for(launch, settings.now)
            # Until the history says otherwise, a seed may have been played before.
            self._begin(launch, _Found(settings.now, seed_seen=True))
            stand_in, has_waited = session.attempt, True

    def _begin(self, launch: Launch, found: _Found) -> None:
        chooser, rules = self._chooser, self._chooser.rules
        if launch.board:
            chooser.begin(GivenBoard(*launch.board, classroom=rules.classroom))
        elif launch.seed is not None:
            chooser.begin(ChosenKind(rules, launch.seed, seen=found.seed_seen))
        elif found.saved:
            chooser.begin(found.saved, paused=True)
        else:
            chooser.new_game()

    def _look_up(self, launch: Launch) -> _Found:
        store = self._services.store
        settings = Settings.from_stored(store.settings())
        rules = _rules_for(launch, settings)
        try:
            if launch.seed is not None:
                return _Found(settings, seed_seen=store.has_seed(rules, launch.seed))
            if launch.resume and not launch.board:
                return _Found(settings, self._saved_game(rules if launch.rules else None))
        except StoreError as error:
            self._services.alerts.store_failed(error)
        return _Found(settings)

    def _saved_game(self, rules: Rules | None) -> SavedGame | None:
        store = self._services.store
        for game_id in store.claim_saved_games(rules):
            try:
                return SavedGame(store.load_game(game_id))
            except StoreError:
                raise
            except InputError as error:
                self._services.alerts.about_history(
                    tr("A saved game could not be resumed: {cause}.", cause=error)
                )
                with suppress(StoreError):  # then it is offered, and refused, once more
                    store.give_up(game_id)
        return None


def _rules_for(launch: Launch, settings: Settings) -> Rules:
    rules = launch.rules or settings.rules
    return rules.checked() if launch.first_click_given else settings.with_first_click(rules)
