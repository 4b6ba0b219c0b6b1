from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtWidgets import QFileDialog, QMessageBox

from demine import formats
from demine.app import looks
from demine.app.session import Launch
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
    playback = review.playback
    desk.qtbot.waitUntil(lambda: bool(playback.review) and playback.step == playback.last_step)
    assert review.verdict.text().startswith("Bad luck")
    assert review.survival.text().endswith("50%")
    assert ("<b>Name</b>" in review.heading.text(), review.heading.textFormat()) == (
        True,
        Qt.TextFormat.PlainText,
    )
    desk.qtbot.mouseClick(review.timeline, LEFT, pos=QPoint(1, 30))
    assert playback.step == 0
    review.next_moment()
    review.hints.odds.click()
    desk.qtbot.waitUntil(lambda: review.scene.looks[0] == looks.ODDS + 50)
    review.play_on()
    assert picture(desk.session.game) == "H100/H100"


def test_the_pointers_path_is_recorded_and_the_export_reads_back(desk, tmp_path):
    desk.on(A)
    desk.qtbot.mouseMove(desk.board.viewport(), desk.point(0, 2))
    desk.click(0, 1)
    assert [place // 16 for place in desk.session.attempt.pointer[1:3]] == [2, 0]
    desk.choose("&File", "Export")
    answer_file_dialog(desk, tmp_path / "mine")
    exported = formats.read((tmp_path / "mine.evf").read_bytes())
    assert (exported.result, exported.time_ms) == ("won", desk.session.attempt.clock.elapsed_ms)


def test_a_pasted_position_can_be_studied(desk):
    QGuiApplication.clipboard().setText("3x3x2\nHHH\n121\n000")
    desk.choose("&File", "Paste")
    study = desk.opened()
    desk.qtbot.waitUntil(lambda: list(study.scene.looks[:2]) == [looks.ODDS + 100, looks.ODDS])
    study.hints.more.click()
    desk.qtbot.waitUntil(lambda: "safe move" in study.hints.prose.words.text())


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
    desk.on(A).choose("&File", "Back up")
    answer_file_dialog(desk, tmp_path / "all")
    desk.qtbot.waitUntil(lambda: "Wrote 1 game" in desk.window.message.text())
    assert (tmp_path / "all.sqlite3").exists()


def test_the_records_show_wins_and_lapses_and_replay_any_board(desk):
    desk.start(Launch(PRESETS["beginner"], seed=1)).click(4, 4)
    grid = desk.session.game.grid
    for cell in find_all(grid.layout, 0):
        desk.session.play(Action.OPEN, cell)
    desk.on(A).click(0, 0)
    desk.choose("&Coach", "Statistics")
    records = desk.opened()
    titles = [records.kinds.topLevelItem(line).text(0) for line in range(2)]
    records.kinds.setCurrentItem(records.kinds.topLevelItem(titles.index("Beginner")))
    assert (len(records.chart.wins), records.best.topLevelItemCount()) == (1, 1)
    assert not records.chart.grab().isNull()
    records.tabs.setCurrentIndex(2)
    desk.qtbot.waitUntil(lambda: records.costs.topLevelItemCount() > 0)
    records.history.selectRow(1)
    records.play_again()
    assert (desk.session.game.grid, desk.session.scene.marked_start) == (grid, 40)


def test_the_tutorial_checks_explains_and_moves_on(desk):
    desk.choose("&Help", "Tutorial")
    drills = desk.opened()
    desk.qtbot.waitUntil(lambda: drills.heading.text().startswith("Lesson 1"))
    position = drills.exercise.drill.position
    result = odds(position)
    for cells, button in ((result.safe, LEFT), (result.mines, RIGHT)):
        for row, column in cells:
            point = drills.board.cell_rect(row * position.columns + column).center()
            desk.qtbot.mouseClick(drills.board.viewport(), button, pos=point)
    drills.check()
    assert drills.prose.words.text().startswith("Right")
    drills.next_drill()
    desk.qtbot.waitUntil(lambda: drills.heading.text().startswith("Lesson 2"))


def test_the_solver_plays_until_escape(desk):
    desk.start(Launch(replace(PRESETS["expert"], mode="no-guess"), seed=1))
    desk.choose("&Coach", "Let the solver play")
    desk.qtbot.waitUntil(lambda: len(desk.session.game.moves) > 2, timeout=30_000)
    desk.window.progress.cancel()
    desk.press("Escape")
    assert (desk.window.extras.autoplay.running, desk.session.attempt.assisted) == (False, True)


def test_a_position_exported_during_a_game_gives_nothing_away(desk, tmp_path):
    desk.start(Launch(PRESETS["expert"], seed=1)).click(3, 4)
    desk.window.extras.files.export_to(str(tmp_path / "now.mine"))
    assert formats.read((tmp_path / "now.mine").read_bytes()) == desk.session.game.position()
    assert not desk.session.attempt.known_board
    desk.window.extras.files.export_to(str(tmp_path / "now.txt"))
    assert desk.session.attempt.known_board


def test_another_window_opens_over_the_game_and_not_in_a_corner(desk):
    desk.window.move(150, 100)
    desk.window.extras.study(desk.on(A).session.game.position())
    ours, study = desk.window.frameGeometry(), desk.opened().frameGeometry()
    assert (ours.center() - study.center()).manhattanLength() < 12
