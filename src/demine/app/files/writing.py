"""Exporting a game, and backing up the history."""

import os
from functools import partial

from demine import formats
from demine.app.files.exporting import export_stored
from demine.app.play.game_page import GamePage
from demine.app.play.page import PlayPage
from demine.app.ports import Lane
from demine.app.signals import Signal
from demine.core.files import write_file
from demine.core.history import Entry
from demine.language import about, sentences, tr, tr_count


class FileWriter:
    def __init__(self, play: PlayPage) -> None:
        self.failed: Signal[[str]] = Signal()
        self.written: Signal[[str]] = Signal()  # a file, by its path
        self._play = play
        self._exporting = play.services.task(Lane.CHORES)
        self._exporting_stored = play.services.chore()
        self._backing_up = play.services.chore()
        play.tasks.add(self._backing_up)

    def export(self, page: GamePage, path: str) -> None:
        """During a game a position holds only what shows. Any other format gives the mines away."""
        attempt, suffix = page.session.attempt, os.path.splitext(path)[1]
        holds_a_position = suffix.lower() in (".mine", ".board")
        position = attempt.game.position() if attempt.is_live and holds_a_position else None
        replay = partial(
            formats.replay_of,
            attempt.record(),
            attempt.stopwatch.elapsed_ms,
            self._own_name,
            started_at=attempt.started_at,
            assisted=attempt.had_help,
        )

        def written(_: None) -> None:
            cost = "" if position else page.sharing.disclose(attempt)
            self._tell(path, sentences(tr("Wrote {path}.", path=path), cost))

        self._exporting.start(
            lambda job: write_file(path, formats.write(position or replay(), suffix)),
            written,
            partial(self._fail, path),
        )

    def export_stored(self, entry: Entry, path: str) -> None:
        store, name = self._play.services.store, self._own_name
        self._play.chooser.comeback.replayed(entry.id)
        self._exporting_stored.start(
            lambda job: export_stored(store, entry.id, path, name),
            lambda path: self._tell(path, tr("Wrote {path}.", path=path)),
            partial(self._fail, path),
        )

    def back_up(self, path: str) -> None:
        self._backing_up.start(
            lambda job: self._play.services.store.write_backup(path),
            lambda games: self._tell(path, backup_written(path, games)),
            partial(self._fail, path),
            tr("Backing up…"),
        )

    @property
    def _own_name(self) -> str:
        return self._play.services.settings.now.player_name or ""

    def _tell(self, path: str, words: str) -> None:
        self.written.emit(path)
        self._play.voice.noticed.emit(words)

    def _fail(self, path: str, error: Exception) -> None:
        self.failed.emit(about(path, error))


def backup_written(path: str, games: int) -> str:
    return tr_count(
        "Wrote {count} game to {path}.", "Wrote {count} games to {path}.", games, path=path
    )
