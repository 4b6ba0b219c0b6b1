import pytest
from PySide6.QtCore import Qt

from demine.solver import odds

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


@pytest.fixture
def puzzles(desk):
    desk.press("2", held=Qt.KeyboardModifier.ControlModifier)
    desk.settle()
    return desk.window.deck.current


def test_one_main_button_checks_a_lesson_and_then_moves_on(desk, puzzles):
    assert (puzzles.title.text()[:8], puzzles.main.text()) == ("Lesson 1", "Check")
    position = puzzles.page.exercise.drill.position
    result = odds(position)
    for cells, button in ((result.safe, LEFT), (result.mines, RIGHT)):
        for row, column in cells:
            point = puzzles.board.cell_rect(row * position.columns + column).center()
            desk.qtbot.mouseClick(puzzles.board.viewport(), button, pos=point)
    puzzles.main.click()
    assert (puzzles.headline.text(), puzzles.main.text()) == ("Solved", "Next")
    puzzles.main.click()
    desk.qtbot.waitUntil(lambda: puzzles.title.text().startswith("Lesson 2"))
    assert puzzles.board.has_keys()


def test_a_missed_answer_is_explained_on_a_board_that_stays_put(desk, puzzles):
    before = puzzles.board.geometry()
    desk.press("H")
    desk.settle()
    assert (puzzles.hint.isVisible(), puzzles.board.geometry()) == (True, before)
    assert puzzles.page.scene.marks.dims


def test_the_keys_that_are_named_are_those_that_are_bound(desk, puzzles):
    desk.settings.change(keys={"flag": "Z", "hint": "Y"})
    assert ("or Z marks" in puzzles.how.text(), puzzles.main.key) == (True, "Y")


def test_a_subject_is_picked_from_the_list(desk, puzzles):
    puzzles.subject.setFocus()
    desk.press("End")
    desk.settle()
    assert puzzles.page.exercise.drill.pattern == puzzles.subject.value != ""
