"""Undo brings back a game that was given up by a slip, with its standing."""

from typing import NamedTuple

from demine.app.commands.keys import way_to
from demine.app.page import Voice
from demine.app.play.attempt import Attempt
from demine.app.play.session import Played, Seat, Session
from demine.app.services import Services
from demine.core.moves import Action
from demine.core.rules import Rules
from demine.language import sentences, tr

# A game that has had either of these is worth a notice, and outlasts a stray click.
_WORTH_MS = 10_000
_WORTH_MOVES = 10
_HELD_MS = 750  # longer than a keyboard waits before a held key repeats


class Choice(NamedTuple):
    """The kind of game as it was chosen, which a slip of the level picker changes too."""

    next_kind: Rules
    remembered: Rules
    chosen_during: str


class _Held:
    def __init__(self, seat: Seat, choice: Choice, was_known: bool) -> None:
        self.seat = seat
        self.choice = choice
        self.was_known = was_known
        self.strays: list[str] = []  # the games begun since, by one click each

    @property
    def is_worth_it(self) -> bool:
        attempt = self.seat.attempt
        return attempt.stopwatch.elapsed_ms >= _WORTH_MS or len(attempt.game.moves) >= _WORTH_MOVES


class Comeback:
    """Meanwhile the game's clock stands and its board is out of sight, just as in a pause."""

    def __init__(self, services: Services, session: Session, voice: Voice) -> None:
        self._services = services
        self._session = session
        self._voice = voice
        self._held: _Held | None = None
        self._undone_at_ms: int | None = None  # while the key that brought it back may be down
        session.moved.connect(self._moved)

    @property
    def is_next(self) -> bool:
        """Whether Undo would bring a game back."""
        held = self._held
        return held is not None and (held.is_worth_it or self._session.game.last_move is None)

    @property
    def choice(self) -> Choice:
        assert self._held is not None
        return self._held.choice

    def hold(self, choice: Choice) -> None:
        """The player is about to leave their game. A second slip does not displace the first."""
        seat = self._session.players_seat
        self._undone_at_ms = None
        if self._held is None and seat.attempt.is_live:
            self._held = _Held(seat, choice, seat.attempt.known_board)

    def offer(self) -> None:
        """Say that the game can come back: at the slip, and at a second one right after it."""
        held = self._held
        if held and held.is_worth_it and not held.strays:
            key = way_to(self._services.settings, "undo")
            self._voice.noticed.emit(
                tr("Left your game by mistake? {key} brings it back.", key=key)
            )

    def withdraw(self) -> None:
        self._held = None

    def mines_shown(self, attempt: Attempt) -> None:
        """Something of this game's layout was seen. After a Retry, that is the held game's."""
        if self._held and attempt.game.grid == self._held.seat.attempt.game.grid:
            self.replayed(self._held.seat.attempt.id)

    def replayed(self, game_id: str) -> None:
        """A game from the history was shown, and so were its mines."""
        if self._held and (attempt := self._held.seat.attempt).id == game_id:
            attempt.known_board = attempt.shared = True

    def bring_back(self) -> None:
        held, self._held = self._held, None
        assert held is not None
        for game_id in held.strays:
            self._services.saver.forget_game(game_id)
        self._undone_at_ms = self._services.clock.steady_ms()
        self._session.go_back(held.seat)
        cost = tr("Its mines could be seen meanwhile, so it will set no record.")
        is_spoilt = held.seat.attempt.known_board and not held.was_known
        self._voice.noticed.emit(sentences(tr("Your game is back."), cost if is_spoilt else ""))

    def is_undo_held(self) -> bool:
        """Note a press of Undo, and say whether it only repeats the one that brought a game back.

        Running on into that game's moves would cost it its record.
        """
        now_ms, last_ms = self._services.clock.steady_ms(), self._undone_at_ms
        is_held = last_ms is not None and now_ms - last_ms < _HELD_MS
        self._undone_at_ms = now_ms if is_held else None
        return is_held

    def _moved(self, played: Played) -> None:
        self._undone_at_ms = None
        held, attempt = self._held, self._session.attempt
        if not (held and played.changed and played.move.action in (Action.OPEN, Action.CHORD)):
            return
        self.mines_shown(attempt)
        if attempt.demonstration:
            return
        if held.is_worth_it and attempt.id not in held.strays:
            held.strays.append(attempt.id)
        else:  # the player means to play this board
            self.withdraw()
