"""Removing games from the history and disowning them, each with a way back."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from demine.app.commands.keys import way_to
from demine.app.page import Page
from demine.app.signals import Signal
from demine.core.history import Entry
from demine.language import sentences, tr, tr_count


class Question(NamedTuple):
    title: str
    text: str
    answers: dict[str, Callable[[], object]]  # by their labels


class _Change(NamedTuple):
    game_ids: Sequence[str]
    of_ownership: bool  # or else of being removed
    to: bool


class HistoryChanges:
    def __init__(self, page: Page) -> None:
        self.made: Signal[[]] = Signal()
        self.asked: Signal[[Question]] = Signal()
        self._services = page.services
        self._voice = page.voice
        self._done: list[_Change] = []
        self._writing = page.services.query()
        self._looking = page.services.query()

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    def set_removed(self, entry: Entry, removed: bool) -> None:
        self._make(_Change([entry.id], False, removed))

    def turn_ownership(self, entry: Entry) -> None:
        """A whole folder may have come in under one wrong answer, so it offers to turn them all."""

        def go_on(alike: list[str]) -> None:
            one, every = (
                partial(self._make, _Change(ids, True, not entry.own))
                for ids in ([entry.id], alike)
            )
            if len(alike) < 2:
                one()
                return
            title = tr("Not yours") if entry.own else tr("Yours")
            all_of_them = tr_count("All {count} game", "All {count} games", len(alike))
            self.asked.emit(
                Question(title, _which(entry), {tr("Only this game"): one, all_of_them: every})
            )

        store = self._services.store
        self._looking.start(
            lambda job: store.ledger.imported_like(entry), go_on, self._voice.complain
        )

    def undo(self) -> None:
        if self._done:
            self._make(self._done[-1]._replace(to=not self._done[-1].to), is_undo=True)
        else:
            self._voice.noticed.emit(tr("There is nothing to take back."))

    def _make(self, change: _Change, *, is_undo: bool = False) -> None:
        def write() -> int:
            ledger = self._services.store.ledger
            (ledger.set_own if change.of_ownership else ledger.set_removed)(
                change.game_ids, change.to
            )
            return ledger.kept_days

        def done(kept_days: int) -> None:
            self._done.pop() if is_undo else self._done.append(change)
            key = way_to(self._services.settings, "undo")
            way_back = "" if is_undo else tr("{key} takes that back.", key=key)
            self._voice.noticed.emit(sentences(_in_words(change, kept_days), way_back))
            self.made.emit()

        if not self._writing.busy:  # or a change that was made could go unlisted
            self._writing.start(lambda job: write(), done, self._voice.complain)


def ownership_changed(games: int, *, own: bool) -> str:
    if own:
        return tr_count(
            "{count} game now counts as yours.", "{count} games now count as yours.", games
        )
    return tr_count(
        "{count} game no longer counts as yours.", "{count} games no longer count as yours.", games
    )


def _in_words(change: _Change, kept_days: int) -> str:
    if change.of_ownership:
        return ownership_changed(len(change.game_ids), own=change.to)
    if not change.to:
        return tr("The game is back in the history.")
    return tr_count(
        "The game is removed, and stays among the removed ones for {count} day.",
        "The game is removed, and stays among the removed ones for {count} days.",
        kept_days,
    )


def _which(entry: Entry) -> str:
    if entry.player:
        return tr(
            "Other imported games bear the name {name} too. Which do you mean?", name=entry.player
        )
    return tr("Other imported games have no player's name either. Which do you mean?")
