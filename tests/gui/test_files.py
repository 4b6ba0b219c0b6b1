import re

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from demine import formats
from tests.support import A


def answer_file_dialog(desk, path):
    dialog = desk.opened()
    assert isinstance(dialog, QFileDialog)
    dialog.setDirectory(str(path.parent))
    dialog.focusWidget().setText(path.name)
    dialog.accept()


def test_the_pointers_path_is_recorded_and_the_export_reads_back(desk, tmp_path):
    desk.on(A)
    desk.qtbot.mouseMove(desk.board.viewport(), desk.point(0, 2))
    desk.click(0, 1)
    assert [place // 16 for place in desk.session.attempt.pointer[1:3]] == [2, 0]
    desk.result()
    desk.choose("Export")
    desk.qtbot.keyClicks(desk.opened().name, " Ada L. ")
    desk.qtbot.keyClick(desk.opened().name, Qt.Key.Key_Return)
    desk.qtbot.waitUntil(lambda: bool(desk.window.dialogs.presenter.opened))
    suggested = desk.opened().selectedFiles()[0]
    assert re.search(r"/3x3x2-won-\ds\d{3}-3bv2-\d{4}-\d\d-\d\d-Ada-L\.evf$", suggested)
    answer_file_dialog(desk, tmp_path / "mine")
    desk.qtbot.waitUntil(lambda: "Wrote" in desk.play.notice.text())
    exported = formats.read((tmp_path / "mine.evf").read_bytes())
    assert (exported.result, exported.time_ms) == ("won", desk.session.attempt.stopwatch.elapsed_ms)
    assert exported.player == desk.settings.now.player_name == "Ada L."


def test_a_backup_is_told_of_on_the_page_on_show(desk, tmp_path):
    desk.on(A).pages.run("stats")
    desk.choose("Back up")
    answer_file_dialog(desk, tmp_path / "all")
    notice = desk.window.deck.current.notice
    desk.qtbot.waitUntil(lambda: "Wrote 1 game" in notice.text())
    desk.settle()
    assert (tmp_path / "all.sqlite3").exists()
    assert desk.window.deck.rect().contains(notice.geometry())
    assert notice.isVisible()
