"""Daily, Puzzles, Study and Stats as a real Orca speaks them."""

from demine.core.layouts import to_code
from tests.support import A, grid_of
from tests.system.test_orca import listener, start_game  # noqa: F401


def test_a_review_gives_its_verdict_and_statistics_name_their_columns(listener):  # noqa: F811
    listener.start_orca()
    start_game(listener, "--board", to_code(grid_of(A)))
    listener.until("column")
    listener.press("Down", "Down", "space")
    listener.until("opened 6 cells")
    listener.press("Up", "Up", "space")
    listener.until("You lost")
    listener.press("v")
    listener.until("Study page")
    listener.until("was certainly a mine")
    listener.press("Left")
    listener.until("Move 1 of 2 opens row 3, column 1")
    listener.press("ctrl+5")
    listener.until("Stats page")
    listener.until("Games won: 0 of 1")
    listener.press(*["Tab"] * 4)
    listener.until("Opened a known mine, 1$")
    listener.press(*["shift+Tab"] * 4, "Left", "Return")
    listener.until("Result: lost")
    listener.press("Delete")
    listener.until("The game is removed")


def test_the_first_lesson_a_rated_puzzle_and_the_calendar_work_by_ear(listener):  # noqa: F811
    listener.start_orca()
    start_game(listener)
    listener.until("New to Minesweeper")
    listener.press("ctrl+3")
    for asked, key in (
        ("Click the marked cell", "space"),
        ("The cursor is at row 3, column 3", "f"),
        ("must be safe", "space"),
        ("only one covered cell left", "f"),
        ("a chord", "space"),
        ("Two safe cells are left", "space"),
    ):
        listener.until(asked)
        listener.press(key)
    listener.until("You won")
    listener.press("Tab", "Right", "Return")
    listener.until("What is certain.*The board is")
    listener.press("n", "space")
    listener.until("Right: safe|is a mine|could be a mine")
    listener.press("ctrl+2")
    listener.until("Daily board.*Start at the marked cell")
    listener.press(*["Tab"] * 4, "Left")
    listener.until("Not tried yet")


def test_a_position_is_typed_in_and_judged_by_ear(listener):  # noqa: F811
    listener.start_orca()
    start_game(listener, "--rows", "2", "--columns", "3", "--mines", "1")
    listener.until("New game")
    for key, answer in (
        ("ctrl+4", "Study page"),
        ("ctrl+e", "Nothing is open yet"),
        ("Right", "covered, row 1, column 2"),
        ("1", "covered, .*row 1, column 3"),
        ("4", "No layout fits. Look at row 1, column 3"),
        ("BackSpace", "The numbers fit together"),
        ("ctrl+e", "Analyse"),
        ("s", "Best: row ., column ., at a risk of 20%, wins"),
    ):
        listener.press(key)
        listener.until(answer)
