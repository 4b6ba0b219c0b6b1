"""The dialogs and the clipboard behind opening, exporting, importing and backing up."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from demine import formats
from demine.app.files import questions
from demine.app.files.exporting import file_name
from demine.app.files.importing import Report
from demine.app.files.opening import Opener
from demine.app.files.writing import FileWriter
from demine.app.pages import Pages
from demine.core.history import Entry
from demine.gui.dialogs.chooser_look import restyle
from demine.gui.dialogs.message_box import MessageBox
from demine.gui.dialogs.mines import MinesDialog
from demine.gui.dialogs.name import NameDialog
from demine.gui.dialogs.presenter import Presenter
from demine.gui.pictures import picture_in
from demine.language import tr
from demine.vision.pictures import PICTURE_SUFFIXES


class Files:
    def __init__(self, presenter: Presenter, pages: Pages) -> None:
        play = pages.play
        self._pages = pages
        self._presenter = presenter
        self._window = presenter.main
        self.opener = opener = Opener(play)
        self.writer = FileWriter(play)
        opener.replay_opened.connect(partial(pages.review, playing=True))
        opener.position_opened.connect(pages.study)
        opener.asked_whose.connect(self._ask_whose)
        opener.asked_mines.connect(
            lambda asked: presenter.present(MinesDialog(self._window, asked))
        )
        opener.imported.connect(self._report)
        opener.imported.connect(lambda report: pages.diary.refresh())
        opener.failed.connect(partial(self._tell, str(questions.CANNOT_OPEN)))
        self.writer.failed.connect(partial(self._tell, str(questions.CANNOT_SAVE)))

    def open_file(self) -> None:
        mode = QFileDialog.FileMode.ExistingFile
        self._ask_for_files(tr("Open"), mode, self.opener.open_paths, with_pictures=True)

    def import_files(self) -> None:
        mode = QFileDialog.FileMode.ExistingFiles
        self._ask_for_files(tr("Import"), mode, self.opener.offer_import)

    def import_folder(self) -> None:
        self._ask_for_files(tr("Import"), QFileDialog.FileMode.Directory, self.opener.offer_import)

    def back_up(self) -> None:
        kinds = {".sqlite3": tr("Backup")}
        self._ask_where_to_save(tr("Back up"), "demine-backup", kinds, self.writer.back_up)

    def export(self) -> None:
        page = self._pages.game
        self._export(page.session.attempt.snapshot().entry, partial(self.writer.export, page))

    def export_stored(self, entry: Entry) -> None:
        self._export(entry, partial(self.writer.export_stored, entry))

    def paste(self) -> None:
        self.receive(QGuiApplication.clipboard().mimeData())

    def receive(self, data: QMimeData | None) -> None:
        urls = data.urls() if data else []
        paths = [url.toLocalFile() for url in urls if url.isLocalFile()]
        picture = picture_in(data) if data and not paths else None
        self.opener.receive(paths, data.text() if data else "", picture)

    def _export(self, entry: Entry, write: Callable[[str], None]) -> None:
        def ask_where() -> None:
            name = file_name(entry, settings.now.player_name or "")
            self._ask_where_to_save(tr("Export"), name, formats.WRITABLE, write)

        settings = self._pages.play.services.settings
        if questions.needs_a_name(entry, settings.now):
            self._presenter.present(NameDialog(self._window, settings, ask_where))
        else:
            ask_where()

    def _ask_whose(self, paths: Sequence[str]) -> None:
        title, text = map(str, questions.WHOSE)
        answers = {
            str(name): partial(self.opener.import_now, paths, own=own)
            for own, name in questions.WHOSE_ANSWERS.items()
        }
        self._presenter.present(MessageBox(self._window, title, text, answers=answers))

    def _report(self, report: Report) -> None:
        self._tell(tr("Import"), str(report), "\n".join(report.failure_lines()))

    def _tell(self, title: str, text: str, details: str = "") -> None:
        self._presenter.present(MessageBox(self._window, title, text, details=details))

    def _ask_for_files(
        self,
        title: str,
        mode: QFileDialog.FileMode,
        chosen: Callable[[list[str]], None],
        *,
        with_pictures: bool = False,
    ) -> None:
        dialog = QFileDialog(self._window, title)
        dialog.setFileMode(mode)
        if mode is not QFileDialog.FileMode.Directory:
            known, others = tr("Replays, boards and backups"), tr("All files")
            suffixes = [*formats.READABLE_SUFFIXES, ".sqlite3"]
            if with_pictures:
                known = tr("Replays, boards, screenshots and backups")
                suffixes += PICTURE_SUFFIXES
            patterns = " ".join(f"*{suffix}" for suffix in suffixes)
            dialog.setNameFilters([f"{known} ({patterns})", f"{others} (*)"])
        dialog.accepted.connect(lambda: chosen(dialog.selectedFiles()))
        self._choose(dialog)

    def _ask_where_to_save(
        self, title: str, name: str, kinds: Mapping[str, object], chosen: Callable[[str], None]
    ) -> None:
        suffixes = {f"{kind} (*{suffix})": suffix for suffix, kind in kinds.items()}
        dialog = QFileDialog(self._window, title)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilters(list(suffixes))
        dialog.setDefaultSuffix(next(iter(kinds)))
        dialog.selectFile(name)
        dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(suffixes[kind]))
        dialog.accepted.connect(lambda: chosen(dialog.selectedFiles()[0]))
        self._choose(dialog)

    def _choose(self, dialog: QFileDialog) -> None:
        dialog.setModal(True)
        self._presenter.present_apart(dialog)
        restyle(dialog)
