from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtWidgets import QFileDialog, QMessageBox

from demine import formats
from demine.app.board import symbols
from demine.app.play.launch import Launch
from demine.core.cells import find_all
from demine.core.moves import Action
from demine.core.rules import PRESETS
from demine.solver import odds
from tests.support import A, D, picture

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
NO_KEY = Qt.KeyboardModifier.NoModifier


def drop(desk, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    desk.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, NO_KEY))


def answer_file_dialog(desk, path):
    dialog = desk.opened()
    assert isinstance(dialog, QFileDialog)
    dialog.setDirectory(str(path.parent))
    dialog.focusWidget().setText(path.name)
    dialog.accept()


@pytest.fixture
def replay(desk, tmp_path):
    """A file with a coin flip that was lost, by a player whose name looks like markup."""
    desk.on(D).click(0, 0)
    record = desk.session.attempt.record()
    path = tmp_path / "game.evf"
    path.write_bytes(formats.write(formats.replay_of(record, 300, "<b>Name</b>"), ".evf"))
    desk.press("F2")
    return path


def test_a_dropped_replay_plays_is_judged_and_can_be_played_on(desk, replay):
    drop(desk, replay)
    review = desk.opened()
    playback = review.page.player
    desk.qtbot.waitUntil(lambda: bool(review.page.review) and playback.at_the_end)
    assert review.verdict.text().startswith("Bad luck")
    assert review.survival.text().endswith("50%")
    assert ("<b>Name</b>" in review.heading.text(), review.heading.textFormat()) == (
        True,
        Qt.TextFormat.PlainText,
    )
    desk.qtbot.mouseClick(review.timeline, LEFT, pos=QPoint(1, 30))
    assert playback.step == 0
    review.page.next_moment()
    review.hints.odds.click()
    desk.qtbot.waitUntil(lambda: review.scene.symbols[0] == symbols.ODDS + 50)
    review.play_on()
    assert picture(desk.session.game) == "H100/H100"


def test_the_pointers_path_is_recorded_and_the_export_reads_back(desk, tmp_path):
    desk.on(A)
    desk.qtbot.mouseMove(desk.board.viewport(), desk.point(0, 2))
    desk.click(0, 1)
    assert [place // 16 for place in desk.session.attempt.pointer[1:3]] == [2, 0]
    desk.end_dialog()
    desk.choose("file", "Export")
    answer_file_dialog(desk, tmp_path / "mine")
    desk.qtbot.waitUntil(lambda: "Wrote" in desk.window.message.text())
    exported = formats.read((tmp_path / "mine.evf").read_bytes())
    assert (exported.result, exported.time_ms) == ("won", desk.session.attempt.stopwatch.elapsed_ms)


def test_a_pasted_position_can_be_studied(desk):
    QGuiApplication.clipboard().setText("3x3x2\nHHH\n121\n000")
    desk.choose("file", "Paste")
    study = desk.opened()
    desk.qtbot.waitUntil(
        lambda: list(study.scene.symbols[:2]) == [symbols.ODDS + 100, symbols.ODDS]
    )
    study.hints.more.click()
    desk.qtbot.waitUntil(lambda: "safe move" in study.hints.prose.words.text())


def test_a_pasted_position_without_a_total_asks_for_it(desk):
    QGuiApplication.clipboard().setText("Any ideas?\nxxx\n121\n...")
    desk.choose("file", "Paste")
    question = desk.opened()
    desk.qtbot.keyClicks(question.mines, "2\r")
    study = desk.opened()
    desk.qtbot.waitUntil(lambda: study.scene.symbols[1] == symbols.ODDS)


def test_importing_asks_whose_games_they_are_and_lists_failures(desk, replay, tmp_path):
    (tmp_path / "junk.avf").write_bytes(b"\x07junk")
    drop(desk, replay, tmp_path / "junk.avf")
    desk.opened().defaultButton().click()

    def reports():
        return [
            box.text() for box in desk.window.findChildren(QMessageBox) if "Added" in box.text()
        ]

    desk.qtbot.waitUntil(lambda: bool(reports()))
    assert "Added 1 game" in reports()[0]
    assert "junk.avf" in reports()[0]


def test_the_menu_backs_up(desk, tmp_path):
    desk.on(A).choose("file", "Back up")
    answer_file_dialog(desk, tmp_path / "all")
    desk.qtbot.waitUntil(lambda: "Wrote 1 game" in desk.window.message.text())
    assert (tmp_path / "all.sqlite3").exists()


def test_the_records_show_wins_and_lapses_and_replay_any_board(desk):
    desk.start(Launch(PRESETS["beginner"], seed=1)).click(4, 4)
    grid = desk.session.game.grid
    for cell in find_all(grid.layout, 0):
        desk.session.play(Action.OPEN, cell)
    desk.on(A).click(0, 0)
    desk.choose("coach", "Statistics")
    records = desk.opened()
    desk.qtbot.waitUntil(lambda: records.kinds.topLevelItemCount() == 2)
    titles = [records.kinds.topLevelItem(line).text(0) for line in range(2)]
    records.kinds.setCurrentItem(records.kinds.topLevelItem(titles.index("Beginner")))
    desk.qtbot.waitUntil(lambda: len(records.chart.wins) == records.best.topLevelItemCount() == 1)
    assert not records.chart.grab().isNull()
    records.tabs.setCurrentIndex(2)
    desk.qtbot.waitUntil(lambda: records.costs.topLevelItemCount() > 0)
    records.history.selectRow(1)
    desk.qtbot.waitUntil(lambda: records.page.can_open(1))
    records.play_again()
    desk.qtbot.waitUntil(lambda: desk.session.game.grid == grid)
    assert desk.session.scene.marked_start == 40


def test_the_tutorial_checks_explains_and_moves_on(desk):
    desk.choose("help", "Tutorial")
    drills = desk.opened()
    desk.qtbot.waitUntil(lambda: drills.heading.text().startswith("Lesson 1"))
    position = drills.page.exercise.drill.position
    result = odds(position)
    for cells, button in ((result.safe, LEFT), (result.mines, RIGHT)):
        for row, column in cells:
            point = drills.board.cell_rect(row * position.columns + column).center()
            desk.qtbot.mouseClick(drills.board.viewport(), button, pos=point)
    drills.page.check()
    assert drills.prose.words.text().startswith("Right")
    drills.page.next_drill()
    desk.qtbot.waitUntil(lambda: drills.heading.text().startswith("Lesson 2"))


def test_the_solver_plays_until_escape(desk):
    desk.start(Launch(replace(PRESETS["expert"], mode="no-guess"), seed=1))
    desk.choose("coach", "Let the solver play")
    desk.qtbot.waitUntil(lambda: len(desk.session.game.moves) > 2, timeout=30_000)
    desk.page.tasks.cancel()
    desk.press("Escape")
    assert (desk.page.autoplay.running, desk.session.attempt.assisted) == (False, True)


def test_another_window_opens_over_the_game_and_not_in_a_corner(desk):
    desk.window.move(150, 100)
    desk.window.pages.study(desk.on(A).session.game.position())
    ours, study = desk.window.frameGeometry(), desk.opened().frameGeometry()
    assert (ours.center() - study.center()).manhattanLength() < 12
