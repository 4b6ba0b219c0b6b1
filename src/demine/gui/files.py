"""Opening, pasting, dropping, exporting, importing and backing up."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox

from demine import formats
from demine.app.attempt import Attempt
from demine.app.importing import Report, import_paths, is_backup
from demine.app.tasks import Task
from demine.core.files import write_file
from demine.core.position import Position
from demine.core.text import read_file
from demine.core.words import count, tr
from demine.formats.contents import Contents
from demine.gui.widgets import tell
from demine.store.backup import write_backup

if TYPE_CHECKING:
    from demine.gui.extras import Extras


class Files:
    def __init__(self, extras: "Extras") -> None:
        self._extras = extras
        self._window = extras.window
        self._session = extras.session
        self.task = Task(extras.session.post)
        extras.window.progress.watch(self.task)

    def choose_and_open(self) -> None:
        self._ask_for_files(tr("Open"), QFileDialog.FileMode.ExistingFile, self.open_paths)

    def import_files(self) -> None:
        self._ask_for_files(tr("Import"), QFileDialog.FileMode.ExistingFiles, self.offer_import)

    def import_folder(self) -> None:
        self._ask_for_files(tr("Import"), QFileDialog.FileMode.Directory, self.offer_import)

    def back_up(self) -> None:
        self._ask_where_to_save(
            tr("Back up"), "demine-backup", {".sqlite3": "Backup"}, self.back_up_to
        )

    def export(self) -> None:
        self._ask_where_to_save(tr("Export"), "game", formats.WRITABLE, self.export_to)

    def receive(self, data: QMimeData | None) -> None:
        """Take what was pasted or dropped: files, or the text of a board or a position."""
        urls = data.urls() if data else []
        if paths := [url.toLocalFile() for url in urls if url.isLocalFile()]:
            self.open_paths(paths)
        elif data and (text := data.text().strip()):
            encoded = text.encode(errors="replace")
            self._extras.guarded(tr("The pasted text"), lambda: self.show(formats.read(encoded)))
        else:
            self._window.notify(tr("There is no board code, position or file to paste."))

    def open_paths(self, paths: Sequence[str]) -> None:
        path = paths[0]
        if len(paths) > 1 or os.path.isdir(path) or is_backup(path):
            self.offer_import(paths)
        else:
            self._extras.guarded(path, lambda: self.show(formats.read(read_file(path))))

    def show(self, contents: Contents) -> None:
        if isinstance(contents, formats.Replay):
            self._extras.watch(contents.record, contents.player)
        elif isinstance(contents, Position):
            self._extras.study(contents)
        elif contents.position and min(contents.position.cells) <= 8:
            self._extras.study(contents.position)  # a game under way, not a board to play
        else:
            self._extras.play(Attempt.on_board(contents.grid, contents.start))

    def offer_import(self, paths: Sequence[str]) -> None:
        if all(map(is_backup, paths)):
            self.import_now(paths, own=False)
            return
        box = QMessageBox(self._window)
        box.setWindowTitle(tr("Import"))
        box.setText(
            tr("Did you play these games yourself? Only then do they count in your records.")
        )
        for text, own in ((tr("They are &mine"), True), (tr("They are &not mine"), False)):
            choice = box.addButton(text, QMessageBox.ButtonRole.AcceptRole)
            choice.clicked.connect(partial(self._import_clicked, paths, own))
        box.setDefaultButton(choice)
        box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole)
        box.setWindowModality(Qt.WindowModality.WindowModal)
        self._extras.present(box)

    def import_now(self, paths: Sequence[str], *, own: bool) -> None:
        database = self._session.library.database
        self.task.start(
            tr("Importing…"),
            lambda job: import_paths(database, paths, own=own, progress=job.progress),
            self._imported,
            lambda error: tell(self._window, tr("Import"), str(error)),
        )

    def back_up_to(self, path: str) -> None:
        library = self._session.library
        library.flush()
        self.task.start(
            tr("Backing up…"),
            lambda job: write_backup(library.database, path),
            lambda games: self._window.notify(
                tr("Wrote {games} to {path}.").format(games=count(games, "game"), path=path)
            ),
            lambda error: tell(self._window, tr("Back up"), f"{path}: {error}"),
        )

    def export_to(self, path: str) -> None:
        session, attempt = self._session, self._session.attempt
        suffix = os.path.splitext(path)[1]

        def write() -> None:
            if session.is_live and suffix.lower() == ".mine":  # what shows, to ask for advice on
                write_file(path, formats.write(attempt.game.position(), suffix))
                note = ""
            else:
                time_ms, started_at = attempt.clock.elapsed_ms, attempt.started_at
                replay = formats.replay_of(attempt.record(), time_ms, started_at=started_at)
                helped = attempt.assisted or attempt.known_board
                write_file(path, formats.write(replay._replace(assisted=helped), suffix))
                note = session.disclose_layout()
            self._window.notify(f"{tr('Wrote {path}.').format(path=path)} {note}".strip())

        self._extras.guarded(path, write)

    def _import_clicked(self, paths: Sequence[str], own: bool, checked: bool = False) -> None:
        self.import_now(paths, own=own)

    def _imported(self, report: Report) -> None:
        lines = [f"{path}: {cause}" for path, cause in report.failures]
        shown = [str(report), *lines[:5]]
        tell(self._window, tr("Import"), "\n\n".join(shown), "\n".join(lines) if lines[5:] else "")

    def _ask_for_files(
        self, title: str, mode: QFileDialog.FileMode, chosen: Callable[[list[str]], None]
    ) -> None:
        dialog = QFileDialog(self._window, title)
        dialog.setFileMode(mode)
        if mode is not QFileDialog.FileMode.Directory:
            patterns = " ".join(f"*{suffix}" for suffix in (*formats.READABLE_SUFFIXES, ".sqlite3"))
            known = tr("Replays, boards and backups")
            dialog.setNameFilters([f"{known} ({patterns})", f"{tr('All files')} (*)"])
        dialog.accepted.connect(lambda: chosen(dialog.selectedFiles()))
        dialog.setModal(True)
        self._extras.present(dialog)

    def _ask_where_to_save(
        self, title: str, name: str, kinds: dict[str, str], chosen: Callable[[str], None]
    ) -> None:
        suffixes = {f"{tr(kind)} (*{suffix})": suffix for suffix, kind in kinds.items()}
        dialog = QFileDialog(self._window, title)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilters(list(suffixes))
        dialog.setDefaultSuffix(next(iter(kinds)))
        dialog.selectFile(name)
        dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(suffixes[kind]))
        dialog.accepted.connect(lambda: chosen(dialog.selectedFiles()[0]))
        dialog.setModal(True)
        self._extras.present(dialog)
